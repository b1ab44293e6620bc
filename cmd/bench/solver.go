package main

import (
	"context"
	"fmt"
	"regexp"
	"time"

	"numberbaseball/cmd/bench/internal/rig"
)

const (
	solverMemoryTarget = 1024 * rig.MiB
	tooLongToRepeat    = 30 * time.Second
)

type solverCmd struct {
	Mmstrat string `type:"existingfile" placeholder:"FILE" help:"An mmstrat binary to compare with. Its longest game takes minutes."`
	Lengths []int  `default:"3,4" help:"The games to solve, by their length."`
	Runs    int    `default:"5" help:"Runs of each solver on each game; the median is shown. One of over 30 s is not repeated."`
}

// speedTargets are the least speed-ups over mmstrat, by its name for the game.
var speedTargets = map[string]float64{"p4c9n": 5, "p4c10n": 15}

func (c *solverCmd) Validate() error {
	for _, length := range c.Lengths {
		if length != 3 && length != 4 {
			return fmt.Errorf("--lengths must be 3 or 4, not %d", length)
		}
	}
	return nil
}

func (c *solverCmd) measure(ctx context.Context, r *rig.Rig) (figures []figure, err error) {
	for _, length := range c.Lengths {
		for _, game := range []struct{ digits, peerDigits string }{{"1-9", "c9n"}, {"0-9", "c10n"}, {"no-leading-zero", ""}} {
			name := fmt.Sprintf("%d of %s", length, game.digits)
			ours, err := c.solve(ctx, `"total":(\d+),"proven":true`,
				r.Baseball(), "solve", "--json", "--no-book", "--threads", "1", "--length", fmt.Sprint(length), "--digits", game.digits)
			if err != nil {
				return figures, err
			}
			figures = append(figures, note("Solving "+name, "%s", ours).
				against(fmt.Sprint("under ", solverMemoryTarget), ours.peak < solverMemoryTarget))
			if c.Mmstrat == "" || game.peerDigits == "" {
				continue
			}
			beside, err := c.besideMmstrat(ctx, name, fmt.Sprint("p", length, game.peerDigits), ours)
			if err != nil {
				return figures, err
			}
			figures = append(figures, beside)
		}
	}
	return figures, nil
}

func (c *solverCmd) besideMmstrat(ctx context.Context, name, peerRules string, ours solution) (figure, error) {
	peer, err := c.solve(ctx, `^(\d+):`, c.Mmstrat, "-r", peerRules, "-s", "optimal", "-S", "-q")
	if err != nil {
		return figure{}, err
	}
	if peer.total != ours.total {
		return figure{}, fmt.Errorf("%s: baseball finds %s and mmstrat %s", name, ours.total, peer.total)
	}
	speedUp := peer.cpu.Seconds() / ours.cpu.Seconds()
	beside := note("Speed beside mmstrat, "+name, "%.1f×: its %s", speedUp, peer)
	if target, ok := speedTargets[peerRules]; ok {
		beside = beside.against(fmt.Sprintf("at least %.0f×", target), speedUp >= target)
	}
	return beside, nil
}

// solution is how one program did on one game.
type solution struct {
	total string
	cpu   time.Duration
	peak  rig.Bytes
}

func (s solution) String() string {
	return fmt.Sprintf("total %s in %.3f s and %s", s.total, s.cpu.Seconds(), s.peak)
}

// solve runs a solver, and reads the total from what it prints with the pattern.
func (c *solverCmd) solve(ctx context.Context, total string, command ...string) (s solution, _ error) {
	var runs times
	for len(runs) < c.Runs && s.cpu < tooLongToRepeat {
		output, usage, err := rig.RunOnOneThread(ctx, command...)
		if err != nil {
			return s, err
		}
		found := regexp.MustCompile(total).FindSubmatch(output)
		if found == nil {
			return s, fmt.Errorf("%v printed no proven total: %q", command, output)
		}
		runs = append(runs, usage.CPU)
		s = solution{string(found[1]), runs.percentile(50), max(s.peak, usage.Peak)}
	}
	return s, nil
}
