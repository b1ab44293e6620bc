package handlers

import (
	"cmp"
	"strconv"

	"github.com/labstack/echo/v4"

	"numberbaseball/engine"
	"numberbaseball/templates"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/model/games"
	"numberbaseball/web/model/move"
)

// show is the solo board, with the hint panel open if a plain form has just asked for a hint.
func (h soloHandler) show(c echo.Context) error {
	board := h.board()
	if requestOf(c).Visitor.TakeHintPanel() {
		board.view = func(c echo.Context, solo *games.Solo) *templates.Board {
			return withPanel(soloBoard(c, solo), solo.Hints.Step > 0)
		}
	}
	return board.show(c)
}

func (h soloHandler) hint(c echo.Context) error {
	m, err := readMove(c, "")
	if err != nil {
		return err
	}
	solo, err := h.askCoach(c, m)
	if solo == nil {
		return err
	}
	req := requestOf(c)
	board := withPanel(soloBoard(c, solo), err == nil)
	switch {
	case err != nil:
	case isHTMX(c) && board.Entry != nil && m.Shows(len(board.Clues)):
		return render(c, templates.HintsReply(req.Page, board))
	case !isHTMX(c) && solo.Hints.Memo != nil: // the server keeps no memo, so no GET could show this
		return render(c, templates.BoardPage(req.Page, board))
	case !isHTMX(c):
		req.Visitor.AskForHintPanel()
	}
	return answerMove(c, m, board, err)
}

// askCoach checks a memo, goes on to the next deduction, or gives the hints up to a step, by default the last.
func (h soloHandler) askCoach(c echo.Context, m move.Move) (*games.Solo, error) {
	req := requestOf(c)
	if hasField(c, "memo") {
		return h.solos.CheckMemo(req.Context, req.Visitor, m, c.FormValue("memo"))
	}
	if after := c.FormValue("after"); after != "" {
		told, err := strconv.Atoi(after)
		if err != nil {
			return nil, engine.SettingError{Name: "after", Value: after}
		}
		return h.solos.NextHint(req.Context, req.Visitor, m, told)
	}
	asked := cmp.Or(c.FormValue("step"), strconv.Itoa(session.LastHintStep))
	step, err := strconv.Atoi(asked)
	if err != nil || step < 1 || step > session.LastHintStep {
		return nil, engine.SettingError{Name: "step", Value: asked}
	}
	return h.solos.Hint(req.Context, req.Visitor, m, step)
}

func withPanel(board *templates.Board, open bool) *templates.Board {
	if board.Entry != nil {
		board.Entry.HintsOpen = open
	}
	return board
}
