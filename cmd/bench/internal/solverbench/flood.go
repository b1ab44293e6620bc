package solverbench

import (
	"context"
	"encoding/base64"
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

// ask requests one new page after another, until ctx ends.
func (f *flood) ask(ctx context.Context, v visitor, random *rand.Rand) error {
	for {
		path := hardPage(random)
		r, err := v.send(ctx, http.MethodGet, path, nil)
		switch {
		case err != nil:
			return err
		case r.status == http.StatusOK:
			f.answered.Add(1)
		case r.status == http.StatusServiceUnavailable || r.status == http.StatusTooManyRequests:
			f.busy.Add(1)
			time.Sleep(pause)
		default:
			return fmt.Errorf("GET %s: status %d", path, r.status)
		}
	}
}

// hardPage is the solver page after 2 to 4 random guesses of 4 or 5 digits, or
// one time in four the review of a game given up after 10.
func hardPage(random *rand.Rand) string {
	hard := everyRules()[3:]
	rules := hard[random.IntN(len(hard))]
	draw := func() engine.Code { return rules.CodeAt(random.IntN(rules.Count())) }
	// The errors dropped here are a repeated guess and a game won by chance; both leave a valid game.
	game, _ := engine.NewGame(rules, draw())
	for range 10 {
		game, _ = game.Guess(draw())
	}
	if random.IntN(4) == 0 {
		game, _ = game.GiveUp()
		return "/review/" + base64.RawURLEncoding.EncodeToString(game.Bytes())
	}
	query := rulesForm(rules)
	query.Set("clues", engine.FormatClues(game.Clues()[:min(game.Attempts(), 2+random.IntN(3))]))
	return "/solver?" + query.Encode()
}
