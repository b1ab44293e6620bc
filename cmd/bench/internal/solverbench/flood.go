package solverbench

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"numberbaseball/engine"
)

const (
	flooders = 64
	// A refused flooder, and the player, pause this long, so that they leave the server its cores.
	pause = 20 * time.Millisecond
)

// measureFlood asks for distinct positions as fast as they are answered, while one player goes on guessing.
func measureFlood(ctx context.Context, out io.Writer, binary, dir string, length time.Duration) error {
	fmt.Fprintln(out, "| GOMAXPROCS | Answered | Busy | Peak memory | Plain guess: median | p99 | Slowest |\n|---|---|---|---|---|---|---|")
	for _, threads := range []string{"1", "2", "8"} {
		s, err := startServer(ctx, binary, dir, "GOMAXPROCS="+threads)
		if err != nil {
			return err
		}
		var f flood
		err = f.run(ctx, s, length)
		peak := s.stop()
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "| %s | %d | %d | %s | %s |\n", threads, f.answered.Load(), f.busy.Load(), peak, spread(f.guesses))
	}
	return nil
}

type flood struct {
	answered, busy atomic.Int64
	guesses        []time.Duration
}

func (f *flood) run(ctx context.Context, s *server, length time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, length)
	defer cancel()
	group, running := errgroup.WithContext(ctx)
	for i := range uint64(flooders) {
		group.Go(func() error { return f.ask(running, s.visit(), rand.New(rand.NewPCG(2, i))) })
	}
	group.Go(func() error {
		for v, random := s.visit(), rand.New(rand.NewPCG(3, 0)); ; {
			times, err := v.play(running, engine.Rules{}, random, func() error { time.Sleep(pause); return nil })
			if f.guesses = append(f.guesses, times...); err != nil {
				return err
			}
		}
	})
	if err := group.Wait(); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return nil
}

// ask requests the solver page for 2 to 4 random guesses of 4 or 5 digits, until ctx ends.
func (f *flood) ask(ctx context.Context, v visitor, random *rand.Rand) error {
	hard := everyRules()[3:]
	for {
		rules := hard[random.IntN(len(hard))]
		secret := rules.CodeAt(random.IntN(rules.Count()))
		clues := make([]engine.Clue, 2+random.IntN(3))
		for i := range clues {
			guess := rules.CodeAt(random.IntN(rules.Count()))
			clues[i] = engine.Clue{Guess: guess, Score: secret.Score(guess)}
		}
		query := rulesForm(rules)
		query.Set("clues", engine.FormatClues(clues))
		r, err := v.send(ctx, http.MethodGet, "/solver?"+query.Encode(), nil)
		switch {
		case err != nil:
			return err
		case r.status == http.StatusOK:
			f.answered.Add(1)
		case r.status == http.StatusServiceUnavailable || r.status == http.StatusTooManyRequests:
			f.busy.Add(1)
			time.Sleep(pause)
		default:
			return fmt.Errorf("GET /solver?%s: status %d", query.Encode(), r.status)
		}
	}
}
