package main

import (
	"context"
	"fmt"
	"time"

	"numberbaseball/cmd/bench/internal/rig"
)

// besideRelease is the share of the CPU time that release 0581b82 takes.
const besideRelease = 0.7

type besideCmd struct {
	Other       string        `arg:"" type:"existingfile" help:"The baseball binary to compare with. The target is for release 0581b82."`
	Players     int           `default:"1500" help:"The crowd of each server. The two share a core."`
	Pace        time.Duration `default:"5s" help:"A player's mean time between moves."`
	Length      time.Duration `default:"30s" help:"How long the crowds are watched."`
	Core        string        `default:"0" help:"The core that taskset pins both servers to."`
	MemoryLimit string        `default:"320MiB" help:"GOMEMLIMIT; the default is that of docs/deploy/baseball.env."`
	TLS         bool          `name:"tls" help:"Play over HTTP/2 and TLS, as with --domain."`
}

// measure runs both at once, so that whatever else the machine does slows them alike.
func (c *besideCmd) measure(ctx context.Context, r *rig.Rig) ([]figure, error) {
	var readings [2]crowdReading
	err := together(ctx, len(readings), func(ctx context.Context, side int) error {
		game, err := r.Game(ctx, rig.Options{Binary: []string{"", c.Other}[side], Core: c.Core, MemoryLimit: c.MemoryLimit, TLS: c.TLS})
		if err != nil {
			return err
		}
		defer game.Kill()
		crowd := newCrowd(ctx, game, c.Pace)
		defer crowd.stop()
		readings[side], err = crowd.hold(c.Players, c.Length)
		return err
	})
	if err != nil {
		return nil, err
	}
	ratio := readings[0].cpu.Seconds() / readings[1].cpu.Seconds()
	return []figure{
		note(fmt.Sprint(c.Players, " players"), "%s", readings[0]),
		note("The same, on the other binary", "%s", readings[1]),
		note("CPU for one crowd", "%.2f× the other's", ratio).against(fmt.Sprintf("at most %.1f×", besideRelease), ratio <= besideRelease),
	}, nil
}
