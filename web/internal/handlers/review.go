package handlers

import (
	"context"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"numberbaseball/engine"
	"numberbaseball/templates"
	"numberbaseball/web/internal/coach"
	"numberbaseball/web/internal/play"
	"numberbaseball/web/model/critique"
)

type reviewHandler struct {
	solos *play.Solos
	coach *coach.Coach
}

func (h reviewHandler) register(g routes) {
	g.Heavy().GET("/review", h.findSolo)
	g.Heavy().GET("/review/:game", h.show)
	g.GET("/retry", h.retry)
	g.GET("/stats/progress", h.progress)
}

// findSolo leads to the review of the solo game, once it is over.
func (h reviewHandler) findSolo(c echo.Context) error {
	req := requestOf(c)
	game, err := h.solos.Finished(req.Context, req.Visitor, c.FormValue("game"))
	if err != nil {
		return err
	}
	return redirect(c, templates.SoloReviewPath(game.Game, game.Help()))
}

func (h reviewHandler) show(c echo.Context) error {
	game, help, err := critique.ParseLink(c.Param("game"))
	if err != nil {
		return err
	}
	req := requestOf(c)
	review, err := h.coach.Critique(req.Context, game, help)
	if err != nil {
		return err
	}
	return render(c, templates.ReviewPage(req.Page, review))
}

// retry weighs another guess in a position of a review, beside the one that was played.
func (h reviewHandler) retry(c echo.Context) error {
	rules, err := readRules(c)
	if err != nil {
		return err
	}
	view := templates.Retry{Position: templates.Position{Rules: rules}, Typed: c.FormValue("guess"), Urgent: c.FormValue("urgent") == "true"}
	if view.Clues, err = rules.ParseClues(c.FormValue("clues")); err != nil {
		return err
	}
	if view.Played, err = rules.ParseCode(c.FormValue("played")); err != nil {
		return err
	}
	req := requestOf(c)
	status := http.StatusOK
	if view.Moves, err = h.compare(req.Context, view); err != nil {
		status, req.Page.Notice = explain(req.Page.T, err)
	}
	if isHTMX(c) {
		return renderStatus(c, status, templates.RetryReply(req.Page, view))
	}
	return renderStatus(c, status, templates.RetryPage(req.Page, view))
}

func (h reviewHandler) compare(ctx context.Context, view templates.Retry) ([]critique.Move, error) {
	guess, err := view.Rules.ParseCode(view.Typed)
	if err != nil {
		return nil, err
	}
	var moves []critique.Move
	for _, code := range []engine.Code{guess, view.Played} {
		move, err := h.coach.Try(ctx, view.Rules, view.Clues, code, view.Urgent)
		if err != nil {
			return nil, err
		}
		moves = append(moves, move)
	}
	return moves, nil
}

// progress has a request of its own, so that the record never waits for the coach.
func (h reviewHandler) progress(c echo.Context) error {
	req := requestOf(c)
	progress, err := h.solos.Progress(req.Context, req.Visitor)
	if err != nil {
		return err
	}
	if isHTMX(c) {
		return render(c, templates.ProgressReply(req.Page, progress))
	}
	return render(c, templates.ProgressPage(req.Page, progress))
}

// finishFirst leads one who was sent a review or results too early to the game that opens them.
func finishFirst(c echo.Context, err error, game string) error {
	if errors.Is(err, play.ErrNotFinished) {
		return refuseOnward(c, err, func(p *templates.Page) templates.Action { return templates.ToGame(p, game) })
	}
	return err
}
