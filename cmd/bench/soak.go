package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"sync/atomic"
	"time"

	"numberbaseball/cmd/bench/internal/bot"
	"numberbaseball/cmd/bench/internal/rig"
)

const (
	soakCap = 256 * rig.MiB
	// heapSlack is how much the heap may gain in the second half, while bounded caches still fill.
	heapSlack = 2 * rig.MiB
)

type soakCmd struct {
	Rounds   int           `default:"10" help:"Rounds of load, each followed by a rest and a reading."`
	Length   time.Duration `default:"1m" help:"How long a round lasts."`
	Visitors int           `default:"50" help:"Visitors at once. Each tries the modes in turn, as a newcomer every time."`
	Pace     time.Duration `default:"200ms" help:"The pause before each request."`
	Rest     time.Duration `default:"2s" help:"How long the server has to let go of a round's connections."`
}

// soakReading is what the server used in one round.
type soakReading struct {
	rig.Usage
	heap       rig.Bytes // the least seen under load, which is close to what the collector could not free
	goroutines int
}

type soak struct {
	*soakCmd
	game             *rig.Server
	visits, requests atomic.Int64
}

func (c *soakCmd) measure(ctx context.Context, r *rig.Rig) (figures []figure, err error) {
	s := &soak{soakCmd: c}
	// No GOMEMLIMIT: the server must stay within the cap unaided.
	if s.game, err = r.Game(ctx, rig.Options{}); err != nil {
		return nil, err
	}
	defer s.game.Kill()
	readings := make([]soakReading, c.Rounds)
	for i := range readings {
		if readings[i], err = s.round(ctx); err != nil {
			return figures, fmt.Errorf("in round %d: %w", i+1, err)
		}
		at := readings[i]
		figures = append(figures, note(fmt.Sprint("After round ", i+1), "%s resident, %s heap, %d goroutines, %d files, %d threads",
			at.Memory, at.heap, at.goroutines, at.Files, at.Threads))
	}
	first, middle, last := readings[0], readings[(len(readings)-1)/2], readings[len(readings)-1]
	return append(figures,
		note("Peak memory in a mixed load", "%s (%d visits, %d requests)", last.Peak, s.visits.Load(), s.requests.Load()).
			against(fmt.Sprint("at most ", soakCap), last.Peak <= soakCap),
		note("Heap, from the middle round to the last", "%s to %s", middle.heap, last.heap).
			against(fmt.Sprint("gains at most ", heapSlack), last.heap <= middle.heap+heapSlack),
		note("Goroutines, from the first round to the last", "%d to %d", first.goroutines, last.goroutines).
			against("no more", last.goroutines <= first.goroutines),
		note("Open files, from the first round to the last", "%d to %d", first.Files, last.Files).
			against("no more", last.Files <= first.Files),
	), nil
}

func (s *soak) round(ctx context.Context) (reading soakReading, err error) {
	err = during(ctx, s.Length, 1+s.Visitors, func(ctx context.Context, i int) (err error) {
		if i == 0 {
			reading.heap, err = s.watch(ctx)
			return err
		}
		for err == nil {
			err = s.visit(ctx)
		}
		return err
	})
	if err != nil {
		return reading, err
	}
	reading.Usage, err = usageAtRest(ctx, s.game, s.Rest)
	if err == nil {
		reading.goroutines, err = s.lastingGoroutines(ctx)
	}
	return reading, err
}

// lastingGoroutines takes the least of a few counts, since asking for one starts goroutines of its own.
func (s *soak) lastingGoroutines(ctx context.Context) (int, error) {
	least := math.MaxInt
	for range 5 {
		series, err := s.game.Metrics(ctx)
		if err != nil {
			return 0, err
		}
		least = min(least, int(series["go_goroutines"]))
	}
	return least, nil
}

// visit plays one newcomer's visit. The end of the round cuts it short, as closing a tab would.
func (s *soak) visit(ctx context.Context) error {
	visits := bot.Visits()
	number := int(s.visits.Add(1))
	visit := visits[number%len(visits)]
	p := bot.NewPlayer(s.game, number)
	defer p.Close()
	p.Before = func() error { return sleep(ctx, s.Pace) }
	p.After = func(bot.Reply) { s.requests.Add(1) }
	if err := visit.Play(p); err != nil && !bot.Busy(err) {
		return fmt.Errorf("%s: %w", visit.Name, err)
	}
	return nil
}

// watch enforces the cap without the rights that a cgroup needs: it ends the run once the
// kernel's high-water mark is above it. It returns the least heap that it saw.
func (s *soak) watch(ctx context.Context) (rig.Bytes, error) {
	const looks = 200
	least := rig.Bytes(math.MaxInt64)
	for ; ctx.Err() == nil; time.Sleep(s.Length / looks) {
		usage, usageErr := s.game.Usage()
		series, err := s.game.Metrics(context.WithoutCancel(ctx))
		if err := errors.Join(usageErr, err); err != nil {
			return 0, err
		}
		if usage.Peak > soakCap {
			return 0, fmt.Errorf("the server took %s, above the cap of %s", usage.Peak, soakCap)
		}
		least = min(least, rig.Bytes(series["go_memstats_heap_alloc_bytes"]))
	}
	return least, nil
}
