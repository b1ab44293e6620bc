// Package training is play with no opponent and no luck: rated puzzles, timed runs and worksheets.
package training

import (
	"context"
	"errors"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/engine/puzzle"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/practice"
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

// Open is a question with what the server keeps back.
type Open struct {
	practice.Question
	Answer   engine.Code
	Solution []deduce.Step

	number int
}

func newOpen(p puzzle.Puzzle, source practice.Source) Open {
	return Open{Question: practice.Ask(p, source), Answer: p.Answer, Solution: practice.WorkOut(p).Solution}
}

// WithHints returns the puzzle with so many steps shown, or as near to that as its solution allows.
func (o Open) WithHints(steps int) Open {
	steps = min(max(steps, 0), len(o.Solution))
	o.Hints = o.Solution[:steps:steps]
	o.LastHint = steps == len(o.Solution)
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
	leave, err := t.maker.Puzzles.Enter(ctx)
	if err != nil {
		return Open{}, err
	}
	defer leave()
	outages, _ := t.outages.Get(player)
	if offline {
		level := puzzle.MinLevel + puzzle.Level(outages%offlineLevels)
		p, err := puzzle.Make(engine.Rules{}, level, t.seedOf(player, offlineNumber, outages))
		return newOpen(p, practice.Offline), err
	}
	p, returned, err := deal(standing, t.seedOf(standing.Player, standing.Dealt, outages))
	open := newOpen(p, practice.Own)
	open.Rating = standing.Points()
	open.Returned = returned
	open.number = standing.Dealt
	return open.WithHints(standing.Hints), err
}

// Shown returns the puzzle that a tab shows, given its link. That is the open one, unless the tab is behind.
func (t *Trainer) Shown(ctx context.Context, player record.PlayerID, link string) (Open, error) {
	open, err := t.Next(ctx, player)
	if err != nil || link == "" || link == open.Link {
		return open, err
	}
	shown, err := t.maker.Linked(context.WithoutCancel(ctx), link)
	if open.Source == practice.Offline {
		shown.Source = practice.Offline
	}
	return shown, err
}

// Hint returns the puzzle with so many steps shown, or with one more if that is 0.
// A puzzle of the player's own is made unrated before any of them can be seen.
func (t *Trainer) Hint(ctx context.Context, player record.PlayerID, open Open, steps int) (Open, error) {
	if steps < 1 {
		steps = len(open.Hints) + 1
	}
	open = open.WithHints(steps)
	var err error
	if open.Source == practice.Own {
		err = t.store.SaveHints(context.WithoutCancel(ctx), player, open.number, len(open.Hints))
	}
	open.Source, err = t.sourceAfter(player, open.Source, err)
	return open, err
}

// Answer takes the one answer that counts. The zero code gives up. It returns the source that the result has.
func (t *Trainer) Answer(ctx context.Context, player record.PlayerID, open Open, guess engine.Code) (practice.Source, error) {
	var err error
	if open.Source == practice.Own {
		err = t.store.SaveAttempt(context.WithoutCancel(ctx), player, record.PuzzleAttempt{
			Number: open.number, Clues: engine.FormatClues(open.Clues), Answer: open.Answer.String(), Level: open.Level,
			Guess: guess.String(), Finished: t.now(),
		})
	}
	source, err := t.sourceAfter(player, open.Source, err)
	if source == practice.Linked {
		// Another tab, or another tap, may have answered first. Then that answer is the result.
		if _, answered := t.Attempt(ctx, player, open.Clues); answered {
			return practice.Own, nil
		}
	}
	return source, err
}

// sourceAfter says what has become of a puzzle, once the database has or has not taken a move on it.
func (t *Trainer) sourceAfter(player record.PlayerID, source practice.Source, err error) (practice.Source, error) {
	switch {
	case source == practice.Offline || errors.Is(err, store.ErrUnavailable):
		outages, _ := t.outages.Get(player)
		t.outages.Add(player, outages+1)
		return practice.Offline, nil
	case errors.Is(err, store.ErrNotFound):
		return practice.Linked, nil
	}
	return source, err
}

// Attempt returns the player's answer to a puzzle of their own, if there is one and it can be read.
func (t *Trainer) Attempt(ctx context.Context, player record.PlayerID, clues []engine.Clue) (record.PuzzleAttempt, bool) {
	attempt, err := t.store.Attempt(ctx, player, engine.FormatClues(clues))
	return attempt, err == nil
}

// Struggles reports whether an answer is the one after which the lessons are offered: the
// third miss of a player who has begun none. So it comes once, with nothing stored.
func (t *Trainer) Struggles(ctx context.Context, player record.PlayerID, attempt record.PuzzleAttempt) bool {
	const misses = 3
	if attempt.Solved() {
		return false
	}
	training, err := t.store.Training(ctx, player)
	return err == nil && len(training.Lessons) == 0 && training.Played-training.Solved == misses && attempt.Number+1 >= training.Played
}
