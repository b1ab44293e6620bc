package solverbench

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"time"
)

const tooLongToRepeat = 30 * time.Second

// timing is how one program did on one game.
type timing struct {
	total string
	cpu   time.Duration // the median over the runs, user and system
	peak  string
}

func compareSpeed(ctx context.Context, out io.Writer, binary, mmstrat string, runs int) error {
	fmt.Fprintln(out, "| Game | Total | baseball | Peak memory | mmstrat | Peak memory | Speed-up |\n|---|---|---|---|---|---|---|")
	for _, game := range []struct{ length, digits, peerRules string }{
		{"3", "1-9", "p3c9n"}, {"3", "0-9", "p3c10n"}, {"3", "no-leading-zero", ""},
		{"4", "1-9", "p4c9n"}, {"4", "0-9", "p4c10n"}, {"4", "no-leading-zero", ""},
	} {
		ours, err := timeRuns(ctx, runs, regexp.MustCompile(`"total":(\d+),"proven":true`),
			binary, "solve", "--json", "--no-book", "--threads", "1", "--length", game.length, "--digits", game.digits)
		if err != nil {
			return err
		}
		peerCells := " | | "
		if mmstrat != "" && game.peerRules != "" {
			peer, err := timeRuns(ctx, runs, regexp.MustCompile(`^(\d+):`), mmstrat, "-r", game.peerRules, "-s", "optimal", "-S", "-q")
			if err != nil {
				return err
			}
			if peer.total != ours.total {
				return fmt.Errorf("%s of %s: baseball finds %s and mmstrat %s", game.length, game.digits, ours.total, peer.total)
			}
			peerCells = fmt.Sprintf("%.3f s | %s | %.1f×", peer.cpu.Seconds(), peer.peak, peer.cpu.Seconds()/ours.cpu.Seconds())
		}
		fmt.Fprintf(out, "| %s of `%s` | %s | %.3f s | %s | %s |\n", game.length, game.digits, ours.total, ours.cpu.Seconds(), ours.peak, peerCells)
	}
	return nil
}

// timeRuns runs a solver on one core, and reads the total from what it prints.
func timeRuns(ctx context.Context, runs int, total *regexp.Regexp, program string, args ...string) (timing, error) {
	var result timing
	var times []time.Duration
	for len(times) < runs && result.cpu < tooLongToRepeat {
		cmd := exec.CommandContext(ctx, program, args...)
		cmd.Env = append(os.Environ(), "GOMAXPROCS=1", "OMP_NUM_THREADS=1")
		text, err := cmd.Output()
		if err != nil {
			return timing{}, fmt.Errorf("%v: %w", cmd, err)
		}
		found := total.FindSubmatch(text)
		if found == nil {
			return timing{}, fmt.Errorf("%v printed no proven total: %q", cmd, text)
		}
		times = append(times, cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime())
		result = timing{string(found[1]), percentile(times, 50), peakMemory(cmd.ProcessState)}
	}
	return result, nil
}
