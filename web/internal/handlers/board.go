package handlers

import (
	"context"
	"errors"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/play"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/model/move"
)

// readMove reads a move whose text is in the named field. Every move needs the player's cookies.
func readMove(c echo.Context, field string) (move.Move, error) {
	if !hasCookies(c) {
		return move.Move{}, errNoCookies
	}
	seen, err := strconv.Atoi(c.FormValue("seen"))
	if err != nil || seen < 0 {
		seen = move.Unseen
	}
	return move.Move{
		Typed: c.FormValue(field), Random: c.FormValue("random") != "", Name: c.FormValue("name"), NameRefusal: nameRefusal(c),
		Game: c.FormValue("game"), Seen: seen,
	}, nil
}

// answerGuess sends only the new row to a tab that lacks nothing else, and the whole board to any other.
func answerGuess(c echo.Context, m move.Move, board *templates.Board, err error) error {
	if err != nil || !isHTMX(c) || !board.Appends || !m.Shows(len(board.Clues)-1) {
		return answerMove(c, m, board, err)
	}
	if board.Version != 0 {
		c.Response().Header().Set("Board-Version", strconv.FormatInt(board.Version, 10))
	}
	return render(c, templates.RowReply(requestOf(c).Page, board))
}

// answerMove shows the board after a move. A refused move keeps what was typed.
func answerMove(c echo.Context, m move.Move, board *templates.Board, err error) error {
	switch {
	case err != nil && !errors.Is(err, move.ErrRetry):
		if board.Entry != nil {
			board.Entry.Typed = m.Typed
		}
		r := refusal{cause: err, page: templates.BoardPage(requestOf(c).Page, board)}
		if board.Entry == nil || errors.Is(err, play.ErrLostCookie) || m.MeantFor(board.Game) != nil || !m.Shows(len(board.Clues)) {
			r.board = board // the tab is behind
		}
		return r
	case isHTMX(c):
		return renderBoard(c, http.StatusOK, board)
	}
	return redirect(c, board.Head.Path)
}

// answerFunc replies to a move, given the board and the refusal that came of it.
type answerFunc func(echo.Context, move.Move, *templates.Board, error) error

// cookieBoard serves the page and the moves of a game that lives in a cookie. G is the mode's own type of game.
type cookieBoard[G any] struct {
	table func(echo.Context) (play.Table[G], error)
	view  func(echo.Context, *G) *templates.Board
}

// onlyTable is for a mode with one game a player, so that the path need not choose among several.
func onlyTable[G any](table play.Table[G]) func(echo.Context) (play.Table[G], error) {
	return func(echo.Context) (play.Table[G], error) { return table, nil }
}

func (b cookieBoard[G]) board(c echo.Context, game *G) *templates.Board {
	board := b.view(c, game)
	if board.Ending != nil {
		board.Ending.Feats = markOnce(c, board.Ending.Feats)
	}
	return board
}

// registerGame adds the moves of a game for one.
func (b cookieBoard[G]) registerGame(g routes) {
	g.Frequent().POST("/guess", b.move("guess", play.Table[G].Guess, answerGuess), paidInside)
	g.POST("/give-up", b.move("", play.Table[G].GiveUp, answerMove), paidInside)
}

// registerDuel adds the page and the moves of a duel.
func (b cookieBoard[G]) registerDuel(g routes) {
	g.GET("", b.show)
	g.POST("/secret", b.move("secret", play.Table[G].SetSecret, answerMove), paidInside)
	g.Frequent().POST("/guess", b.move("guess", play.Table[G].Guess, answerGuess), paidInside)
	g.POST("/resign", b.move("", play.Table[G].GiveUp, answerMove), paidInside)
}

func (b cookieBoard[G]) show(c echo.Context) error {
	table, err := b.table(c)
	if err != nil {
		return err
	}
	return b.showTable(c, table)
}

func (b cookieBoard[G]) showTable(c echo.Context, table play.Table[G]) error {
	req := requestOf(c)
	if req.leaveTurn == nil && len(c.Request().Header.Get(echo.HeaderCookie)) > longCookies {
		return inTurn(func(c echo.Context) error { return b.showTable(c, table) })(c)
	}
	if err := req.renewPlayer(); err != nil {
		return err
	}
	game, err := table.Show(req.Context, req.Visitor)
	if none, ok := errors.AsType[play.NoDuelError](err); ok && !none.Lost {
		return redirect(c, onwardFrom(req.Page, err).Path)
	}
	if game == nil {
		return err
	}
	if err != nil {
		_, req.Page.Notice = explain(req.Page.T, err)
	}
	return render(c, templates.BoardPage(req.Page, b.board(c, game)))
}

// move serves one of a table's moves, whose text is in the named field.
func (b cookieBoard[G]) move(
	field string, apply func(play.Table[G], context.Context, *session.Visitor, move.Move) (*G, error), answer answerFunc,
) echo.HandlerFunc {
	return func(c echo.Context) error {
		m, err := readMove(c, field)
		if err != nil {
			return err
		}
		table, err := b.table(c)
		if err != nil {
			return err
		}
		req := requestOf(c)
		game, err := apply(table, req.Context, req.Visitor, m)
		if game == nil {
			return err
		}
		return answer(c, m, b.board(c, game), err)
	}
}

// started shows the board of a game that has just begun.
func (b cookieBoard[G]) started(c echo.Context, game *G, err error) error {
	if err != nil {
		return err
	}
	return answerMove(c, move.Move{}, b.board(c, game), nil)
}

// readTab reads which game a tab was showing when it asked for a new one, and whether that had any guesses.
func readTab(c echo.Context) move.Move {
	tab := move.Move{Game: c.FormValue("game"), Seen: move.Unseen}
	if c.FormValue("seen") == "0" {
		tab.Seen = 0
	}
	return tab
}

// showBoard sends a board to htmx, and its whole page to anyone else.
func showBoard(c echo.Context, status int, board *templates.Board) error {
	if isHTMX(c) {
		return renderBoard(c, status, board)
	}
	return renderStatus(c, status, templates.BoardPage(requestOf(c).Page, board))
}

func readOpener(c echo.Context) int {
	if c.FormValue("opener") == "1" {
		return 1
	}
	return 0
}
