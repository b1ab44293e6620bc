package web

import (
	"cmp"
	"net/http"
	"strconv"

	"numberbaseball/engine"
	"numberbaseball/templates"
	"numberbaseball/web/internal/session"
)

// hint gives the solo game's hints up to a step, by default the last.
func hint(v *visit) error {
	m, err := readMove(v, "")
	if err != nil {
		return err
	}
	asked := cmp.Or(v.field("step"), strconv.Itoa(session.LastHintStep))
	step, err := strconv.Atoi(asked)
	if err != nil || step < 1 || step > session.LastHintStep {
		return engine.SettingError{Name: "step", Value: asked}
	}
	board, err := cookieTable{solo{}}.update(v, m, func(play session.Play) (session.Play, error) {
		if play.Over() {
			return play, engine.ErrGameOver
		}
		play.Helped, play.HintStep = true, max(play.HintStep, step)
		// Asking first means that a busy coach does not mark the game as helped.
		hints, err := findHints(v, play)
		if err == nil {
			v.hints = hints
		}
		return play, err
	})
	if err != nil || !v.htmx() || !m.shows(len(board.Clues)) {
		return v.answer(m, board, err)
	}
	return v.show(templates.HintsReply(&v.page, board))
}

func findHints(v *visit, play session.Play) (*templates.Hints, error) {
	if v.hints != nil {
		return v.hints, nil
	}
	hints := &templates.Hints{Helped: play.Helped}
	if play.HintStep == 0 {
		return hints, nil
	}
	rules, clues := gameOf(play, 0)
	survey, err := v.coach.Survey(v.ctx, rules, clues)
	if err == nil && play.HintStep == session.LastHintStep {
		hints.Advice, err = v.coach.Advise(v.ctx, rules, clues)
	}
	if err != nil {
		return hints, err
	}
	hints.Step, hints.Candidates, hints.Facts = play.HintStep, len(survey.Candidates), survey.Facts
	return hints, nil
}

// coachEntry adds to a running solo game the hints asked for so far, and the warning if it is on.
func coachEntry(v *visit, play session.Play, board *templates.Board) {
	var err error
	if board.Entry.Hints, err = findHints(v, play); err != nil {
		_, v.page.Notice = explain(v.page.T, err) // the board goes on without them
	}
	if !v.settings.Warn {
		return
	}
	board.Entry.Check = "/check"
	if last := len(board.Clues) - 1; last > 0 {
		board.Entry.Warning = warning(v, board.Clues[:last], board.Clues[last].Guess)
	}
}

// checkGuess warns of a guess that is typed but not yet sent.
func checkGuess(v *visit) error {
	if held, err := v.jar.Plays(session.Solo()); err == nil {
		rules, clues := gameOf(held[0], 0)
		if code, err := rules.ParseCode(v.field("guess")); err == nil {
			if text := warning(v, clues, code); text != "" {
				return v.show(templates.WarningReply(text))
			}
		}
	}
	v.Response().Header().Set("Cache-Control", "no-store")
	return v.NoContent(http.StatusNoContent)
}

func warning(v *visit, clues []engine.Clue, code engine.Code) string {
	if row := engine.RuledOutBy(clues, code); row >= 0 {
		return v.page.T.Coach.CannotBe(code.String(), row+1)
	}
	return ""
}
