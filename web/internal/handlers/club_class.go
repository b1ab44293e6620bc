package handlers

import (
	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/club"
)

func (h clubHandler) registerGradebook(one routes) {
	one.GET("/progress", h.forOwner(h.showOverview))
	one.Heavy().GET("/progress.csv", h.forOwner(h.downloadProgress(newProgressFiles())))
	one.GET("/members/:number", h.forMember(h.showTerm))
	one.GET("/assignments/:number/results", h.forOwner(func(c echo.Context, view club.View) error { return h.renderResults(c, view, nil) }))
}

func (h clubHandler) showClass(c echo.Context, view club.View) error {
	if view.You.Owner {
		return h.showOverview(c, view)
	}
	book, err := h.ownWork(c, view)
	if err != nil {
		return err
	}
	return render(c, templates.PupilsClassPage(requestOf(c).Page, view, book))
}

func (h clubHandler) ownWork(c echo.Context, view club.View) (club.Gradebook, error) {
	return h.clubs.Gradebook(requestOf(c).Context, view, store.Pages{Player: view.You.Player})
}

func (h clubHandler) showOverview(c echo.Context, view club.View) error {
	req := requestOf(c)
	book, err := h.clubs.Gradebook(req.Context, view, store.Pages{Recent: true})
	if err != nil {
		return err
	}
	return render(c, templates.OverviewPage(req.Page, view, book))
}

func (h clubHandler) showTerm(c echo.Context, view club.View) error {
	req := requestOf(c)
	member := view.Numbered(numberInPath(c))
	if member.Number == 0 && view.You.Owner {
		return echo.ErrNotFound
	}
	book, err := h.clubs.Gradebook(req.Context, view, store.Pages{Player: member.Player})
	if err != nil {
		return err
	}
	return render(c, templates.TermPage(req.Page, view, book, member))
}

func (h clubHandler) renderResults(c echo.Context, view club.View, refused error) error {
	req := requestOf(c)
	book, err := h.clubs.Gradebook(req.Context, view, store.Pages{Assignment: numberInPath(c)})
	if err != nil {
		return err
	}
	if len(book.Assignments) == 0 {
		return club.ErrNoAssignment
	}
	return renderOrRefuse(c, templates.ResultsPage(req.Page, view, book, book.Assignments[0]), refused)
}
