package play

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"numberbaseball/engine"
	"numberbaseball/web/internal/server/limit"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/games"
	"numberbaseball/web/model/record"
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
	Quota *limit.Quota
	Log   *slog.Logger
}

// FollowErasure makes a browser forget a player who was erased from another, and reports whether it did.
func (r *Recorder) FollowErasure(ctx context.Context, v *session.Visitor) bool {
	if v.ID().IsZero() {
		return false
	}
	// Even for a browser that has hung up, since its result would still be saved.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), saveTimeout)
	defer cancel()
	erased, _ := r.Store.Erased(ctx, v.ID()) // without the database, a later request finds out
	if erased {
		v.SignOut()
	}
	return erased
}

// SaveWaiting saves the results that the database would not take before.
func (r *Recorder) SaveWaiting(ctx context.Context, v *session.Visitor) error {
	saved, err := r.save(ctx, v, saveTimeout, engine.Game{}, nil)
	return cmp.Or(err, saved.refusal)
}

// saving is what became of some results.
type saving struct {
	count   int             // how many were saved, from the first
	bests   []record.Result // the personal bests among those
	refusal error           // why the others must wait
}

// record saves new results after any that were waiting. Beside is the game whose cookie the same reply sets.
func (r *Recorder) record(ctx context.Context, v *session.Visitor, beside engine.Game, fresh []record.Result) (saving, error) {
	timeout := saveTimeout
	if len(fresh) == 0 {
		timeout = retryTimeout
	}
	return r.save(ctx, v, timeout, beside, fresh)
}

func (r *Recorder) save(ctx context.Context, v *session.Visitor, timeout time.Duration, beside engine.Game, fresh []record.Result) (saved saving, err error) {
	waiting := v.Waiting()
	results := waiting
	for _, result := range fresh {
		if !slices.ContainsFunc(results, result.SameGame) {
			results = append(results, result)
		}
	}
	if len(results) == 0 {
		return saved, nil
	}
	player, err := v.EnsurePlayer()
	if err != nil {
		return saved, err
	}
	// A result is saved even when its player has not waited for the reply.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), timeout)
	defer cancel()
	saved = r.saveWithinQuota(ctx, v.Client, player, results)
	left := results[saved.count:]
	if len(left) > len(waiting) && !errors.Is(saved.refusal, limit.ErrQuota) {
		r.Log.WarnContext(ctx, "a result waits for the database", "error", saved.refusal)
	}
	if !slices.EqualFunc(left, waiting, record.Result.SameGame) {
		err = v.SetWaiting(streakLast(left), beside)
	}
	return saved, err
}

// saveWithinQuota saves as many of the results as the client may add, from the first.
func (r *Recorder) saveWithinQuota(ctx context.Context, client limit.Client, player record.PlayerID, results []record.Result) saving {
	granted, overQuota := r.Quota.Spend(client, len(results))
	if granted == 0 {
		return saving{refusal: overQuota}
	}
	bests, err := r.Store.SaveResults(ctx, player, results[:granted]...)
	if err != nil {
		r.Quota.Refund(client, granted)
		return saving{refusal: err}
	}
	return saving{count: granted, bests: bests, refusal: overQuota}
}

// streakLast puts the dailies that count for the streak where a full cookie drops them last.
func streakLast(results []record.Result) []record.Result {
	var others, dailies []record.Result
	for _, result := range results {
		if result.OnDay {
			dailies = append(dailies, result)
		} else {
			others = append(others, result)
		}
	}
	return append(others, dailies...)
}

// findResult returns the player's result for a game, from the record or from those waiting for it.
func findResult(ctx context.Context, s *store.Store, v *session.Visitor, mode record.Mode, id record.GameID) (record.Result, bool) {
	if stored, err := s.Result(ctx, v.ID(), mode, id); err == nil {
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
func (r *Recorder) firstPlay(ctx context.Context, v *session.Visitor, mode record.Mode, game games.Play) (games.Play, error) {
	first, finished := findResult(ctx, r.Store, v, mode, game.ID)
	switch {
	case !first.Game.IsZero():
		return games.Play{ID: first.ID, Game: first.Game, OnDay: first.OnDay, Helped: first.Helped, Name: first.Name}, nil
	case finished && !game.Over():
		return game, ErrPlayed
	}
	return game, nil
}
