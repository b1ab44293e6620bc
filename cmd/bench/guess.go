package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"numberbaseball/cmd/bench/internal/bot"
	"numberbaseball/cmd/bench/internal/rig"
)

const (
	// The targets are multiples of the baseline's CPU time.
	guessTarget, sixthTarget, wholeTarget = 2.3, 3, 4
	// With this many connections a server is seldom idle, and still keeps up.
	connections   = 32
	recordedGames = 200
)

type guessCmd struct {
	Runs   int           `default:"5" help:"Runs of each load; the median is shown."`
	Length time.Duration `default:"3s" help:"How long a run lasts."`
	Core   string        `default:"0" help:"The core that taskset pins both servers to."`
}

func (c *guessCmd) measure(ctx context.Context, r *rig.Rig) ([]figure, error) {
	pair, err := startPair(ctx, r, rig.Options{Core: c.Core})
	if err != nil {
		return nil, err
	}
	defer pair.kill()
	guesses, games, err := record(pair.game)
	if err != nil {
		return nil, err
	}
	// A cookie holds its whole game, so a guess that is sent again is played again in full.
	guess, err := c.compare(ctx, pair, replay(guesses), guesses)
	if err != nil {
		return nil, err
	}
	sixth, err := c.compareSixth(ctx, pair)
	if err != nil {
		return nil, err
	}
	// A result is stored only once, so whole games are played afresh.
	whole, err := c.compare(ctx, pair, playSolo, games)
	if err != nil {
		return nil, err
	}
	return []figure{
		guess.figure("CPU of a guess", guessTarget),
		sixth.figure("CPU of a sixth guess of 5 digits, bare", sixthTarget),
		whole.figure("CPU of a request in whole games", wholeTarget),
	}, nil
}

// compareSixth is the hardest case: a long game, in a request that costs the baseline little to read.
func (c *guessCmd) compareSixth(ctx context.Context, pair pair) (costs, error) {
	p := bot.NewPlayer(pair.game, 0)
	defer p.Close()
	if _, err := p.Get("/"); err != nil {
		return nil, err
	}
	guess, err := p.SixthGuess()
	if err != nil {
		return nil, err
	}
	only := []bot.Exchange{guess}
	return c.compare(ctx, pair, replay(only), only)
}

// record plays games, and returns the guesses that did not end one, and all the requests.
func record(site bot.Site) (guesses, all []bot.Exchange, err error) {
	p := bot.NewPlayer(site, 0)
	defer p.Close()
	err = p.Arrive()
	p.After = func(reply bot.Reply) {
		if all = append(all, reply.Exchange); reply.IsGuess() && !reply.EndsGame() {
			guesses = append(guesses, reply.Exchange)
		}
	}
	for i := 0; i < recordedGames && err == nil; i++ {
		err = p.Solo()
	}
	return guesses, all, err
}

// A client keeps one connection busy until ctx ends, and counts the replies.
type client func(ctx context.Context, site bot.Site, i int, replies *atomic.Int64) error

func replay(exchanges []bot.Exchange) client {
	return func(ctx context.Context, site bot.Site, i int, replies *atomic.Int64) error {
		conn := bot.NewConn(site)
		defer conn.Close()
		for next := i * len(exchanges) / connections; ctx.Err() == nil; next++ {
			if err := conn.Replay(exchanges[next%len(exchanges)]); err != nil {
				return err
			}
			replies.Add(1)
		}
		return nil
	}
}

func playSolo(ctx context.Context, site bot.Site, i int, replies *atomic.Int64) error {
	p := bot.NewPlayer(site, i)
	defer p.Close()
	p.Before = ctx.Err
	p.After = func(bot.Reply) { replies.Add(1) }
	err := p.Arrive()
	for err == nil {
		err = p.Solo()
	}
	return err
}

// compare loads the game with play and, at the same time, the baseline with requests of the same sizes.
func (c *guessCmd) compare(ctx context.Context, pair pair, play client, like []bot.Exchange) (costs, error) {
	bare := make([]bot.Exchange, len(like))
	for i, exchange := range like {
		bare[i] = exchange.ForBaseline()
	}
	runs := make(costs, c.Runs)
	for i := range runs {
		err := together(ctx, 2, func(ctx context.Context, side int) (err error) {
			if side == 0 {
				runs[i].game, err = cpuPerReply(ctx, pair.game, play, c.Length)
			} else {
				runs[i].baseline, err = cpuPerReply(ctx, pair.baseline, replay(bare), c.Length)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	slices.SortFunc(runs, func(a, b cost) int { return cmp.Compare(a.ratio(), b.ratio()) })
	return runs, nil
}

func cpuPerReply(ctx context.Context, server *rig.Server, play client, length time.Duration) (time.Duration, error) {
	var replies atomic.Int64
	cpu, err := server.CPUDuring(func() error {
		return during(ctx, length, connections, func(ctx context.Context, i int) error { return play(ctx, server, i, &replies) })
	})
	if err == nil && replies.Load() == 0 {
		err = errors.New("no request was answered: give a longer --length")
	}
	return cpu / time.Duration(max(replies.Load(), 1)), err
}

// cost is the CPU time of one reply from each server.
type cost struct{ game, baseline time.Duration }

func (c cost) ratio() float64 { return float64(c.game) / float64(c.baseline) }

// costs are in the order of their ratios.
type costs []cost

func (c costs) median() cost { return c[len(c)/2] }

func (c costs) figure(name string, target float64) figure {
	return note(name, "%s", c).against(fmt.Sprintf("at most %.1f×", target), c.median().ratio() <= target)
}

func (c costs) String() string {
	mid := c.median()
	return fmt.Sprintf("%.2f× the baseline: %s to %s (runs %.2f× to %.2f×)",
		mid.ratio(), micros(mid.game), micros(mid.baseline), c[0].ratio(), c[len(c)-1].ratio())
}

// pair is the game and the baseline, under the same conditions.
type pair struct{ game, baseline *rig.Server }

func startPair(ctx context.Context, r *rig.Rig, options rig.Options) (p pair, err error) {
	if p.game, err = r.Game(ctx, options); err != nil {
		return p, err
	}
	if p.baseline, err = r.Baseline(ctx, options); err != nil {
		p.game.Kill()
	}
	return p, err
}

func (p pair) kill() {
	p.game.Kill()
	p.baseline.Kill()
}
