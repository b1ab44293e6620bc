package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"numberbaseball/cmd/bench/internal/bot"
	"numberbaseball/cmd/bench/internal/rig"
)

const (
	pairingTarget = 2 * time.Second
	pairingLimit  = time.Minute
)

type queueCmd struct {
	Players int           `default:"1000" help:"Players who ask for a rival at the same moment."`
	Every   time.Duration `default:"1s" help:"How often a waiting page asks."`
}

func (c *queueCmd) Validate() error {
	if c.Players%2 != 0 {
		return errors.New("--players must be even")
	}
	return nil
}

func (c *queueCmd) measure(ctx context.Context, r *rig.Rig) ([]figure, error) {
	game, err := r.Game(ctx, rig.Options{})
	if err != nil {
		return nil, err
	}
	defer game.Kill()
	browsers := make([]*bot.Browser, c.Players)
	for i := range browsers {
		browsers[i] = bot.NewBrowser(game)
		defer browsers[i].Close()
		if _, err := browsers[i].Get("/versus"); err != nil {
			return nil, err
		}
	}
	ctx, cancel := context.WithTimeout(ctx, pairingLimit)
	defer cancel()
	var waits stopwatch
	rooms := make([]string, c.Players)
	start := time.Now()
	cpu, err := game.CPUDuring(func() error {
		return together(ctx, c.Players, func(ctx context.Context, i int) (err error) {
			rooms[i], err = c.wait(ctx, browsers[i])
			waits.add(time.Since(start))
			return err
		})
	})
	if err != nil {
		return nil, err
	}
	seated := map[string]int{}
	for _, room := range rooms {
		if seated[room]++; seated[room] > 2 {
			return nil, fmt.Errorf("three players were sent to %s", room)
		}
	}
	took := waits.take()
	return []figure{
		note(fmt.Sprintf("Until paired, of %d players at once", c.Players), "%s, in %d rooms", took, len(seated)).
			against(fmt.Sprint("all within ", pairingTarget), took.percentile(100) <= pairingTarget && 2*len(seated) == c.Players),
		note("CPU of pairing a player", "%s", micros(cpu/time.Duration(c.Players))),
	}, nil
}

// wait joins the queue, and reloads the waiting page until it leads to a room.
func (c *queueCmd) wait(ctx context.Context, b *bot.Browser) (string, error) {
	err := b.AskForRival()
	for err == nil {
		var room string
		if room, err = b.PairedRoom(); room != "" || err != nil {
			return room, err
		}
		err = sleep(ctx, c.Every)
	}
	return "", err
}
