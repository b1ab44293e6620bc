package play

import (
	"context"

	"numberbaseball/web/internal/move"
	"numberbaseball/web/internal/session"
)

// Unseen returns the duel under way if the tab that asks for a new one has seen none, or else nil.
func (t Table[G]) Unseen(ctx context.Context, v *session.Visitor, tab move.Move) *G {
	held, err := v.Plays(t.cookie)
	if err != nil || tab.Seen != 0 || !duelUnderWay(v, t.cookie) {
		return nil
	}
	return new(t.mode.describe(ctx, v, stateOf(held[0], false)))
}
