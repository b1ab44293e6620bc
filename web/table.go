package web

import (
	"errors"
	"net/http"
	"strconv"

	"numberbaseball/engine"
	"numberbaseball/templates"
)

// A table is where a game is kept between moves: the player's cookie, or a room.
// Each move loads the game, plays and saves it, and returns the board after it.
// A refusal comes with the board as it stands, when there is one to show.
type table interface {
	guess(*visit, move) (*templates.Board, error)
	setSecret(*visit, move) (*templates.Board, error)
	giveUp(*visit, move) (*templates.Board, error)
}

// A move is what a form on a board sends.
type move struct {
	typed  string
	random bool   // in place of a typed secret
	game   string // the game that the tab shows; empty if it does not say
	seen   int    // the rows that the tab shows, or unseen
}

const unseen = -1

var (
	errNoCookies = errors.New("the browser sent no cookie")
	errStaleGame = errors.New("the move was meant for another game")
	errRetry     = errors.New("the guess has been played already")
)

// readMove reads a move whose text is in the named field. Every move needs the player's cookies.
func readMove(v *visit, field string) (move, error) {
	if !v.hasCookies() {
		return move{}, errNoCookies
	}
	seen, err := strconv.Atoi(v.field("seen"))
	if err != nil || seen < 0 {
		seen = unseen
	}
	return move{typed: v.field(field), random: v.field("random") != "", game: v.field("game"), seen: seen}, nil
}

// shows reports whether the move's tab shows this many rows, as one that does not say is taken to.
func (m move) shows(rows int) bool { return m.seen == unseen || m.seen == rows }

// meantFor refuses a move from a tab that shows another game.
func (m move) meantFor(game string) error {
	if m.game != "" && m.game != game {
		return errStaleGame
	}
	return nil
}

// code reads the guess of a player who has these clues. The latest guess,
// sent again from a tab that never got its answer, is errRetry.
func (m move) code(rules engine.Rules, clues []engine.Clue) (engine.Code, error) {
	code, err := rules.ParseCode(m.typed)
	if last := len(clues) - 1; err == nil && last >= 0 && m.seen == last && clues[last].Guess == code {
		return code, errRetry
	}
	return code, err
}

// secret reads the secret that a duellist typed, or draws the random one they asked for.
func (m move) secret(v *visit, rules engine.Rules) (engine.Code, error) {
	if m.random {
		return rules.Random(v.random)
	}
	return rules.ParseCode(m.typed)
}

// guessHandler serves every mode; only the table differs.
func guessHandler(t table) handler {
	return func(v *visit) error {
		m, err := readMove(v, "guess")
		if err != nil {
			return err
		}
		board, err := t.guess(v, m)
		// A row will do for a tab that lacks nothing else.
		if err == nil && v.htmx() && board.Appends && m.shows(len(board.Clues)-1) {
			if board.Version != 0 {
				v.Response().Header().Set("Board-Version", strconv.FormatInt(board.Version, 10))
			}
			return v.show(templates.RowReply(&v.page, board))
		}
		return v.answer(m, board, err)
	}
}

// moveHandler serves any other move, whose text is in the named field.
func moveHandler(field string, play func(*visit, move) (*templates.Board, error)) handler {
	return func(v *visit) error {
		m, err := readMove(v, field)
		if err != nil {
			return err
		}
		board, err := play(v, m)
		return v.answer(m, board, err)
	}
}

// answer shows the board after a move, or has the move's refusal shown on it.
func (v *visit) answer(m move, board *templates.Board, err error) error {
	switch {
	case board == nil:
		return err
	case err != nil && !errors.Is(err, errRetry):
		if board.Entry != nil {
			board.Entry.Typed = m.typed
		}
		r := refusal{cause: err, page: templates.BoardPage(&v.page, board)}
		if board.Entry == nil || errors.Is(err, errLostCookie) || m.meantFor(board.Game) != nil || !m.shows(len(board.Clues)) {
			r.board = board // the tab is behind
		}
		return r
	case v.htmx():
		return v.renderBoard(http.StatusOK, board)
	}
	return v.goTo(board.Head.Path)
}
