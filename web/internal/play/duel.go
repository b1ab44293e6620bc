package play

import (
	"context"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/model/games"
	"numberbaseball/web/model/move"
)

// NoDuelError refuses a duel's page or move when the cookie holds none.
type NoDuelError struct {
	OnePhone bool // as opposed to against the computer
	Lost     bool // there was one, in a cookie that cannot be read
}

func (NoDuelError) Error() string { return "no duel in progress" }

func heldDuel(held []games.Play, none NoDuelError) (games.Play, error) {
	if len(held) == 0 {
		return games.Play{}, none
	}
	return held[0], nil
}

// DuelUnderWay reports whether starting a duel would abandon one.
func (t Table[G]) DuelUnderWay(v *session.Visitor) bool {
	held, err := v.Plays(t.cookie)
	return err == nil && held[0].Match.Phase() == match.Running
}

// dealDuel starts a duel. It also draws a secret, for a seat that needs one.
func dealDuel(v *session.Visitor, rules engine.Rules, opener int) (game games.Play, secret engine.Code, err error) {
	if game.ID, secret, err = deal(rules, v.Random); err == nil {
		game.Match, err = match.NewDuel(rules, opener)
	}
	return game, secret, err
}

// Unseen returns the duel under way if the tab that asks for a new one has seen none, or else nil.
func (t Table[G]) Unseen(ctx context.Context, v *session.Visitor, tab move.Move) *G {
	held, err := v.Plays(t.cookie)
	if err != nil || tab.Seen != 0 || !t.DuelUnderWay(v) {
		return nil
	}
	return new(t.mode.describe(ctx, v, stateOf(held[0], false)))
}
