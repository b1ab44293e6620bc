package handlers

import (
	"strconv"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/model/club"
)

// maxRosterBytes has room for 200 rows of a wide spreadsheet, in Hangul, which a form sends as nine bytes a letter.
const (
	maxRosterBytes = 128 << 10
	rosterRoute    = "/roster"
)

func (h clubHandler) registerRoster(one routes) {
	one.GET(rosterRoute, h.forTeacher(func(c echo.Context, view club.View) error {
		return render(c, templates.RosterPage(requestOf(c).Page, view, templates.PastedRoster{}))
	}))
	one.POST(rosterRoute, h.forTeacher(h.enrol), costsLink)
	one.GET("/cards", h.forTeacher(h.showCards))
	one.POST("/cards", h.forTeacher(h.replaceCard), free)
}

func (h clubHandler) forTeacher(serve clubPage) echo.HandlerFunc {
	return h.forMember(func(c echo.Context, view club.View) error {
		if err := view.CheckTeacher(); err != nil {
			return err
		}
		return serve(c, view)
	})
}

func (h clubHandler) enrol(c echo.Context, view club.View) (err error) {
	req := requestOf(c)
	pasted := templates.PastedRoster{Typed: c.FormValue("names")}
	pasted.Roster, err = club.ReadRoster(pasted.Typed, func(name string) (string, error) { return vetName(c, name) })
	if err == nil {
		pasted.Intake, err = view.Intake(pasted.Names)
	}
	if err == nil && c.FormValue("confirm") == "true" {
		if err = h.clubs.Enrol(req.Context, view, pasted.Names); err == nil {
			return redirect(c, templates.ClubPath(view.ID)+"/cards")
		}
	}
	return renderOrRefuse(c, templates.RosterPage(req.Page, view, pasted), err)
}

func (h clubHandler) showCards(c echo.Context, view club.View) error {
	req := requestOf(c)
	codes, err := h.clubs.Codes(req.Context, view)
	if err != nil {
		return err
	}
	only := numberOrZero(c, "member") // anything else is all of them
	var cards []templates.PupilCard
	for _, m := range view.Where(func(m club.Member) bool { return m.Card && (only == 0 || only == m.Number) }) {
		code := codes[m.Player]
		cards = append(cards, templates.PupilCard{Member: m, WayIn: templates.WayIn{Secret: code, Pass: h.codes.Pass(string(code))}})
	}
	return render(c, templates.CardsPage(req.Page, view, cards, only != 0))
}

func (h clubHandler) replaceCard(c echo.Context, view club.View) error {
	number := numberOrZero(c, "member") // no member has the number 0
	if err := h.clubs.ReplaceCard(requestOf(c).Context, view, number); err != nil {
		return err
	}
	return redirect(c, templates.ClubPath(view.ID)+"/cards?member="+strconv.Itoa(number))
}
