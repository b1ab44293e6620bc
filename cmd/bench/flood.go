package main

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"numberbaseball/cmd/bench/internal/bot"
	"numberbaseball/cmd/bench/internal/rig"
)

const (
	floodTarget = 150 * rig.MiB
	// quick is how soon an answer must come to seem immediate.
	quick = 100 * time.Millisecond
	// A refused client, and the player, pause this long, so that they leave the server its cores.
	floodPause = 20 * time.Millisecond
)

type floodCmd struct {
	Clients int           `default:"64" help:"Half of them ask for solver pages, and half for reviews."`
	Length  time.Duration `default:"20s" help:"How long the flood lasts."`
	Core    string        `placeholder:"N" help:"Pin the server to this core with taskset, as on a one-core machine."`
}

type flood struct {
	answered, busy atomic.Int64
	guesses        stopwatch
}

func (c *floodCmd) measure(ctx context.Context, r *rig.Rig) ([]figure, error) {
	game, err := r.Game(ctx, rig.Options{Core: c.Core})
	if err != nil {
		return nil, err
	}
	defer game.Kill()
	var f flood
	err = during(ctx, c.Length, 1+c.Clients, func(ctx context.Context, i int) error {
		p := bot.NewPlayer(game, i)
		defer p.Close()
		if i == 0 {
			return f.keepGuessing(ctx, p)
		}
		p.Before = ctx.Err
		return f.keepAsking([]func() error{p.AskSolver, p.AskReview}[i%2])
	})
	if err != nil {
		return nil, err
	}
	usage, err := game.Usage()
	if err != nil {
		return nil, err
	}
	guesses := f.guesses.take()
	return []figure{
		note("Peak memory in a flood of searches", "%s (%d answered, %d told busy)", usage.Peak, f.answered.Load(), f.busy.Load()).
			against(fmt.Sprint("under ", floodTarget), usage.Peak < floodTarget),
		note("A plain guess meanwhile", "%s", guesses).
			against(fmt.Sprint("p99 within ", quick), len(guesses) > 0 && guesses.percentile(99) <= quick),
	}, nil
}

func (f *flood) keepAsking(ask func() error) error {
	for {
		switch err := ask(); {
		case err == nil:
			f.answered.Add(1)
		case bot.Busy(err):
			f.busy.Add(1)
			time.Sleep(floodPause)
		default:
			return err
		}
	}
}

func (f *flood) keepGuessing(ctx context.Context, p *bot.Player) (err error) {
	p.Before = func() error { return sleep(ctx, floodPause) }
	p.After = func(reply bot.Reply) {
		if reply.IsGuess() {
			f.guesses.add(reply.Took)
		}
	}
	for err == nil {
		err = p.Solo()
	}
	return err
}
