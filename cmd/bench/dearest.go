package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"numberbaseball/cmd/bench/internal/bot"
	"numberbaseball/cmd/bench/internal/rig"
	"numberbaseball/web"
)

const (
	repeatedTarget = 50 * time.Millisecond
	besideTarget   = 50 * time.Millisecond
	listedPages    = 10
	// pesterers are the connections over which one client repeats the dearest page.
	pesterers = 64
)

type dearestCmd struct {
	Games   int           `default:"2000" help:"Games in the record that is shown and downloaded."`
	Draws   int           `default:"3" help:"Sets of parameters for each page that takes any; the dearest counts."`
	Repeats int           `default:"5" help:"How often each is asked again."`
	Length  time.Duration `default:"1m" help:"How long one client repeats the dearest page."`
	Core    string        `default:"0" help:"The core that taskset pins the server to meanwhile."`
}

// price is the CPU time of a page.
type price struct {
	bot.Page
	cold, repeated time.Duration
	size           int
	varies         bool
}

func (c *dearestCmd) measure(ctx context.Context, r *rig.Rig) (figures []figure, err error) {
	prices, err := c.priceAll(ctx, r)
	if err != nil {
		return nil, err
	}
	slices.SortFunc(prices, func(a, b price) int { return cmp.Compare(b.cold+b.repeated, a.cold+a.repeated) })
	for _, p := range prices[:listedPages] {
		figures = append(figures, note(p.Name, "%s cold, %s repeated, %d bytes", p.cold, p.repeated, p.size))
	}
	worst := slices.MaxFunc(prices, func(a, b price) int { return cmp.Compare(a.repeated, b.repeated) })
	figures = append(figures, note(fmt.Sprintf("Dearest of %d pages when repeated", len(prices)), "%s of CPU: %s", worst.repeated, worst.Name).
		against(fmt.Sprint("at most ", repeatedTarget), worst.repeated <= repeatedTarget))
	beside, err := c.pester(ctx, r, prices[slices.IndexFunc(prices, func(p price) bool { return p.varies })].Page)
	return append(figures, beside...), err
}

func (c *dearestCmd) priceAll(ctx context.Context, r *rig.Rig) ([]price, error) {
	game, err := r.Game(ctx, rig.Options{})
	if err != nil {
		return nil, err
	}
	defer game.Kill()
	pages, err := bot.LargestPages(game, c.Games)
	if err != nil {
		return nil, err
	}
	prices := make([]price, len(pages))
	for i, page := range pages {
		if prices[i], err = c.price(game, page); err != nil {
			return nil, fmt.Errorf("%s: %w", page.Name, err)
		}
	}
	return prices, nil
}

func (c *dearestCmd) price(game *rig.Server, page bot.Page) (price, error) {
	defer page.Reader.Close()
	p := price{Page: page, varies: page.Path() != page.Path()} //nolint:staticcheck // each call draws afresh
	ask := func(path string, times int) (time.Duration, error) {
		cpu, err := game.CPUDuring(func() (err error) {
			var reply bot.Reply
			for i := 0; i < times && err == nil; i++ {
				reply, err = page.Open(path)
			}
			p.size = max(p.size, len(reply.Text))
			return err
		})
		return cpu / time.Duration(times), err
	}
	for draw := 0; draw == 0 || draw < c.Draws && p.varies; draw++ {
		path := page.Path()
		cold, coldErr := ask(path, 1)
		repeated, err := ask(path, c.Repeats)
		if err := cmp.Or(coldErr, err); err != nil {
			return p, err
		}
		p.cold, p.repeated = max(p.cold, cold), max(p.repeated, repeated)
	}
	return p, nil
}

// pester has one client ask for a page with new parameters as fast as the default limit allows, while another plays.
func (c *dearestCmd) pester(ctx context.Context, r *rig.Rig, page bot.Page) ([]figure, error) {
	game, err := r.Game(ctx, rig.Options{Core: c.Core, Limited: true})
	if err != nil {
		return nil, err
	}
	defer game.Kill()
	var f flood
	var drawing sync.Mutex
	pace := time.NewTicker(time.Second / web.DefaultRateLimit)
	defer pace.Stop()
	start := time.Now()
	cpu, err := game.CPUDuring(func() error {
		return during(ctx, c.Length, 1+pesterers, func(ctx context.Context, i int) error {
			p := bot.NewPlayer(game, i)
			defer p.Close()
			if i == 0 {
				return f.keepGuessing(ctx, p)
			}
			p.Address = "192.0.2.1"
			p.Before = ctx.Err
			return f.keepAsking(func() error {
				<-pace.C
				drawing.Lock()
				path := page.Path()
				drawing.Unlock()
				_, err := p.Get(path)
				return err
			})
		})
	})
	guesses := f.guesses.take()
	return []figure{
		note("One client repeats "+page.Name, "%.0f%% of the core (%d answered, %d refused)",
			100*cpu.Seconds()/time.Since(start).Seconds(), f.answered.Load(), f.busy.Load()),
		note("Another's guess meanwhile", "%s", guesses).
			against(fmt.Sprint("p99 under ", besideTarget), len(guesses) > 0 && guesses.percentile(99) < besideTarget),
	}, err
}
