package play

import (
	"context"
	"errors"
	"slices"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/model/games"
	"numberbaseball/web/model/move"
	"numberbaseball/web/model/record"
)

// ErrLostCookie means that a game's cookie is damaged or gone. It comes with a fresh game.
var ErrLostCookie = errors.New("the game's cookie is damaged or gone")

// A mode is what sets one way to play apart. G is its [games.State], with what it adds.
type mode[G any] interface {
	// pick returns the game that the request is about: one that the cookie holds, or a new one.
	pick(ctx context.Context, v *session.Visitor, held []games.Play) (games.Play, error)
	// results is what a finished game adds to the record, if anything.
	results(game games.Play) []record.Result
	describe(ctx context.Context, v *session.Visitor, state games.State) G
}

// Table plays one mode from its cookie. Its methods return the game after the move.
// A refusal comes with the game as it stands, or with nil when there is none to show.
type Table[G any] struct {
	mode     mode[G]
	cookie   session.Cookie
	recorder *Recorder
	unique   bool // no game can be dealt again, so a move needs its own in the cookie

	// prepare, which is optional, sees every move before it is played, giving up included.
	prepare func(games.Play, move.Move) (games.Play, error)
	// advance, which is optional, plays a guess or a secret in a mode that answers it with a move of its own.
	advance func(context.Context, games.Play, engine.Code) (games.Play, error)
}

func (t Table[G]) play(ctx context.Context, game games.Play, code engine.Code) (games.Play, error) {
	if t.advance == nil {
		return playCode(game, code)
	}
	return t.advance(ctx, game, code)
}

// open reads the cookie and picks the game. With ErrLostCookie, the game is a fresh one.
func (t Table[G]) open(ctx context.Context, v *session.Visitor) (game games.Play, held []games.Play, err error) {
	held, err = v.Plays(t.cookie)
	damaged := errors.Is(err, session.ErrDamaged)
	game, err = t.mode.pick(ctx, v, held)
	if none, ok := errors.AsType[NoDuelError](err); ok {
		none.Lost = damaged
		return game, nil, none
	}
	if damaged && err == nil {
		err = ErrLostCookie
	}
	return game, held, err
}

// Show returns the game without a move. It never rewrites a cookie that holds
// a game, because a slow reply could then roll that game back.
func (t Table[G]) Show(ctx context.Context, v *session.Visitor) (*G, error) {
	game, held, err := t.open(ctx, v)
	if err != nil && !errors.Is(err, ErrLostCookie) {
		return nil, err
	}
	if len(held) == 0 {
		if err := v.Keep(t.cookie, game, nil); err != nil {
			return nil, err
		}
	}
	state := stateAmong(game, held, len(v.Waiting()) > 0)
	state.Feats = t.earlierBest(ctx, v, state)
	return new(t.mode.describe(ctx, v, state)), err
}

// update is the one way in which a game in a cookie changes: load, play, save, record.
func (t Table[G]) update(ctx context.Context, v *session.Visitor, m move.Move, change func(games.Play) (games.Play, error)) (*games.State, error) {
	game, held, err := t.open(ctx, v)
	switch {
	case errors.Is(err, ErrLostCookie), err == nil && t.unique && len(held) == 0:
		if err := v.Keep(t.cookie, game, nil); err != nil {
			return nil, err
		}
		return new(stateOf(game, false)), ErrLostCookie
	case err != nil:
		return nil, err
	}
	next := game
	if err = checkTab(m, game, held); err == nil && t.prepare != nil {
		next, err = t.prepare(game, m)
	}
	if err == nil {
		next, err = change(next)
	}
	if err != nil {
		return new(stateAmong(game, held, false)), err
	}
	var results []record.Result
	if next.Over() && !game.Over() {
		results = t.mode.results(next)
	}
	return t.save(ctx, v, next, held, results)
}

// checkTab refuses a move from a tab that shows another game, or rows that the cookie no longer has.
func checkTab(m move.Move, game games.Play, held []games.Play) error {
	if err := m.MeantFor(label(game, seatOf(m, game))); err != nil {
		return err
	}
	if _, kept := heldGame(held, game.ID); !kept && !game.Over() && m.Seen > 0 {
		return ErrLostCookie
	}
	return nil
}

func (t Table[G]) save(ctx context.Context, v *session.Visitor, game games.Play, others []games.Play, results []record.Result) (*games.State, error) {
	// Nothing may be saved under an id that was erased from another browser.
	if len(results)+len(v.Waiting()) > 0 && t.recorder.FollowErasure(ctx, v) {
		others = nil
	}
	if err := v.Keep(t.cookie, game, byValue(others)); err != nil {
		return nil, err
	}
	saved, err := t.recorder.record(ctx, v, game.Game, results)
	state := stateAmong(game, others, saved.refusal != nil)
	for _, win := range saved.bests {
		if slices.ContainsFunc(results, win.SameGame) {
			state.Feats = append(state.Feats, games.BestFeat(win))
		}
	}
	return &state, err
}

// start replaces the mode's game with a new one.
func (t Table[G]) start(ctx context.Context, v *session.Visitor, game games.Play) (*G, error) {
	if _, err := v.EnsurePlayer(); err != nil {
		return nil, err
	}
	state, err := t.save(ctx, v, game, nil, nil)
	if err != nil {
		return nil, err
	}
	return new(t.mode.describe(ctx, v, *state)), nil
}

// apply changes the game, and has its mode describe the result.
func (t Table[G]) apply(ctx context.Context, v *session.Visitor, m move.Move, change func(games.Play) (games.Play, error)) (*G, error) {
	state, err := t.update(ctx, v, m, change)
	if state == nil {
		return nil, err
	}
	return new(t.mode.describe(ctx, v, *state)), err
}

// Guess plays an attempt.
func (t Table[G]) Guess(ctx context.Context, v *session.Visitor, m move.Move) (*G, error) {
	return t.apply(ctx, v, m, func(game games.Play) (games.Play, error) {
		seat := seatOf(m, game)
		code, err := m.Code(cluesOf(game, seat))
		switch {
		case err != nil:
			return game, err
		case awaitsSecret(game):
			return game, match.ErrNotStarted
		case seat != actingSeat(game) && !game.Over():
			return game, match.ErrOutOfTurn
		}
		return t.play(ctx, game, code)
	})
}

// SetSecret hides a duellist's secret.
func (t Table[G]) SetSecret(ctx context.Context, v *session.Visitor, m move.Move) (*G, error) {
	return t.apply(ctx, v, m, func(game games.Play) (games.Play, error) {
		seat := seatOf(m, game)
		secret, err := m.Secret(game.Match.Rules(), v.Random)
		own := game.Match.View(seat).OwnSecret
		switch {
		case err != nil:
			return game, err
		case own == secret || m.Random && !own.IsZero():
			return game, move.ErrRetry
		case !own.IsZero() || seat != actingSeat(game):
			return game, match.ErrSecretSet
		}
		return t.play(ctx, game, secret)
	})
}

// GiveUp ends a game for one as a loss, or resigns a duel.
func (t Table[G]) GiveUp(ctx context.Context, v *session.Visitor, m move.Move) (*G, error) {
	return t.apply(ctx, v, m, func(game games.Play) (_ games.Play, err error) {
		switch {
		case game.Over(): // sent twice
		case game.Match.IsZero():
			game.Game, err = game.Game.GiveUp()
		default:
			game.Match, err = game.Match.Resign(seatOf(m, game))
		}
		return game, err
	})
}
