package handlers

import (
	"cmp"
	"crypto/rand"
	"strings"

	"github.com/labstack/echo/v4"

	"numberbaseball/engine/match"
	"numberbaseball/templates"
	"numberbaseball/web/internal/clubs"
	"numberbaseball/web/internal/play"
	"numberbaseball/web/internal/rivals"
	"numberbaseball/web/internal/rooms"
	"numberbaseball/web/model/club"
	"numberbaseball/web/model/room"
)

// versusHandler serves the page where matches are started, and rooms are made and found.
type versusHandler struct {
	rooms  *rooms.Rooms
	pairs  *play.Pairs
	queue  *rivals.Queue
	ladder *rivals.Ladder
	clubs  *clubs.Clubs
}

func (h versusHandler) register(g routes) {
	g.GET("/versus", h.show)
	g.GET("/rooms", h.show)
	g.POST("/rooms", h.create, paidInside, checkRoomName(makesDuel, h.render))
}

func (h versusHandler) show(c echo.Context) error {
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
	return redirect(c, templates.RoomPath(code))
}

func (h versusHandler) create(c echo.Context) error {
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
	name := nameOrSuggestion(c)
	caller := rooms.Caller{Player: maker, Address: c.RealIP()}
	code, err := h.rooms.Make(req.Context, caller, rooms.Order{Settings: settings, Name: name, Ticket: c.FormValue("ticket")})
	if err != nil {
		return h.render(c, err)
	}
	req.keepName(name, true)
	return redirect(c, templates.RoomPath(code))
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

// render keeps whatever the request had typed. It works without the database, since some of the ways to play do.
func (h versusHandler) render(c echo.Context, refused error) error {
	req := requestOf(c)
	wait := h.queue.Glance(req.Context, req.Player())
	view := templates.Versus{
		Code: c.FormValue("code"), Ticket: rand.Text(),
		TurnClock: cmp.Or(c.FormValue("duel-clock"), "0"), RoundClock: cmp.Or(c.FormValue("race-clock"), "0"),
		Series: room.Code(wait.Room), Waiting: wait.Others,
		Clubs: h.clubs.Of(req.Context, req.Player()), PairUnderWay: h.pairs.Table().DuelUnderWay(req.Visitor),
	}
	// One who makes rooms, or came for one, is offered the name that they last used in one.
	offered := req.publicName()
	if private := req.suggestedName(); private != offered && (req.Settings.OwnName || strings.HasSuffix(c.Path(), "/rooms")) {
		offered, view.PrivateName = private, private
	}
	view.Name = shownName(c, offered)
	view.Rules, _ = readRules(c) // bad rules are refused where they are used
	for _, r := range h.rooms.Of(req.Context, req.Player()) {
		view.Rooms = append(view.Rooms, r.View(r.Player()))
	}
	if standing, err := h.ladder.Rating(req.Context, req.Player()); err == nil {
		view.Rating = &standing
		view.Ladder = standing.Series > 0 || h.ladder.HasAnyone(req.Context)
	}
	return renderOrRefuse(c, templates.VersusPage(req.Page, view), refused)
}

// createForClub opens a race room for the club in the form.
func (h versusHandler) createForClub(c echo.Context) error {
	id, err := club.ParseID(c.FormValue("club"))
	if err != nil {
		return err
	}
	if c.FormValue("kind") == "" {
		c.Request().Form.Set("kind", match.Race.String())
	}
	settings, err := readRoomSettings(c)
	if err != nil {
		return err
	}
	code, err := h.rooms.Make(requestOf(c).Context, callerOf(c), rooms.Order{Settings: settings, Club: id})
	if err != nil {
		return err
	}
	return redirect(c, templates.RoomPath(code))
}
