package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/templates/i18n"
	"numberbaseball/web/internal/admin"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/record"
)

// namesHandler takes reports of names.
type namesHandler struct{ names *admin.Names }

func (h namesHandler) register(g routes) {
	g.GET("/names", h.show)
	g.POST("/names", h.report, costsReport)
}

func nameErrors(t *i18n.Messages) []knownError {
	return []knownError{
		{record.ErrNoPlace, http.StatusNotFound, t.Site.NotFound},
		{store.ErrNameGone, statusRefused, t.Names.Gone},
		{admin.ErrSuggestedOnly, statusRefused, t.Names.OnlySuggested},
		{admin.ErrNoRenaming, statusRefused, t.Names.NoRenaming},
		{admin.ErrNameReplaced, statusRefused, t.Names.NotAllowed},
		{admin.ErrOffLadder, statusRefused, t.Names.OffLadder},
		{admin.ErrSameName, statusRefused, t.Names.SameName},
	}
}

func placeView(place record.Place) templates.Place {
	return templates.Place{Kind: string(place.Kind), Key: place.Key}
}

func (h namesHandler) show(c echo.Context) error { return h.render(c, nil) }

func (h namesHandler) report(c echo.Context) error {
	place, err := record.ParsePlace(c.FormValue("place"))
	if err != nil {
		return err
	}
	if err := h.names.Report(requestOf(c).Context, callerOf(c), place, c.FormValue("shown")); err != nil {
		return h.render(c, err)
	}
	return redirect(c, placeView(place).ReportPath()+"&sent")
}

func (h namesHandler) render(c echo.Context, refused error) error {
	place, err := record.ParsePlace(c.FormValue("place"))
	if err != nil {
		return err
	}
	req := requestOf(c)
	names, err := h.names.Shown(req.Context, callerOf(c), place)
	if err != nil {
		return err
	}
	return renderOrRefuse(c, templates.ReportNamePage(req.Page, placeView(place), names, hasField(c, "sent")), refused)
}
