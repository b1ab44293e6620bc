package play

import (
	"context"

	"numberbaseball/engine"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/model/games"
	"numberbaseball/web/model/record"
)

// Pairs is the duel for two on one phone. It goes in nobody's record.
type Pairs struct {
	Recorder *Recorder // for results of other modes that are waiting
}

// Table returns the table of the duel.
func (p *Pairs) Table() Table[games.Duel] {
	return Table[games.Duel]{mode: p, cookie: session.Pair(), recorder: p.Recorder}
}

// Start replaces the duel with a new one.
func (p *Pairs) Start(ctx context.Context, v *session.Visitor, rules engine.Rules, opener int) (*games.Duel, error) {
	game, _, err := dealDuel(v, rules, opener)
	if err != nil {
		return nil, err
	}
	game.OnePhone = true
	return p.Table().start(ctx, v, game)
}

func (*Pairs) pick(_ context.Context, _ *session.Visitor, held []games.Play) (games.Play, error) {
	return heldDuel(held, NoDuelError{OnePhone: true})
}

func (*Pairs) results(games.Play) []record.Result { return nil }

func (*Pairs) describe(_ context.Context, _ *session.Visitor, state games.State) games.Duel {
	return games.Duel{State: state, Seat: actingSeat(state.Play)}
}
