package web

import (
	"context"
	"slices"
	"time"

	"numberbaseball/engine"
	"numberbaseball/web/internal/record"
	"numberbaseball/web/internal/session"
)

// How long a move waits for the database. One that ends no game hardly does.
const (
	savePatience  = time.Second
	retryPatience = 50 * time.Millisecond
)

// record saves new results after any that were waiting. What the database
// will not take waits in a cookie, so that no game depends on it.
// beside is the game whose cookie the same reply sets.
func (v *visit) record(beside engine.Game, results ...record.Result) error {
	patience := savePatience
	if len(results) == 0 {
		patience = retryPatience
	}
	return v.saveResults(patience, beside, results)
}

func (v *visit) saveResults(patience time.Duration, beside engine.Game, fresh []record.Result) error {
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

func sameGame(result record.Result) func(record.Result) bool {
	return func(other record.Result) bool { return other.ID == result.ID && other.Mode == result.Mode }
}

// firstPlay holds a daily or a challenge to one play: if the player has finished it, in the record
// or waiting for it, that game stands in place of the one in hand.
func (v *visit) firstPlay(play session.Play, mode record.Mode, stored record.Result, storedErr error) (session.Play, error) {
	if storedErr != nil { // not there, or not to be had just now
		waiting := v.jar.Waiting()
		i := slices.IndexFunc(waiting, sameGame(record.Result{ID: record.GameID(play.ID), Mode: mode}))
		if i < 0 {
			return play, nil
		}
		stored = waiting[i]
	}
	switch {
	case !stored.Game.IsZero():
		return session.Play{ID: uint64(stored.ID), Game: stored.Game, OnDay: stored.OnDay}, nil
	case play.Over():
		return play, nil
	}
	return play, errPlayed
}
