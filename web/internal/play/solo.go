package play

import (
	"context"
	"errors"
	"strconv"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/solver"
	"numberbaseball/web/internal/coach"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/model/games"
	"numberbaseball/web/model/move"
	"numberbaseball/web/model/record"
)

var (
	// ErrNoReview refuses the review of a solo game that is not over.
	ErrNoReview = errors.New("no finished game to review")
	// ErrNotRecorded refuses the review of an earlier game whose guesses the record does not hold.
	ErrNotRecorded = errors.New("the game is not in the record")
	// ErrUnseenGame holds back a new game that would wipe one which its tab does not show.
	ErrUnseenGame = errors.New("another game is under way")
)

// Solos is the plain game, on a random secret or an evasive one.
type Solos struct {
	Recorder *Recorder
	Coach    *coach.Coach
	Now      func() time.Time
}

// Table returns the table of the solo game.
func (s *Solos) Table() Table[games.Solo] {
	return Table[games.Solo]{mode: s, cookie: session.Solo(), recorder: s.Recorder, unique: true, advance: advanceSolo}
}

// Start replaces the solo game with a new one. If the tab that asks has not seen
// that a game is under way, that game comes back with [ErrUnseenGame] instead.
func (s *Solos) Start(ctx context.Context, v *session.Visitor, m move.Move, rules engine.Rules, evasive bool) (*games.Solo, error) {
	if held, err := v.Plays(session.Solo()); err == nil && held[0].UnderWay() {
		if state := stateOf(held[0], false); m.MeantFor(state.Label) != nil || m.Seen == 0 {
			return &games.Solo{State: state}, ErrUnseenGame
		}
	}
	game, err := dealSolo(v, rules)
	if err != nil {
		return nil, err
	}
	game.Evasive = evasive
	return s.Table().start(ctx, v, game)
}

// Finished returns the solo game once it is over, or [ErrNoReview]. Shown,
// which is optional, is the label of a game that a later one may have replaced.
func (s *Solos) Finished(ctx context.Context, v *session.Visitor, shown string) (games.Play, error) {
	held, err := v.Plays(session.Solo())
	if shown != "" && (err != nil || label(held[0], 0) != shown) {
		return s.recorded(ctx, v, shown)
	}
	if err != nil || !held[0].Over() {
		return games.Play{}, ErrNoReview
	}
	return held[0], nil
}

// recorded finds a solo game in the player's record by its label.
func (s *Solos) recorded(ctx context.Context, v *session.Visitor, shown string) (games.Play, error) {
	id, err := strconv.ParseUint(shown, 36, 64)
	if err != nil {
		return games.Play{}, ErrNotRecorded
	}
	for _, mode := range []record.Mode{record.ModeSolo, record.ModeEvasive} {
		if result, _ := findResult(ctx, s.Recorder.Store, v, mode, record.GameID(id)); !result.Game.IsZero() {
			return games.Play{ID: result.ID, Game: result.Game, Helped: result.Helped, Evasive: mode == record.ModeEvasive}, nil
		}
	}
	return games.Play{}, ErrNotRecorded
}

// RuledOut reads a guess that is typed but not yet sent, and returns the first row that rules it out, or -1.
func (*Solos) RuledOut(v *session.Visitor, typed string) (guess engine.Code, row int) {
	held, err := v.Plays(session.Solo())
	if err != nil {
		return guess, -1
	}
	if guess, err = held[0].Game.Rules().ParseCode(typed); err != nil {
		return guess, -1
	}
	return guess, engine.RuledOutBy(held[0].Game.Clues(), guess)
}

func dealSolo(v *session.Visitor, rules engine.Rules) (games.Play, error) {
	id, secret, err := deal(rules, v.Random)
	if err != nil {
		return games.Play{}, err
	}
	game, err := engine.NewSoloGame(rules, secret)
	return games.Play{ID: id, Game: game}, err
}

func (*Solos) pick(_ context.Context, v *session.Visitor, held []games.Play) (games.Play, error) {
	if len(held) > 0 {
		return held[0], nil
	}
	return dealSolo(v, engine.Rules{})
}

// advanceSolo lets an evasive secret move first, and puts the hints away.
func advanceSolo(_ context.Context, solo games.Play, code engine.Code) (_ games.Play, err error) {
	if game := solo.Game; solo.Evasive && !game.Over() {
		if solo.Game, err = game.WithSecret(solver.Evade(game.Rules(), game.Clues(), code)); err != nil {
			return solo, err
		}
	}
	return playCode(closeHints(solo), code)
}

func (s *Solos) results(game games.Play) []record.Result {
	if game.Evasive {
		return []record.Result{game.Result(record.ModeEvasive, s.Now())}
	}
	return []record.Result{game.Result(record.ModeSolo, s.Now())}
}

func (s *Solos) describe(ctx context.Context, _ *session.Visitor, state games.State) games.Solo {
	solo := games.Solo{State: state}
	if !state.Over() {
		solo.Hints, solo.HintsErr = s.hints(ctx, state.Play)
	}
	return solo
}
