package handlers

import (
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/admin"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// adminNamesHandler serves the host's page of names.
type adminNamesHandler struct {
	names *admin.Names
	zone  *time.Location
}

func (h adminNamesHandler) register(host routes) {
	host.GET("/names", h.show)
	for action, read := range map[store.AdminAction]func(echo.Context) (store.Decision, error){
		store.ActReplace:         readReplacement,
		store.ActAllow:           readAllowance,
		store.ActRestrict:        readRestriction,
		store.ActLift:            readLift,
		store.ActDismiss:         readDismissal,
		store.ActDeleteChallenge: readChallengeDeletion,
		store.ActCloseRoom:       readRoomClosing,
		store.ActSuggestedOnly:   always(store.SetSuggestedOnly(true)),
		store.ActAnyNames:        always(store.SetSuggestedOnly(false)),
	} {
		host.POST("/names/"+string(action), h.act(read), free)
		host.GET("/names/"+string(action), func(c echo.Context) error { return redirect(c, "/admin/names") }) // where a refusal leaves the browser
	}
}

func (h adminNamesHandler) act(read func(echo.Context) (store.Decision, error)) echo.HandlerFunc {
	return func(c echo.Context) error {
		decision, err := read(c)
		if err != nil {
			return h.render(c, err)
		}
		done, err := h.names.Do(requestOf(c).Context, decision)
		switch {
		case err != nil:
			return h.render(c, err)
		case !done:
			return redirect(c, "/admin/names?unchanged")
		}
		return redirect(c, "/admin/names?done")
	}
}

// always is for a form with no fields.
func always(decision store.Decision) func(echo.Context) (store.Decision, error) {
	return func(echo.Context) (store.Decision, error) { return decision, nil }
}

func readAllowance(c echo.Context) (store.Decision, error) {
	if !hasField(c, "shown") {
		return nil, echo.ErrBadRequest
	}
	return store.AllowName(c.FormValue("shown")), nil
}

func readReplacement(c echo.Context) (store.Decision, error) {
	return admin.Replacement(c.FormValue("shown"), c.FormValue("with"))
}

func readRestriction(c echo.Context) (store.Decision, error) {
	place, err := record.ParsePlace(c.FormValue("place"))
	page := requestOf(c).Page
	return store.Restrict(place, c.FormValue("shown"), func(player record.PlayerID) string { return inventName(page, player) }), err
}

func readLift(c echo.Context) (store.Decision, error) {
	id, err := strconv.Atoi(c.FormValue("restriction"))
	if err != nil {
		return nil, echo.ErrBadRequest
	}
	return store.LiftRestriction(id), nil
}

func readDismissal(c echo.Context) (store.Decision, error) {
	place, err := record.ParsePlace(c.FormValue("place"))
	return store.DismissReports(place, c.FormValue("shown")), err
}

func readChallengeDeletion(c echo.Context) (store.Decision, error) {
	id, err := record.ParseChallengeID(c.FormValue("challenge"))
	return store.DeleteChallenge(id), err
}

func readRoomClosing(c echo.Context) (store.Decision, error) {
	code, err := room.ParseCode(c.FormValue("room"))
	return store.CloseRoom(code), err
}

func (h adminNamesHandler) show(c echo.Context) error { return h.render(c, nil) }

func (h adminNamesHandler) render(c echo.Context, refused error) error {
	req := requestOf(c)
	overview, err := h.names.Overview(req.Context)
	if err != nil {
		return err
	}
	return renderOrRefuse(c, templates.AdminNamesPage(req.Page, templates.NameOverview{
		SuggestedOnly: overview.SuggestedOnly,
		Reported:      viewsOf(overview.Reported, placedNameView),
		Recent:        viewsOf(overview.Recent, placedNameView),
		Replaced:      viewsOf(overview.Replaced, func(r store.Replacement) templates.Replacement { return templates.Replacement(r) }),
		Restricted:    viewsOf(overview.Restricted, func(r store.Restriction) templates.Restriction { return templates.Restriction(r) }),
		Log:           viewsOf(overview.Log, h.logEntryView),
		Done:          hasField(c, "done"),
		Unchanged:     hasField(c, "unchanged"),
		Refused:       templates.Replacement{Name: c.FormValue("shown"), With: c.FormValue("with")},
	}), refused)
}

func placedNameView(name store.PlacedName) templates.PlacedName {
	return templates.PlacedName{Name: name.Name, Place: placeView(name.Place), Reports: name.Reports}
}

func (h adminNamesHandler) logEntryView(entry store.LogEntry) templates.LogEntry {
	return templates.LogEntry{At: entry.At.In(h.zone), Action: string(entry.Action), Subject: entry.Subject}
}
