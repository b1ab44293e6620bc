package play

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"numberbaseball/engine"
	"numberbaseball/web/internal/record"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/internal/store"
)

// How long a move waits for the database. One that ends no game only retries earlier results.
const (
	saveTimeout  = time.Second
	retryTimeout = 50 * time.Millisecond
)

var (
	// ErrPlayed refuses a daily or a challenge that is finished, and whose guesses were not kept.
	ErrPlayed = errors.New("finished already, and its guesses were not kept")
	// ErrNotFinished refuses a review that would give a secret away.
	ErrNotFinished = errors.New("the review opens only for those who finished")
)

// Recorder puts finished games into the record. What the database will not
// take waits in a cookie, so that no game depends on it.
type Recorder struct {
	Store *store.Store
	Log   *slog.Logger
}

// SaveWaiting saves the results that the database would not take before.
func (r *Recorder) SaveWaiting(ctx context.Context, v *session.Visitor) error {
	unsaved, err := r.save(ctx, v, saveTimeout, engine.Game{}, nil)
	if err == nil && unsaved {
		return store.ErrUnavailable
	}
	return err
}

// record saves new results after any that were waiting. Beside is the game whose cookie the same reply sets.
func (r *Recorder) record(ctx context.Context, v *session.Visitor, beside engine.Game, fresh []record.Result) (unsaved bool, err error) {
	if len(fresh) == 0 {
		return r.save(ctx, v, retryTimeout, beside, nil)
	}
	return r.save(ctx, v, saveTimeout, beside, fresh)
}

func (r *Recorder) save(ctx context.Context, v *session.Visitor, timeout time.Duration, beside engine.Game, fresh []record.Result) (unsaved bool, err error) {
	waiting := v.Waiting()
	results := waiting
	for _, result := range fresh {
		if !slices.ContainsFunc(results, result.SameGame) {
			results = append(results, result)
		}
	}
	if len(results) == 0 {
		return false, nil
	}
	player, err := v.EnsurePlayer()
	if err != nil {
		return false, err
	}
	// A result is saved even when its player has not waited for the reply.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), timeout)
	defer cancel()
	failure := r.Store.SaveResults(ctx, player, results...)
	switch {
	case failure == nil && len(waiting) > 0:
		err = v.SetWaiting(nil, beside)
	case failure != nil && len(results) > len(waiting):
		r.Log.WarnContext(ctx, "a result waits for the database", "error", failure)
		err = v.SetWaiting(results, beside)
	}
	return failure != nil, err
}

// find returns the player's result for a game, from the record or from those waiting for it.
func (r *Recorder) find(ctx context.Context, v *session.Visitor, mode record.Mode, id record.GameID) (record.Result, bool) {
	if stored, err := r.Store.Result(ctx, v.ID(), mode, id); err == nil {
		return stored, true
	}
	waiting := v.Waiting()
	if i := slices.IndexFunc(waiting, record.Result{ID: id, Mode: mode}.SameGame); i >= 0 {
		return waiting[i], true
	}
	return record.Result{}, false
}

// firstPlay holds a daily or a challenge to one play: a game that the player
// has finished stands in place of the one in hand.
func (r *Recorder) firstPlay(ctx context.Context, v *session.Visitor, mode record.Mode, game session.Play) (session.Play, error) {
	first, finished := r.find(ctx, v, mode, game.ID)
	switch {
	case !first.Game.IsZero():
		return session.Play{ID: first.ID, Game: first.Game, OnDay: first.OnDay}, nil
	case finished && !game.Over():
		return game, ErrPlayed
	}
	return game, nil
}
