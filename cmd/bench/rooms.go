package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"numberbaseball/cmd/bench/internal/bot"
	"numberbaseball/cmd/bench/internal/rig"
)

const relayTarget = 50 * time.Millisecond

type roomsCmd struct {
	Rooms int           `default:"500" help:"Duels, with two streams each."`
	Moves int           `default:"10" help:"Moves in each room, up to 200."`
	Every time.Duration `default:"2s" help:"Each room moves once in this time, at a random moment."`
}

func (c *roomsCmd) Validate() error {
	if c.Moves > 2*bot.MaxInnings {
		return errors.New("--moves must be at most 200")
	}
	return nil
}

func (c *roomsCmd) measure(ctx context.Context, r *rig.Rig) ([]figure, error) {
	game, err := r.Game(ctx, rig.Options{})
	if err != nil {
		return nil, err
	}
	defer game.Kill()
	duels, err := openDuels(ctx, game, c.Rooms)
	defer duels.close()
	if err != nil {
		return nil, err
	}
	var relays stopwatch
	start := time.Now()
	cpu, err := game.CPUDuring(func() error {
		return together(ctx, len(duels), func(ctx context.Context, i int) error {
			return c.play(ctx, duels[i], start, rand.New(rand.NewPCG(uint64(i), 0)), &relays)
		})
	})
	if err != nil {
		return nil, err
	}
	took := relays.take()
	return []figure{
		note(fmt.Sprintf("A move to the opponent, in %d rooms", c.Rooms), "%s", took).
			against(fmt.Sprint("p99 within ", relayTarget), took.percentile(99) <= relayTarget),
		note("CPU of such a move", "%s, both streams' events included", micros(cpu/time.Duration(len(took)))),
	}, nil
}

// play sends on a fixed schedule, so that a slow server gets the same load as a fast one.
func (c *roomsCmd) play(ctx context.Context, d *bot.Duel, start time.Time, random *rand.Rand, relays *stopwatch) error {
	for move := range c.Moves {
		due := start.Add(time.Duration((float64(move) + random.Float64()) * float64(c.Every)))
		if err := sleep(ctx, time.Until(due)); err != nil {
			return err
		}
		took, err := d.Relay()
		if err != nil {
			return err
		}
		relays.add(took)
	}
	return nil
}
