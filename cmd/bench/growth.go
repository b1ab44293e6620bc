package main

import (
	"context"
	"fmt"
	"time"

	"numberbaseball/cmd/bench/internal/bot"
	"numberbaseball/cmd/bench/internal/rig"
)

// flat is the factor by which cost may grow when the size grows tenfold. Runs of one load differ by about a tenth.
const flat = 1.25

type growthCmd struct {
	Players int           `default:"300" help:"The smaller crowd."`
	Pace    time.Duration `default:"5s" help:"A player's mean time between moves."`
	Length  time.Duration `default:"15s" help:"How long the crowds are watched."`
	Games   int           `default:"10000" help:"The games in the smaller database."`
}

// measure runs the small and the large case at once, so that both meet the same machine.
func (c *growthCmd) measure(ctx context.Context, r *rig.Rig) (figures []figure, err error) {
	for _, part := range []struct {
		name    string
		small   int
		compare func(ctx context.Context, servers [2]*rig.Server, sizes [2]int) ([2]time.Duration, error)
	}{
		{"CPU of a move, %d players to %d", c.Players, c.compareCrowds},
		{"CPU of a game, %d stored to %d", c.Games, compareDatabases},
	} {
		sizes := [2]int{part.small, 10 * part.small}
		var cpu [2]time.Duration
		err := withTwoGames(ctx, r, func(servers [2]*rig.Server) (err error) {
			cpu, err = part.compare(ctx, servers, sizes)
			return err
		})
		if err != nil {
			return figures, err
		}
		ratio := float64(cpu[1]) / float64(cpu[0])
		figures = append(figures, note(fmt.Sprintf(part.name, sizes[1], sizes[0]), "%.2f×: %s to %s", ratio, micros(cpu[1]), micros(cpu[0])).
			against(fmt.Sprintf("at most %.2f×", flat), ratio <= flat))
	}
	return figures, nil
}

func withTwoGames(ctx context.Context, r *rig.Rig, use func([2]*rig.Server) error) (err error) {
	var servers [2]*rig.Server
	for i := range servers {
		if servers[i], err = r.Game(ctx, rig.Options{Core: "0"}); err != nil {
			return err
		}
		defer servers[i].Kill()
	}
	return use(servers)
}

func (c *growthCmd) compareCrowds(ctx context.Context, servers [2]*rig.Server, players [2]int) (cpu [2]time.Duration, err error) {
	err = together(ctx, 2, func(ctx context.Context, i int) error {
		crowd := newCrowd(ctx, servers[i], c.Pace)
		defer crowd.stop()
		reading, err := crowd.hold(players[i], c.Length)
		if err == nil {
			cpu[i] = reading.cpu / time.Duration(len(reading.waits))
		}
		return err
	})
	return cpu, err
}

// compareDatabases fills both by playing, and then times a further half of the smaller number on each.
func compareDatabases(ctx context.Context, servers [2]*rig.Server, stored [2]int) (cpu [2]time.Duration, err error) {
	err = together(ctx, 2, func(ctx context.Context, i int) error { return playGames(ctx, servers[i], stored[i]) })
	if err != nil {
		return cpu, err
	}
	timed := (stored[0] + 1) / 2
	err = together(ctx, 2, func(ctx context.Context, i int) error {
		total, err := servers[i].CPUDuring(func() error { return playGames(ctx, servers[i], timed) })
		cpu[i] = total / time.Duration(timed)
		return err
	})
	return cpu, err
}

// playGames has newcomers win ten games each, so that the rows land all over the indexes.
func playGames(ctx context.Context, site bot.Site, games int) error {
	const each = 10
	return together(ctx, connections, func(ctx context.Context, client int) (err error) {
		for first := client * each; first < games && err == nil; first += connections * each {
			p := bot.NewPlayer(site, first)
			p.Before = ctx.Err
			for game := first; game < min(first+each, games) && err == nil; game++ {
				err = p.Solo()
			}
			p.Close()
		}
		return err
	})
}
