package main

import (
	"context"
	"fmt"
	"time"

	"numberbaseball/cmd/bench/internal/rig"
)

// hostMemory is what a 512 MB machine can give the server, with 112 MB left to the system and its sockets.
const hostMemory rig.Bytes = 400_000_000

type capacityCmd struct {
	Players     []int         `default:"2000,3000,4000,6000,8000,10000,12000,14000,16000" help:"The crowds to try, in rising order. Each player needs 1.2 open files here and in the server."`
	Pace        time.Duration `default:"5s" help:"A player's mean time between moves."`
	Length      time.Duration `default:"15s" help:"How long each crowd is watched."`
	Core        string        `default:"0" help:"The core that taskset pins the server to."`
	MemoryLimit string        `default:"320MiB" help:"GOMEMLIMIT; the default is that of docs/deploy/baseball.env."`
	TLS         bool          `name:"tls" help:"Play over HTTP/2 and TLS, as with --domain."`
}

func (c *capacityCmd) measure(ctx context.Context, r *rig.Rig) (figures []figure, err error) {
	game, err := r.Game(ctx, rig.Options{Core: c.Core, MemoryLimit: c.MemoryLimit, TLS: c.TLS})
	if err != nil {
		return nil, err
	}
	defer game.Kill()
	crowd := newCrowd(ctx, game, c.Pace)
	defer crowd.stop()
	carried := 0
	limit := ""
	for i := 0; i < len(c.Players) && limit == ""; i++ {
		reading, err := crowd.hold(c.Players[i], c.Length)
		if err != nil {
			return figures, fmt.Errorf("with %d players: %w", c.Players[i], err)
		}
		figures = append(figures, note(fmt.Sprint(reading.players, " players"), "%s", reading))
		if limit = exhausted(reading); limit == "" {
			carried = reading.players
		}
	}
	if limit == "" {
		limit = "nothing gave out"
	}
	return append(figures, note("Players on one core and 512 MB", "%d; %s", carried, limit)), nil
}

// exhausted names the limit that was reached, or "".
func exhausted(r crowdReading) string {
	switch {
	case r.usage.Peak > hostMemory:
		return fmt.Sprintf("at %d, memory passed %s", r.players, hostMemory)
	case r.waits.percentile(99) > quick:
		return fmt.Sprintf("at %d, the p99 passed %s", r.players, quick)
	}
	return ""
}
