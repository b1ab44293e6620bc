package handlers

import (
	"context"
	"errors"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/training"
	"numberbaseball/web/model/move"
	"numberbaseball/web/model/practice"
	"numberbaseball/web/model/record"
)

type runHandler struct{ runs training.Runs }

func (h runHandler) register(g routes) {
	g.GET(templates.RunPath, h.show, renewsPlayer)
	// A board that htmx keeps can only leave by a redirect.
	g.GET(templates.RunPath+"/over", func(c echo.Context) error { return redirect(c, templates.RunPath) })
	g.POST(templates.RunPath, h.start, costsPuzzle, needsPlayer)
	g.Frequent().POST(templates.RunPath+"/guess", h.move(h.runs.Answer), free, needsPlayer)
	g.POST(templates.RunPath+"/give-up", h.move(h.runs.Stop), free, needsPlayer)
}

func (h runHandler) show(c echo.Context) error {
	req := requestOf(c)
	run, err := h.runs.Latest(req.Context, req.Player())
	if err != nil {
		return refuseOnward(c, err, templates.ToPuzzles)
	}
	if run.Left > 0 {
		if asksForAnother(c, run) {
			req.Page.Notice = req.Page.T.Run.OwnFirst
		}
		return render(c, templates.BoardPage(req.Page, templates.RunBoard(req.Page, run)))
	}
	if hasField(c, "seed") {
		seed, err := readSeed(c)
		if err != nil {
			return refuseOnward(c, err, templates.ToPuzzles)
		}
		return render(c, templates.RunInvitation(req.Page, run, seed))
	}
	return render(c, templates.RunPage(req.Page, run))
}

func (h runHandler) start(c echo.Context) error {
	seed, err := readSeed(c)
	if err != nil {
		return refuseOnward(c, err, templates.ToPuzzles)
	}
	req := requestOf(c)
	if err := h.runs.Start(req.Context, req.Player(), seed); err != nil {
		return refuseOnward(c, err, templates.ToPuzzles)
	}
	if run, err := h.runs.Latest(req.Context, req.Player()); err == nil && asksForAnother(c, run) {
		return redirect(c, templates.RunLink(seed))
	}
	return redirect(c, templates.RunPath)
}

// asksForAnother reports whether the request names other puzzles than a run's.
func asksForAnother(c echo.Context, run practice.Run) bool {
	seed, err := practice.ParseSeed(c.FormValue("seed"))
	return err == nil && seed != run.Seed
}

func (h runHandler) move(apply func(context.Context, record.PlayerID, move.Move) (practice.Run, error)) echo.HandlerFunc {
	return func(c echo.Context) error {
		m, err := readMove(c, "guess")
		if err != nil {
			return err
		}
		req := requestOf(c)
		run, err := apply(req.Context, req.Player(), m)
		switch {
		case run.Left > 0 && errors.Is(err, move.ErrStaleGame):
			// What was typed was for another puzzle, so it is not kept.
			board := templates.RunBoard(req.Page, run)
			return refusal{cause: err, page: templates.BoardPage(req.Page, board), board: board}
		case run.Left > 0:
			return answerMove(c, m, templates.RunBoard(req.Page, run), err)
		case err == nil || errors.Is(err, training.ErrRunOver):
			return redirect(c, templates.RunPath)
		}
		return refuseOnward(c, err, templates.ToPuzzles)
	}
}
