package web

import (
	"context"
	"errors"
	"slices"
	"time"

	"numberbaseball/engine"
	"numberbaseball/web/internal/store"
)

// How long a move waits for the database. One that ends no game hardly does.
const (
	savePatience  = time.Second
	retryPatience = 50 * time.Millisecond
)

// record saves new results after any that were waiting. What the database
// will not take waits in a cookie, so that no game depends on it.
// beside is the game whose cookie the same reply sets.
func (v *visit) record(beside engine.Game, results ...store.Result) error {
	patience := savePatience
	if len(results) == 0 {
		patience = retryPatience
	}
	return v.saveResults(patience, beside, results)
}

func (v *visit) saveResults(patience time.Duration, beside engine.Game, fresh []store.Result) error {
	waiting := v.jar.Waiting()
	results := waiting
	for _, result := range fresh {
		if !slices.ContainsFunc(results, sameGame(result)) {
			results = append(results, result)
		}
	}
	if len(results) == 0 {
		return nil
	}
	player, err := v.enrol()
	if err != nil {
		return err
	}
	// A result is saved even when its player has not waited for the reply.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(v.ctx), patience)
	defer cancel()
	err = v.db.SaveResults(ctx, player, results...)
	v.behind = err != nil
	switch {
	case err == nil && len(waiting) > 0:
		return v.jar.SetWaiting(nil, beside)
	case err != nil && len(results) > len(waiting):
		v.log.WarnContext(ctx, "a result waits for the database", "error", err)
		return v.jar.SetWaiting(results, beside)
	}
	return nil
}

func sameGame(result store.Result) func(store.Result) bool {
	return func(other store.Result) bool { return other.ID == result.ID && other.Mode == result.Mode }
}

// firstResult finds how the player first finished a daily or a challenge, in the record or waiting for it.
func (v *visit) firstResult(mode store.Mode, id uint64, stored func() (store.Result, error)) (store.Result, bool) {
	result, err := stored()
	if err == nil {
		return result, true
	}
	if !errors.Is(err, store.ErrNotFound) {
		v.behind = true
	}
	waiting := v.jar.Waiting()
	if i := slices.IndexFunc(waiting, sameGame(store.Result{ID: store.GameID(id), Mode: mode})); i >= 0 {
		return waiting[i], true
	}
	return store.Result{}, false
}
