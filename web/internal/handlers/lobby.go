package handlers

import (
	"cmp"
	"crypto/rand"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/play"
	"numberbaseball/web/internal/rooms"
	"numberbaseball/web/model/room"
)

// lobbyHandler serves the page where rooms are made and found.
type lobbyHandler struct {
	rooms *rooms.Rooms
	pairs *play.Pairs
}

func (h lobbyHandler) register(g routes) {
	g.GET("/rooms", h.show)
	g.POST("/rooms", h.create, paidInside, checkRoomName(makesDuel, h.render))
}

func (h lobbyHandler) show(c echo.Context) error {
	req := requestOf(c)
	if err := req.renewPlayer(); err != nil || !hasField(c, "code") {
		return h.render(c, err)
	}
	code, err := room.ParseCode(c.FormValue("code"))
	if err == nil {
		_, err = h.rooms.Find(req.Context, callerOf(c), code)
	}
	if err != nil {
		return h.render(c, err)
	}
	return redirect(c, roomPath(code))
}

func (h lobbyHandler) create(c echo.Context) error {
	if c.FormValue("club") != "" {
		return h.createForClub(c)
	}
	settings, err := readRoomSettings(c)
	if err != nil {
		return h.render(c, err)
	}
	req := requestOf(c)
	maker, err := req.Visitor.EnsurePlayer()
	if err != nil {
		return err
	}
	name := roomName(c)
	caller := rooms.Caller{Player: maker, Address: c.RealIP()}
	code, err := h.rooms.Make(req.Context, caller, rooms.Order{Settings: settings, Name: name, Ticket: c.FormValue("ticket")})
	if err != nil {
		return h.render(c, err)
	}
	req.rememberName(name)
	return redirect(c, roomPath(code))
}

func readRoomSettings(c echo.Context) (settings room.Settings, err error) {
	if settings.Kind, err = room.ParseKind(c.FormValue("kind")); err != nil {
		return settings, err
	}
	if settings.Rules, err = readRules(c); err != nil {
		return settings, err
	}
	// The page offers a clock for each kind; a program need only say "clock".
	clock := cmp.Or(c.FormValue("clock"), c.FormValue(settings.Kind.String()+"-clock"))
	settings.Clock, err = room.ParseClock(settings.Kind, clock)
	return settings, err
}

// render shows the lobby with whatever the request had typed in it, and with the refusal if there is one.
func (h lobbyHandler) render(c echo.Context, refused error) error {
	req := requestOf(c)
	view := templates.Lobby{
		Name: shownName(c, req.suggestedName()), Code: c.FormValue("code"),
		TurnClock: cmp.Or(c.FormValue("duel-clock"), "0"), RoundClock: cmp.Or(c.FormValue("race-clock"), "0"),
		Ticket: rand.Text(), PairUnderWay: h.pairs.UnderWay(req.Visitor),
	}
	view.Rules, _ = readRules(c) // bad rules are refused where they are used
	for _, r := range h.rooms.Of(req.Context, req.Player()) {
		view.Rooms = append(view.Rooms, r.View(r.Player()))
	}
	return renderOrRefuse(c, templates.LobbyPage(req.Page, view), refused)
}
