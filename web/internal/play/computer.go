package play

import (
	"context"
	"math/rand/v2"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/solver"
	"numberbaseball/web/internal/coach"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/model/games"
	"numberbaseball/web/model/record"
)

const (
	playerSeat   = 0
	computerSeat = 1
)

// Computer is the duel against the computer.
type Computer struct {
	Recorder *Recorder
	Coach    *coach.Coach
	Now      func() time.Time
}

// Table returns the table of the duel.
func (c *Computer) Table() Table[games.Duel] {
	return Table[games.Duel]{mode: c, cookie: session.Computer(), recorder: c.Recorder, advance: c.advance}
}

// Start replaces the duel with a new one.
func (c *Computer) Start(ctx context.Context, v *session.Visitor, rules engine.Rules, opener int, level solver.Level) (*games.Duel, error) {
	game, secret, err := dealDuel(v, rules, opener)
	if err != nil {
		return nil, err
	}
	game.Level = level
	if game.Match, err = game.Match.SetSecret(computerSeat, secret); err != nil {
		return nil, err
	}
	return c.Table().start(ctx, v, game)
}

func (*Computer) pick(_ context.Context, _ *session.Visitor, held []games.Play) (games.Play, error) {
	return heldDuel(held, NoDuelError{})
}

func (c *Computer) advance(ctx context.Context, game games.Play, code engine.Code) (games.Play, error) {
	game, err := playCode(game, code)
	if err != nil || game.Match.Turn() != computerSeat {
		return game, err
	}
	answer, err := c.guess(ctx, game)
	if err != nil {
		return game, err
	}
	return playCode(game, answer)
}

// guess gives the computer only its own view of the duel, which lacks the player's secret.
func (c *Computer) guess(ctx context.Context, game games.Play) (engine.Code, error) {
	view := game.Match.View(computerSeat)
	clues := view.Seats[computerSeat].Clues
	// The seed makes a retried move get the same answer.
	random := rand.New(rand.NewPCG(uint64(game.ID), uint64(len(clues))))
	if game.Level == solver.LevelPerfect {
		if guess, urgent := solver.GoForHit(view.Rules, clues, view.Seats[playerSeat].Clues, random); urgent {
			return guess, nil
		}
	}
	return c.Coach.Opponent(ctx, view.Rules, clues, game.Level, random)
}

func (c *Computer) results(game games.Play) []record.Result {
	result := game.Result(record.ModeComputer, c.Now())
	result.Outcome = record.OutcomeOf(game.Match.State(playerSeat))
	result.Duel = &game.Match
	return []record.Result{result}
}

func (*Computer) describe(_ context.Context, _ *session.Visitor, state games.State) games.Duel {
	return games.Duel{State: state, Seat: playerSeat}
}
