package handlers

import (
	"cmp"
	"context"
	"errors"

	"github.com/labstack/echo/v4"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/engine/solver"
	"numberbaseball/templates"
	"numberbaseball/web/internal/coach"
)

type solverHandler struct{ coach *coach.Coach }

func (h solverHandler) register(g routes) { g.GET("/solver", h.show) }

func (h solverHandler) show(c echo.Context) error {
	req := requestOf(c)
	view := templates.Solver{Guess: c.FormValue("guess"), Score: c.FormValue("score")}
	var err error
	if view.Position, err = readPosition(c); err != nil {
		view.Refuse(c.FormValue("clues"), err)
		return refusal{cause: err, page: templates.SolverPage(req.Page, view)}
	}
	var refused error
	if view.Score != "" {
		var clue engine.Clue
		if clue, refused = readClue(view.Position, view.Guess, view.Score); refused == nil {
			return redirect(c, view.Path("/solver", append(view.Clues, clue)...))
		}
	}
	if err = advise(req.Context, h.coach, &view.Position); err == nil {
		view.Reasoning, err = h.coach.Explain(req.Context, view.Rules, view.Clues, deduce.Options{})
	}
	return renderOrRefuse(c, templates.SolverPage(req.Page, view), cmp.Or(refused, err))
}

// readPosition reads the rules and clues in the URL. A refusal comes with all that was read before it.
func readPosition(c echo.Context) (position templates.Position, err error) {
	if position.Rules, err = readRules(c); err != nil {
		return position, err
	}
	position.Rules = position.Rules.Unlimited()
	position.Clues, err = position.Rules.ParseClues(c.FormValue("clues"))
	return position, err
}

// readClue reads the clue that the form adds to a position.
func readClue(position templates.Position, guess, score string) (clue engine.Clue, err error) {
	if len(position.Clues) == engine.MaxClues {
		return clue, engine.ErrTooManyClues
	}
	if clue.Guess, err = position.Rules.ParseCode(guess); err == nil {
		clue.Score, err = position.Rules.ParseScore(score)
	}
	return clue, err
}

// advise adds the coach's advice to a position, or the rows that conflict.
func advise(ctx context.Context, c *coach.Coach, position *templates.Position) (err error) {
	position.Advice, err = c.Advise(ctx, position.Rules, position.Clues)
	if conflict, ok := errors.AsType[solver.ConflictError](err); ok {
		position.Conflict = conflict.Rows
	}
	return err
}
