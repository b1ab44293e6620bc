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
)

const (
	stallTarget = 200 * rig.MiB
	// busyPause is the longest that a refused client waits before it asks again.
	busyPause = 10 * time.Second
)

type stallCmd struct {
	Readers int  `default:"1000" help:"Clients that ask for one of the longest pages at once, and stop reading."`
	Idle    int  `default:"17000" help:"Clients that each make one request, and keep their connection."`
	TLS     bool `name:"tls" help:"Connect by HTTP/2 and TLS, as with --domain."`
}

func (c *stallCmd) measure(ctx context.Context, r *rig.Rig) (figures []figure, err error) {
	for _, load := range []holders{
		{"stalled readers of a review", c.Readers, c.Readers, stallTarget, stall(longestReview, false)},
		{"stalled readers of it, compressed", c.Readers, c.Readers, stallTarget, stall(longestReview, true)},
		{"stalled readers of a solo board", c.Readers, c.Readers, stallTarget, stall(longestBoard, false)},
		{"stalled readers of that, compressed", c.Readers, c.Readers, stallTarget, stall(longestBoard, true)},
		{"idle connections", c.Idle, connections, hostMemory, keepIdle},
	} {
		f, err := load.measure(ctx, r, rig.Options{TLS: c.TLS})
		if err != nil {
			return figures, fmt.Errorf("%s: %w", load.name, err)
		}
		figures = append(figures, f)
	}
	return figures, nil
}

// A hold ties up some of the server's resources, and returns the size of the reply.
type hold func(*bot.Browser) (size int64, err error)

func longestReview(p *bot.Player) (path string, err error) { return p.LongestReview(), nil }
func longestBoard(p *bot.Player) (path string, err error)  { return "/", p.FillBoard() }

func stall(page func(*bot.Player) (string, error), compressed bool) func(*bot.Player) (hold, error) {
	return func(p *bot.Player) (hold, error) {
		path, err := page(p)
		return func(b *bot.Browser) (int64, error) {
			b.CopyCookies(p.Browser)
			return b.Stall(path, compressed)
		}, err
	}
}

func keepIdle(*bot.Player) (hold, error) {
	return func(b *bot.Browser) (int64, error) {
		reply, err := b.Get("/healthz")
		return int64(reply.Body), err
	}, nil
}

// holders are clients that each tie up some of the server's resources.
type holders struct {
	name          string
	count, atOnce int
	target        rig.Bytes
	prepare       func(*bot.Player) (hold, error)
}

// measure has another client win a game while the holders stay connected.
func (h holders) measure(ctx context.Context, r *rig.Rig, options rig.Options) (figure, error) {
	game, err := r.Game(ctx, options)
	if err != nil {
		return figure{}, err
	}
	defer game.Kill()
	p := bot.NewPlayer(game, 0)
	defer p.Close()
	take, err := h.prepare(p)
	if err != nil {
		return figure{}, err
	}
	browsers := make([]*bot.Browser, h.count)
	for i := range browsers {
		browsers[i] = bot.NewBrowser(game)
		defer browsers[i].Close()
	}
	var size atomic.Int64
	err = together(ctx, h.atOnce, func(ctx context.Context, first int) error {
		for i := first; i < h.count && ctx.Err() == nil; i += h.atOnce {
			got, err := take.insist(ctx, browsers[i])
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
func (take hold) insist(ctx context.Context, b *bot.Browser) (int64, error) {
	for {
		size, err := take(b)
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
