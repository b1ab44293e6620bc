package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"numberbaseball/cmd/bench/internal/bot"
	"numberbaseball/cmd/bench/internal/rig"
)

const streamsTarget = 1.3

type streamsCmd struct {
	Rooms int           `default:"2500" help:"Duels, with two streams each."`
	Rest  time.Duration `default:"3s" help:"How long the streams are open before the reading."`
	TLS   bool          `name:"tls" help:"Open them over HTTP/2 and TLS, as with --domain, with no baseline. Give at most 2000 rooms."`
}

func (c *streamsCmd) measure(ctx context.Context, r *rig.Rig) ([]figure, error) {
	if c.TLS {
		return c.measureSecure(ctx, r)
	}
	pair, err := startPair(ctx, r, rig.Options{})
	if err != nil {
		return nil, err
	}
	defer pair.kill()
	duels, err := openDuels(ctx, pair.game, c.Rooms)
	defer duels.close()
	if err != nil {
		return nil, err
	}
	for _, d := range duels {
		for seat := range d.Seats {
			stream, err := bot.OpenStream(pair.baseline, d.Opening(seat).ForBaseline().Request)
			if err != nil {
				return nil, err
			}
			defer stream.Close()
		}
	}
	game, gameErr := usageAtRest(ctx, pair.game, c.Rest)
	bare, bareErr := pair.baseline.Usage()
	series, metricsErr := pair.game.Metrics(ctx)
	if err := errors.Join(gameErr, bareErr, metricsErr); err != nil {
		return nil, err
	}
	streams := 2 * len(duels)
	if held := int(series["baseball_streams_open"]); held != streams || bare.Files < streams {
		return nil, fmt.Errorf("%d streams were opened, but the game holds %d, and the baseline %d files", streams, held, bare.Files)
	}
	ratio := float64(game.Memory) / float64(bare.Memory)
	return []figure{
		note(fmt.Sprintf("Memory with %d streams", streams), "%.2f× the baseline: %s to %s", ratio, game.Memory, bare.Memory).
			against(fmt.Sprintf("at most %.1f×", streamsTarget), ratio <= streamsTarget),
	}, nil
}

func (c *streamsCmd) measureSecure(ctx context.Context, r *rig.Rig) ([]figure, error) {
	game, err := r.Game(ctx, rig.Options{TLS: true})
	if err != nil {
		return nil, err
	}
	defer game.Kill()
	before, err := game.Usage()
	if err != nil {
		return nil, err
	}
	duels, err := openDuels(ctx, game, c.Rooms)
	defer duels.close()
	if err != nil {
		return nil, err
	}
	after, usageErr := usageAtRest(ctx, game, c.Rest)
	series, metricsErr := game.Metrics(ctx)
	if err := errors.Join(usageErr, metricsErr); err != nil {
		return nil, err
	}
	streams := 2 * len(duels)
	if held := int(series["baseball_streams_open"]); held != streams {
		return nil, fmt.Errorf("%d streams were opened, but the game holds %d", streams, held)
	}
	return []figure{
		note(fmt.Sprintf("Memory with %d streams over TLS", streams), "%s, or %d KiB each", after.Memory, int(after.Memory-before.Memory)/streams>>10),
	}, nil
}

type duels []*bot.Duel

// openDuels returns n long duels at their first guess, with no connection open but their streams.
// Close them after an error too.
func openDuels(ctx context.Context, site bot.Site, n int) (duels, error) {
	all := make(duels, n)
	for i := range all {
		all[i] = bot.NewDuel(site, bot.MaxInnings)
	}
	return all, together(ctx, connections, func(ctx context.Context, first int) error {
		for i := first; i < n; i += connections {
			if err := all[i].Begin(); err != nil {
				return err
			}
			all[i].Close()
			if err := errors.Join(all[i].Listen(), ctx.Err()); err != nil {
				return err
			}
		}
		return nil
	})
}

func (all duels) close() {
	for _, d := range all {
		d.Close()
	}
}
