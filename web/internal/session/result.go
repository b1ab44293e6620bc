package session

import (
	"time"

	"numberbaseball/web/internal/store"
)

// Result returns a finished play as the record keeps it. In a duel it is the first seat's.
func (p Play) Result(mode store.Mode, finished time.Time) store.Result {
	game := p.Game
	if !p.Match.IsZero() {
		game = p.Match.Game(0)
	}
	result := store.NewResult(store.GameID(p.ID), mode, game, finished)
	result.Helped, result.OnDay, result.Name = p.Helped, p.OnDay, p.Name
	return named(result)
}

// named fills in the daily or the challenge that a result's id stands for.
func named(r store.Result) store.Result {
	if r.Mode == store.ModeDaily {
		r.Daily = int(r.ID)
	}
	if r.Mode == store.ModeChallenge {
		r.Challenge = store.ChallengeID(r.ID)
	}
	return r
}
