package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"sync/atomic"
	"syscall"
	"time"

	"numberbaseball/cmd/bench/internal/bot"
	"numberbaseball/cmd/bench/internal/rig"
	"numberbaseball/engine"
	"numberbaseball/templates"
)

const (
	stallTarget = 200 * rig.MiB
	// busyPause is the longest that a refused client waits before it asks again.
	busyPause = 10 * time.Second
)

type stallCmd struct {
	Readers int  `default:"1000" help:"Clients that ask for the longest page at once, and stop reading."`
	Idle    int  `default:"17000" help:"Clients that each make one request, and keep their connection."`
	TLS     bool `name:"tls" help:"Connect by HTTP/2 and TLS, as with --domain."`
}

func (c *stallCmd) measure(ctx context.Context, r *rig.Rig) (figures []figure, err error) {
	page, err := longestReview()
	if err != nil {
		return nil, err
	}
	stall := func(compressed bool) func(*bot.Browser) (int64, error) {
		return func(b *bot.Browser) (int64, error) { return b.Stall(page, compressed) }
	}
	for _, load := range []holders{
		{"stalled readers, uncompressed", c.Readers, c.Readers, stallTarget, stall(false)},
		{"stalled readers, compressed", c.Readers, c.Readers, stallTarget, stall(true)},
		{"idle connections", c.Idle, connections, hostMemory, func(b *bot.Browser) (int64, error) {
			reply, err := b.Get("/healthz")
			return int64(reply.Body), err
		}},
	} {
		f, err := load.measure(ctx, r, rig.Options{TLS: c.TLS})
		if err != nil {
			return figures, fmt.Errorf("%s: %w", load.name, err)
		}
		figures = append(figures, f)
	}
	return figures, nil
}

// longestReview is the path of a game that took every code to win.
func longestReview() (string, error) {
	var rules engine.Rules
	game, err := engine.NewSoloGame(rules, rules.CodeAt(rules.Count()-1))
	for i := 0; i < rules.Count() && err == nil; i++ {
		game, err = game.Guess(rules.CodeAt(i))
	}
	return templates.ReviewPath(game), err
}

// holders are clients that each tie up some of the server's resources.
type holders struct {
	name          string
	count, atOnce int
	target        rig.Bytes
	take          func(*bot.Browser) (size int64, err error)
}

// measure has another client win a game while the holders stay connected.
func (h holders) measure(ctx context.Context, r *rig.Rig, options rig.Options) (figure, error) {
	game, err := r.Game(ctx, options)
	if err != nil {
		return figure{}, err
	}
	defer game.Kill()
	browsers := make([]*bot.Browser, h.count)
	for i := range browsers {
		browsers[i] = bot.NewBrowser(game)
		defer browsers[i].Close()
	}
	var size atomic.Int64
	err = together(ctx, h.atOnce, func(ctx context.Context, first int) error {
		for i := first; i < h.count && ctx.Err() == nil; i += h.atOnce {
			got, err := h.insist(ctx, browsers[i])
			if err != nil {
				return err
			}
			size.CompareAndSwap(0, got)
		}
		return ctx.Err()
	})
	if err != nil {
		return figure{}, err
	}
	p := bot.NewPlayer(game, 0)
	defer p.Close()
	start := time.Now()
	if err := p.Solo(); err != nil {
		return figure{}, fmt.Errorf("another client cannot play: %w", err)
	}
	took := time.Since(start).Round(time.Millisecond)
	usage, err := game.Usage()
	return note(fmt.Sprint(h.count, " ", h.name), "peak %s, %d files; replies of %d bytes; a whole game meanwhile in %s", usage.Peak, usage.Files, size.Load(), took).
		against(fmt.Sprint("under ", h.target), usage.Peak < h.target), err
}

// insist asks again for as long as the server is busy.
func (h holders) insist(ctx context.Context, b *bot.Browser) (int64, error) {
	for {
		size, err := h.take(b)
		if errors.Is(err, syscall.ECONNRESET) || errors.Is(err, io.ErrUnexpectedEOF) {
			return 0, nil // it was cut off before it had read even the headers
		}
		if !bot.Busy(err) {
			return size, err
		}
		b.Close()
		if err := sleep(ctx, rand.N(busyPause)); err != nil {
			return 0, err
		}
	}
}
