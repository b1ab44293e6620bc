package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/templates/i18n"
	"numberbaseball/web/internal/moderation"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/nickname"
)

// complaintHandler takes complaints about names.
type complaintHandler struct{ names *moderation.Names }

func (h complaintHandler) register(g routes) {
	g.GET("/names", h.show)
	g.POST("/names", h.complain, costsComplaint)
}

func nameErrors(t *i18n.Messages) []knownError {
	return []knownError{
		{nickname.ErrNoPlace, http.StatusNotFound, t.Site.NotFound},
		{nickname.ErrGone, statusRefused, t.Names.Gone},
		{nickname.ErrSuggestedOnly, statusRefused, t.Names.OnlySuggested},
		{nickname.ErrNoRenaming, statusRefused, t.Names.NoRenaming},
		{nickname.ErrReplaced, statusRefused, t.Names.NotAllowed},
		{nickname.ErrObscene, statusRefused, t.Names.Obscene},
		{nickname.ErrPhone, statusRefused, t.Names.Phone},
		{nickname.ErrLink, statusRefused, t.Names.Link},
		{nickname.ErrOffLadder, statusRefused, t.Names.OffLadder},
		{nickname.ErrSame, statusRefused, t.Names.SameName},
	}
}

func (h complaintHandler) show(c echo.Context) error { return h.render(c, nil) }

func (h complaintHandler) complain(c echo.Context) error {
	place, err := store.ParsePlace(c.FormValue("place"))
	if err != nil {
		return err
	}
	if err := h.names.Complain(requestOf(c).Context, callerOf(c), place, c.FormValue("shown")); err != nil {
		return h.render(c, err)
	}
	return redirect(c, templates.ComplaintPath(place)+"&sent")
}

func (h complaintHandler) render(c echo.Context, refused error) error {
	place, err := store.ParsePlace(c.FormValue("place"))
	if err != nil {
		return err
	}
	req := requestOf(c)
	names, err := h.names.Shown(req.Context, callerOf(c), place)
	if err != nil {
		return err
	}
	return renderOrRefuse(c, templates.ComplaintPage(req.Page, place, names, hasField(c, "sent")), refused)
}
