package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"golang.org/x/sync/errgroup"

	"numberbaseball/cmd/bench/internal/bot"
	"numberbaseball/cmd/bench/internal/rig"
)

// partySize players join a crowd together: two duel in a room, and the rest play alone.
const partySize = 10

// crowd is the model of players at once. Each keeps a connection open, and a
// duellist a stream too. A solo player sends a request once in the pace on average,
// and so does a duel. Whoever finishes a game starts another.
type crowd struct {
	server *rig.Server
	pace   time.Duration

	players int
	waits   stopwatch
	playing *errgroup.Group
	ctx     context.Context // ends at the first fault
	leave   context.CancelFunc
}

func newCrowd(ctx context.Context, server *rig.Server, pace time.Duration) *crowd {
	c := &crowd{server: server, pace: pace}
	ctx, c.leave = context.WithCancel(ctx)
	c.playing, c.ctx = errgroup.WithContext(ctx)
	return c
}

// crowdReading is a stretch of time with a steady crowd.
type crowdReading struct {
	players     int
	waits       times // for a reply, or for a move to reach the opponent
	cpu, length time.Duration
	usage       rig.Usage
}

func (r crowdReading) String() string {
	return fmt.Sprintf("%.0f%% of the core, peak %s, %d files; %s", 100*r.cpu.Seconds()/r.length.Seconds(), r.usage.Peak, r.usage.Files, r.waits)
}

// hold grows the crowd, lets the newcomers settle in, and watches it for a while.
func (c *crowd) hold(players int, length time.Duration) (r crowdReading, err error) {
	for ; c.players < players; c.players++ {
		switch seed := c.players; seed % partySize {
		case 0:
			c.playing.Go(func() error { return c.duel(seed) })
		case 1: // the opponent
		default:
			c.playing.Go(func() error { return c.solo(seed) })
		}
	}
	// Everyone has arrived after two paces, and has a game after three.
	if err := sleep(c.ctx, 3*c.pace); err != nil {
		return r, context.Cause(c.ctx)
	}
	c.waits.take()
	if r.cpu, err = c.server.CPUDuring(func() error { return sleep(c.ctx, length) }); err != nil {
		return r, errors.Join(context.Cause(c.ctx), err)
	}
	r.players, r.length = c.players, length
	r.waits = c.waits.take()
	if r.usage, err = c.server.Usage(); err == nil && len(r.waits) == 0 {
		err = errors.New("nobody moved: give a longer --length")
	}
	return r, err
}

// stop ends every game, and waits until all have hung up.
func (c *crowd) stop() {
	c.leave()
	_ = c.playing.Wait() // hold has reported any error from the measured period
}

// thinking returns a pause of up to twice the mean time between moves.
func (c *crowd) thinking(seed int) func() error {
	random := rand.New(rand.NewPCG(uint64(seed), 1))
	return func() error { return sleep(c.ctx, time.Duration(random.Float64()*float64(2*c.pace))) }
}

func (c *crowd) solo(seed int) error {
	p := bot.NewPlayer(c.server, seed)
	think := c.thinking(seed)
	defer p.Close()
	p.After = func(reply bot.Reply) { c.waits.add(reply.Took) }
	if err := think(); err != nil {
		return err
	}
	_, err := p.Get("/")
	for p.Before = think; err == nil; {
		err = p.Solo()
	}
	return err
}

func (c *crowd) duel(seed int) error {
	think := c.thinking(seed)
	err := think()
	// The first duels differ in length, or they would all end together.
	for innings := 1 + seed/partySize%bot.UsualInnings; err == nil; innings = bot.UsualInnings {
		err = c.playDuel(bot.NewDuel(c.server, innings), think)
	}
	return err
}

func (c *crowd) playDuel(d *bot.Duel, think func() error) error {
	defer d.Close()
	if err := d.Begin(); err != nil {
		return err
	}
	if err := d.Listen(); err != nil {
		return err
	}
	for !d.Over() {
		if err := think(); err != nil {
			return err
		}
		took, err := d.Relay()
		if err != nil {
			return err
		}
		c.waits.add(took)
	}
	return nil
}
