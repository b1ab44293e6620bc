package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"numberbaseball/cmd/bench/internal/bot"
	"numberbaseball/cmd/bench/internal/rig"
)

// busyFor is the longest that the server lives once every room has moved.
const busyFor = 200 * time.Millisecond

type crashCmd struct {
	Kills int `default:"100" help:"How often the server gets SIGKILL."`
	Rooms int `default:"16" help:"Rooms that move as fast as they are answered."`
}

func (c *crashCmd) measure(ctx context.Context, r *rig.Rig) ([]figure, error) {
	game, err := r.Game(ctx, rig.Options{})
	if err != nil {
		return nil, err
	}
	defer game.Kill()
	tables := make([]busyTable, c.Rooms)
	for i := range tables {
		tables[i] = busyTable{site: game, duels: duels{bot.NewDuel(game, bot.UsualInnings)}}
	}
	defer func() {
		for i := range tables {
			tables[i].duels.close()
		}
	}()
	solver := &busySolver{player: bot.NewPlayer(game, 0)}
	defer solver.player.Close()
	lessons := &busyClass{begin: func() bot.Script { return bot.NewLesson(game) }}
	homework := &busyClass{begin: func() bot.Script { return bot.NewHomework(game) }}
	random := rand.New(rand.NewPCG(0, 0))
	for kill := range c.Kills {
		if err := crashOnce(ctx, game, tables, []*busyClass{lessons, homework}, solver, time.Duration(random.Int64N(int64(busyFor)))); err != nil {
			return nil, fmt.Errorf("at kill %d: %w", kill+1, err)
		}
	}
	// A later crash must not have undone what an earlier audit saw.
	var rooms, guesses int
	for _, table := range tables {
		if err := audit(table.duels); err != nil {
			return nil, fmt.Errorf("after the last kill: %w", err)
		}
		for _, d := range table.duels {
			rooms++
			guesses += d.Guesses()
		}
	}
	series, err := auditAllSeries(tables)
	return []figure{
		series,
		note(fmt.Sprintf("Moves lost in %d SIGKILLs", c.Kills), "none of %d guesses in %d rooms, or of %d puzzle answers", guesses, rooms, solver.answered).
			against("none", guesses > 0),
		note("Class rounds lost", "none of %d, with their reports", lessons.acknowledged),
		note("Answers to assignments lost", "none of %d, with their clubs", homework.acknowledged),
	}, err
}

// crashOnce kills the server while every table plays, starts it again, and audits the rooms that moved.
func crashOnce(ctx context.Context, game *rig.Server, tables []busyTable, classes []*busyClass, solver *busySolver, after time.Duration) error {
	var moving, playing sync.WaitGroup
	moving.Add(len(tables) + 1)
	faults := make([]error, len(tables)+1)
	playing.Go(func() { faults[len(tables)] = solver.play(sync.OnceFunc(moving.Done)) })
	for i := range tables {
		playing.Go(func() { faults[i] = tables[i].play(sync.OnceFunc(moving.Done)) })
	}
	classFaults := make([]error, len(classes))
	for i, class := range classes {
		playing.Go(func() { classFaults[i] = class.play() })
	}
	moving.Wait()
	time.Sleep(after)
	game.Kill()
	playing.Wait()
	if err := errors.Join(append(faults, classFaults...)...); err != nil {
		return err
	}
	if err := game.Start(ctx); err != nil {
		return err
	}
	if err := solver.audit(); err != nil {
		return err
	}
	for _, class := range classes {
		if err := class.audit(); err != nil {
			return err
		}
	}
	return together(ctx, len(tables), func(_ context.Context, i int) error {
		return errors.Join(audit(tables[i].duels[tables[i].resumed:]), tables[i].series.auditLatest())
	})
}

// busyTable plays one duel after another.
type busyTable struct {
	site    bot.Site
	duels   duels
	series  seriesRun
	resumed int // the duel that was running when the server last started
}

// play goes on until the server is gone. Its first step is the one that the last kill left unanswered.
func (t *busyTable) play(moved func()) error {
	defer moved()
	t.resumed = len(t.duels) - 1
	for {
		d := t.duels[len(t.duels)-1]
		err := t.series.step(t.site)
		if err == nil {
			err = d.Step()
		}
		if err != nil {
			t.series.close()
			d.Close()
			if errors.Is(err, bot.ErrNoReply) {
				return nil
			}
			return err
		}
		if d.Guesses() > 0 {
			moved()
		}
		if d.Over() {
			d.Close()
			t.duels = append(t.duels, bot.NewDuel(t.site, bot.UsualInnings))
		}
	}
}

// audited is a duel, a series or a script, which knows what the server has acknowledged.
type audited interface {
	Audit() error
	Close()
}

// audit checks each in turn, and hangs up on it.
func audit[T audited](all []T) error {
	for _, each := range all {
		err := each.Audit()
		if each.Close(); err != nil {
			return err
		}
	}
	return nil
}
