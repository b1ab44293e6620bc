package web

import (
	"errors"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/templates"
	"numberbaseball/web/internal/record"
	"numberbaseball/web/internal/session"
)

// A mode is a way to play whose game lives in the player's cookie.
type mode interface {
	cookie() session.Cookie
	// pick returns the play that the request is about: one that the cookie holds, or a new one.
	pick(v *visit, held []session.Play) (session.Play, error)
	// play returns the play after a guess or a duellist's secret, and after whatever answers it.
	play(v *visit, play session.Play, code engine.Code) (session.Play, error)
	board(v *visit, play session.Play) *templates.Board
	// result is what a finished play adds to the record, if anything.
	result(v *visit, play session.Play) []record.Result
}

// cookieTable plays a mode from its cookie.
type cookieTable struct{ mode mode }

var errLostCookie = errors.New("the game's cookie is damaged or gone")

// open reads the cookie and picks the play. With errLostCookie, the play is a fresh one.
func (t cookieTable) open(v *visit) (play session.Play, held []session.Play, err error) {
	held, err = v.jar.Plays(t.mode.cookie())
	lost := errors.Is(err, session.ErrDamaged)
	if play, err = t.mode.pick(v, held); lost && err == nil {
		err = errLostCookie
	} else if none, ok := errors.AsType[noDuelError](err); ok {
		none.lost = lost
		return play, nil, none
	}
	// With no game in the cookie there is none to roll back, so even a GET may write it.
	if len(held) == 0 && (errors.Is(err, errLostCookie) || err == nil && !v.posted()) {
		if keepErr := v.jar.Keep(t.mode.cookie(), play, nil); keepErr != nil {
			return play, nil, keepErr
		}
	}
	return play, held, err
}

// show serves the mode's page. It never rewrites a running game's cookie, which a slow reply could roll back.
func (t cookieTable) show(v *visit) error {
	if err := v.welcome(); err != nil {
		return err
	}
	play, _, err := t.open(v)
	if errors.Is(err, errLostCookie) {
		v.page.Notice = v.page.T.Board.LostCookie
	} else if none, ok := errors.AsType[noDuelError](err); ok && !none.lost {
		return v.goTo(none.start)
	} else if err != nil {
		return err
	}
	v.behind = len(v.jar.Waiting()) > 0
	return v.show(templates.BoardPage(&v.page, t.board(v, play)))
}

// update is the one way in which a play in a cookie changes: load, play, save, record.
func (t cookieTable) update(v *visit, m move, change func(session.Play) (session.Play, error)) (*templates.Board, error) {
	play, held, err := t.open(v)
	if err != nil && !errors.Is(err, errLostCookie) {
		return nil, err
	}
	if err == nil {
		err = m.meantFor(gameName(play, m.seat(play)))
	}
	if _, kept := heldPlay(held, play.ID); err == nil && !kept && !play.Over() && m.seen > 0 {
		err = errLostCookie // the tab shows rows that the cookie no longer has
	}
	if err == nil {
		var next session.Play
		if next, err = change(play); err == nil {
			err = t.save(v, next, !play.Over() && next.Over(), held)
			play = next
		}
	}
	return t.board(v, play), err
}

func (t cookieTable) save(v *visit, play session.Play, finished bool, held []session.Play) error {
	if err := v.jar.Keep(t.mode.cookie(), play, held); err != nil {
		return err
	}
	var results []record.Result
	if finished {
		results = t.mode.result(v, play)
	}
	return v.record(play.Game, results...)
}

// start replaces the mode's play with a new one.
func (t cookieTable) start(v *visit, play session.Play) error {
	if _, err := v.enrol(); err != nil {
		return err
	}
	if err := t.save(v, play, false, nil); err != nil {
		return err
	}
	return v.answer(move{}, t.board(v, play), nil)
}

func (t cookieTable) board(v *visit, play session.Play) *templates.Board {
	board := t.mode.board(v, play)
	board.Game = gameName(play, actingSeat(play))
	if board.Ending != nil && v.behind {
		board.Ending.Detail = v.page.T.Record.Behind
	}
	return board
}

func (t cookieTable) guess(v *visit, m move) (*templates.Board, error) {
	return t.update(v, m, func(play session.Play) (session.Play, error) {
		code, err := m.code(gameOf(play, m.seat(play)))
		switch {
		case err != nil:
			return play, err
		case awaitsSecret(play):
			return play, match.ErrNotStarted
		case m.seat(play) != actingSeat(play) && !play.Over():
			return play, match.ErrOutOfTurn
		}
		return t.mode.play(v, play, code)
	})
}

func (t cookieTable) setSecret(v *visit, m move) (*templates.Board, error) {
	return t.update(v, m, func(play session.Play) (session.Play, error) {
		secret, err := m.secret(v, play.Match.Rules())
		own := play.Match.View(m.seat(play)).OwnSecret
		switch {
		case err != nil:
			return play, err
		case own == secret || m.random && !own.IsZero():
			return play, errRetry
		case !own.IsZero() || m.seat(play) != actingSeat(play):
			return play, match.ErrSecretSet
		}
		return t.mode.play(v, play, secret)
	})
}

func (t cookieTable) giveUp(v *visit, m move) (*templates.Board, error) {
	return t.update(v, m, func(play session.Play) (_ session.Play, err error) {
		switch {
		case play.Over(): // sent twice
		case play.Match.IsZero():
			play.Game, err = play.Game.GiveUp()
		default:
			play.Match, err = play.Match.Resign(m.seat(play))
		}
		return play, err
	})
}
