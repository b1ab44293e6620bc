package handlers

import (
	"strconv"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/moderation"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/nickname"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// adminNamesHandler serves the admin's page of names.
type adminNamesHandler struct{ names *moderation.Names }

func (h adminNamesHandler) register(g routes) {
	g.GET("/names", func(c echo.Context) error { return h.render(c, nil) })
	for _, action := range nickname.Actions() {
		g.POST("/names/"+string(action), func(c echo.Context) error { return h.decide(c, action) }, free)
		g.GET("/names/"+string(action), func(c echo.Context) error { return redirect(c, "/admin/names") }) // where a refusal leaves the browser
	}
}

func (h adminNamesHandler) decide(c echo.Context, action nickname.Action) error {
	decision, err := readDecision(c, action)
	if err != nil {
		return h.render(c, err)
	}
	done, err := h.names.Decide(requestOf(c).Context, decision)
	switch {
	case err != nil:
		return h.render(c, err)
	case !done:
		return redirect(c, "/admin/names?unchanged")
	}
	return redirect(c, "/admin/names?done")
}

func readDecision(c echo.Context, action nickname.Action) (d nickname.Decision, err error) {
	d.Action = action
	switch action {
	case nickname.Replace:
		d.Name, d.With = c.FormValue("shown"), c.FormValue("with")
	case nickname.Allow:
		if d.Name = c.FormValue("shown"); !hasField(c, "shown") {
			err = echo.ErrBadRequest
		}
	case nickname.Restrict, nickname.Dismiss:
		page := requestOf(c).Page
		d.Name = c.FormValue("shown")
		d.Suggest = func(player record.PlayerID) string { return inventName(page, player) }
		d.Place, err = store.ParsePlace(c.FormValue("place"))
	case nickname.Lift:
		if d.Restriction, err = strconv.Atoi(c.FormValue("restriction")); err != nil {
			err = echo.ErrBadRequest
		}
	case nickname.DeleteChallenge:
		id, err := record.ParseChallengeID(c.FormValue("challenge"))
		d.Place = nickname.Place{Kind: nickname.InChallenge, Key: id.String()}
		return d, err
	case nickname.CloseRoom:
		code, err := room.ParseCode(c.FormValue("room"))
		d.Place = nickname.Place{Kind: nickname.InRoom, Key: string(code)}
		return d, err
	case nickname.SuggestedOnly, nickname.AnyNames: // their forms have no fields
	}
	return d, err
}

func (h adminNamesHandler) render(c echo.Context, refused error) error {
	req := requestOf(c)
	overview, err := h.names.Overview(req.Context)
	if err != nil {
		return err
	}
	return renderOrRefuse(c, templates.AdminNamesPage(req.Page, templates.AdminNames{
		Overview:  overview,
		Done:      hasField(c, "done"),
		Unchanged: hasField(c, "unchanged"),
		Refused:   nickname.Replacement{Name: c.FormValue("shown"), With: c.FormValue("with")},
	}), refused)
}
