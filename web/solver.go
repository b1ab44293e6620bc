package web

import (
	"errors"

	"numberbaseball/engine"
	"numberbaseball/engine/solver"
	"numberbaseball/templates"
)

// readPosition reads the rules and clues in the URL. A refusal comes with all that was read before it.
func readPosition(v *visit) (position templates.Position, err error) {
	if position.Rules, err = v.rules(); err != nil {
		return position, err
	}
	position.Rules = position.Rules.Unlimited()
	position.Clues, err = position.Rules.ParseClues(v.field("clues"))
	return position, err
}

// advise adds the coach's advice to a position, or the rows that conflict.
func advise(v *visit, position *templates.Position) (err error) {
	position.Advice, err = v.coach.Advise(v.ctx, position.Rules, position.Clues)
	if conflict, ok := errors.AsType[solver.ConflictError](err); ok {
		position.Conflict = conflict.Rows
	}
	return err
}

func showSolver(v *visit) error {
	view := templates.Solver{Guess: v.field("guess"), Score: v.field("score")}
	var err error
	if view.Position, err = readPosition(v); err != nil {
		view.Text = v.field("clues")
		return refusal{cause: err, page: templates.SolverPage(&v.page, view)}
	}
	var refused error
	if view.Score != "" {
		var clue engine.Clue
		if clue, refused = readClue(view); refused == nil {
			return v.goTo(view.Path("/solver", append(view.Clues, clue)...))
		}
	}
	if err = advise(v, &view.Position); err == nil {
		survey, surveyErr := v.coach.Survey(v.ctx, view.Rules, view.Clues)
		view.Candidates, view.Grid, view.Facts, err = survey.Candidates, survey.Grid, survey.Facts, surveyErr
	}
	if refused != nil {
		err = refused
	}
	return v.showOrRefuse(templates.SolverPage(&v.page, view), err)
}

// readClue reads the clue that the form adds.
func readClue(view templates.Solver) (clue engine.Clue, err error) {
	if len(view.Clues) == engine.MaxClues {
		return clue, engine.ErrTooManyClues
	}
	if clue.Guess, err = view.Rules.ParseCode(view.Guess); err == nil {
		clue.Score, err = view.Rules.ParseScore(view.Score)
	}
	return clue, err
}
