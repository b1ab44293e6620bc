// Package training is play with no opponent and no luck: rated puzzles, timed runs and worksheets.
package training

import (
	"context"
	"errors"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"numberbaseball/engine"
	"numberbaseball/engine/puzzle"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/record"
)

const (
	rememberedOutages = 10_000
	// offlineLevels are dealt in turn while the rating cannot be read.
	offlineLevels = 3
	// offlineNumber is that of no rated puzzle, so an unrated one gives none away.
	offlineNumber = -1
)

// Trainer deals and judges rated puzzles. A puzzle follows from the key, the player and
// their standing, so it needs no row until it is answered, and no cookie can change it.
//
// Its calls outlast their request: a browser hangs up on a double tap, and that must not pass for an outage.
type Trainer struct {
	store *store.Store
	maker Maker
	key   []byte
	now   func() time.Time

	// outages counts a player's moves that the database missed. Each shows something of
	// a puzzle that is still open there, so the count goes into the seed and replaces it.
	outages *lru.Cache[record.PlayerID, int]
}

// NewTrainer takes a key that lasts as long as the database.
func NewTrainer(s *store.Store, maker Maker, key []byte, now func() time.Time) *Trainer {
	outages, _ := lru.New[record.PlayerID, int](rememberedOutages) // fails only for a size below 1
	return &Trainer{store: s, maker: maker, key: key, now: now, outages: outages}
}

// Source says whose puzzle it is, and so whether it counts.
type Source string

// The sources of a puzzle, as addresses name them.
const (
	Linked  Source = ""        // from a link, and unrated
	Own     Source = "own"     // dealt to this player
	Offline Source = "offline" // unrated, because the database is down
)

// Open is a puzzle that waits for its answer.
type Open struct {
	Worked
	Source   Source
	Hints    int  // steps of the solution that are shown
	Rating   int  // the player's, for a puzzle of their own
	Returned bool // it is a miss, renamed

	number int
}

// WithHints returns the puzzle with so many steps shown, or as near to that as its solution allows.
func (o Open) WithHints(steps int) Open {
	o.Hints = min(max(steps, 0), len(o.Solution))
	return o
}

// Next returns the player's open puzzle.
func (t *Trainer) Next(ctx context.Context, player record.PlayerID) (Open, error) {
	ctx = context.WithoutCancel(ctx)
	standing, err := t.store.PuzzleStanding(ctx, player)
	offline := errors.Is(err, store.ErrUnavailable)
	if err != nil && !offline {
		return Open{}, err
	}
	if err := t.maker.Puzzles.Enter(ctx); err != nil {
		return Open{}, err
	}
	defer t.maker.Puzzles.Leave()
	outages, _ := t.outages.Get(player)
	if offline {
		level := puzzle.MinLevel + puzzle.Level(outages%offlineLevels)
		p, err := puzzle.Make(engine.Rules{}, level, t.seedOf(player, offlineNumber, outages))
		return Open{Worked: workOut(p), Source: Offline}, err
	}
	p, returned, err := deal(standing, t.seedOf(standing.Player, standing.Dealt, outages))
	open := Open{Worked: workOut(p), Source: Own, Rating: standing.Points(), Returned: returned, number: standing.Dealt}
	return open.WithHints(standing.Hints), err
}

// Shown returns the puzzle that a tab shows, given its link. That is the open one, unless the tab is behind.
func (t *Trainer) Shown(ctx context.Context, player record.PlayerID, link string) (Open, error) {
	open, err := t.Next(ctx, player)
	if err != nil || link == "" || link == Link(open.Puzzle) {
		return open, err
	}
	shown, err := t.maker.Linked(context.WithoutCancel(ctx), link)
	if open.Source == Offline {
		shown.Source = Offline
	}
	return shown, err
}

// Hint returns the puzzle with so many steps shown, or with one more if that is 0.
// A puzzle of the player's own is made unrated before any of them can be seen.
func (t *Trainer) Hint(ctx context.Context, player record.PlayerID, open Open, steps int) (Open, error) {
	if steps < 1 {
		steps = open.Hints + 1
	}
	open = open.WithHints(steps)
	var err error
	if open.Source == Own {
		err = t.store.SaveHints(context.WithoutCancel(ctx), player, open.number, open.Hints)
	}
	open.Source, err = t.sourceAfter(player, open.Source, err)
	return open, err
}

// Answer takes the one answer that counts. The zero code gives up. It returns the source that the result has.
func (t *Trainer) Answer(ctx context.Context, player record.PlayerID, open Open, guess engine.Code) (Source, error) {
	var err error
	if open.Source == Own {
		err = t.store.SaveAttempt(context.WithoutCancel(ctx), player, record.PuzzleAttempt{
			Number: open.number, Clues: engine.FormatClues(open.Clues), Answer: open.Answer.String(), Level: open.Level,
			Guess: guess.String(), Finished: t.now(),
		})
	}
	source, err := t.sourceAfter(player, open.Source, err)
	if source == Linked {
		// Another tab, or another tap, may have answered first. Then that answer is the result.
		if _, err := t.store.Attempt(ctx, player, engine.FormatClues(open.Clues)); err == nil {
			return Own, nil
		}
	}
	return source, err
}

// sourceAfter says what has become of a puzzle, once the database has or has not taken a move on it.
func (t *Trainer) sourceAfter(player record.PlayerID, source Source, err error) (Source, error) {
	switch {
	case source == Offline || errors.Is(err, store.ErrUnavailable):
		outages, _ := t.outages.Get(player)
		t.outages.Add(player, outages+1)
		return Offline, nil
	case errors.Is(err, store.ErrNotFound):
		return Linked, nil
	}
	return source, err
}

// Attempt returns the player's answer to a puzzle of their own, if there is one and it can be read.
func (t *Trainer) Attempt(ctx context.Context, player record.PlayerID, p puzzle.Puzzle) (record.PuzzleAttempt, bool) {
	attempt, err := t.store.Attempt(ctx, player, engine.FormatClues(p.Clues))
	return attempt, err == nil
}
