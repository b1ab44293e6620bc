package handlers

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/labstack/echo/v4"

	"numberbaseball/engine"
	"numberbaseball/templates"
	"numberbaseball/templates/i18n"
	"numberbaseball/web/internal/rooms"
	"numberbaseball/web/model/move"
	"numberbaseball/web/model/room"
)

type roomHandler struct{ rooms *rooms.Rooms }

func (h roomHandler) register(g routes) {
	one := g.Group("/rooms/:code")
	one.GET("", h.show(templates.BoardLayout))
	one.GET("/details", h.show(templates.DetailsLayout))
	one.GET("/screen", h.show(templates.ScreenLayout))
	one.Frequent().GET("/qr.png", h.showQR)

	one.POST("/join", h.join, free, checkRoomName(h.isFriendsDuel, h.refuseInRoom))
	one.POST("/leave", h.leave, free)
	one.POST("/secret", h.move("secret", rooms.Table.SetSecret, answerMove), free)
	one.Frequent().POST("/guess", h.move("guess", rooms.Table.Guess, answerGuess), free)
	one.POST("/resign", h.move("", rooms.Table.Resign, answerMove), free)
	one.POST("/start", h.start, costsRound)
	one.POST("/series", h.offerSeries, costsRound)
	one.POST("/end", h.move("", rooms.Table.End, answerMove), free)
	one.POST("/claim", h.claim, free)
	one.POST("/lock", h.toggle(rooms.Table.SetLocked), free)
	one.POST("/play", h.toggle(rooms.Table.SetPlaying), free)
	one.POST("/remove", h.onMember(rooms.Table.Remove), free)
	h.registerClass(one)
}

func callerOf(c echo.Context) rooms.Caller {
	req := requestOf(c)
	return rooms.Caller{Player: req.Player(), Address: c.RealIP(), Pass: req.Visitor.RoomPass()}
}

// withRoomCode reads the code in the path.
func withRoomCode(serve func(echo.Context, room.Code) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		code, err := room.ParseCode(c.Param("code"))
		if err != nil {
			return err
		}
		return serve(c, code)
	}
}

func (h roomHandler) find(c echo.Context) (rooms.Room, error) {
	code, err := room.ParseCode(c.Param("code"))
	if err != nil {
		return rooms.Room{}, err
	}
	return h.rooms.Find(requestOf(c).Context, callerOf(c), code)
}

// show serves a room's page in a layout. A GET takes no seat, since chat apps fetch links.
func (h roomHandler) show(layout templates.Layout) echo.HandlerFunc {
	return withRoomCode(func(c echo.Context, code room.Code) error {
		req := requestOf(c)
		found, err := h.rooms.Visit(req.Context, callerOf(c), code)
		if errors.Is(err, rooms.ErrUnknown) {
			_ = req.renewPlayer() // so that further wrong codes count against this browser, and not its whole school
		}
		if err != nil {
			return err
		}
		if found.IsMember() {
			err = req.Visitor.SetPlayer(found.Player()) // the stream trusts the cookie, which a merge may have outdated
		} else {
			err = req.renewPlayer()
		}
		if err != nil {
			return err
		}
		if !hasCookies(c) && strings.HasPrefix(c.Request().Referer(), req.Page.Link("/rooms")) {
			req.Page.Notice = req.Page.T.Site.NoCookies // they have just made or joined it, and nothing stuck
		}
		view := ownRoomView(c, found, layout)
		if layout == templates.DetailsLayout {
			return render(c, templates.RoomDetails(req.Page, view))
		}
		return render(c, templates.BoardPage(req.Page, templates.RoomBoard(req.Page, view, layout)))
	})
}

func (h roomHandler) showQR(c echo.Context) error {
	found, err := h.find(c)
	if err != nil {
		return err
	}
	return sendQR(c, templates.InvitationPath(found.View(found.Player())), "private, max-age=86400")
}

func (h roomHandler) table(c echo.Context) (rooms.Table, error) {
	code, err := room.ParseCode(c.Param("code"))
	return h.rooms.Table(callerOf(c), code), err
}

// move serves one of a room's moves, whose text is in the named field.
func (h roomHandler) move(
	field string, apply func(rooms.Table, context.Context, move.Move) (*rooms.Room, error), answer answerFunc,
) echo.HandlerFunc {
	return func(c echo.Context) error {
		m, err := readMove(c, field)
		if err != nil {
			return err
		}
		table, err := h.table(c)
		if err != nil {
			return err
		}
		after, err := apply(table, requestOf(c).Context, m)
		return answerInRoom(c, m, after, err, answer)
	}
}

// control serves a change to a room that is no move in its match, and that reads its own fields.
func (h roomHandler) control(apply func(echo.Context, rooms.Table) (*rooms.Room, error)) echo.HandlerFunc {
	return func(c echo.Context) error {
		asMove := func(t rooms.Table, _ context.Context, _ move.Move) (*rooms.Room, error) { return apply(c, t) }
		return h.move("", asMove, answerMove)(c)
	}
}

// toggle serves a switch, whose new state is in the field "on".
func (h roomHandler) toggle(set func(rooms.Table, context.Context, bool) (*rooms.Room, error)) echo.HandlerFunc {
	return h.control(func(c echo.Context, t rooms.Table) (*rooms.Room, error) { return set(t, requestOf(c).Context, isOn(c)) })
}

// onMember serves a change to the member whom the form names.
func (h roomHandler) onMember(change func(rooms.Table, context.Context, int) (*rooms.Room, error)) echo.HandlerFunc {
	return h.control(func(c echo.Context, t rooms.Table) (*rooms.Room, error) {
		member, err := numberField(c, "member")
		if err != nil {
			return nil, err
		}
		return change(t, requestOf(c).Context, member)
	})
}

func (h roomHandler) offerSeries(c echo.Context) error {
	offer := func(t rooms.Table, ctx context.Context, m move.Move) (*rooms.Room, error) {
		return t.OfferSeries(ctx, m, isOn(c))
	}
	return h.move("", offer, answerMove)(c)
}

// start takes any settings that come with it first.
func (h roomHandler) start(c echo.Context) error {
	choices := rooms.StartChoices{Setup: setupForm(c), SitOut: c.FormValue("play") == "false"}
	start := func(t rooms.Table, ctx context.Context, m move.Move) (*rooms.Room, error) {
		return t.StartWith(ctx, m, choices)
	}
	return h.move("", start, answerMove)(c)
}

func (h roomHandler) claim(c echo.Context) error {
	switch outcome := c.FormValue("outcome"); outcome {
	case "", "win":
		return h.move("", rooms.Table.Claim, answerMove)(c)
	case "off":
		return h.move("", rooms.Table.CallOff, answerMove)(c)
	default:
		return engine.SettingError{Name: "outcome", Value: outcome}
	}
}

// answerInRoom answers a move on the page of the room that it came from.
func answerInRoom(c echo.Context, m move.Move, after *rooms.Room, err error, answer answerFunc) error {
	if after == nil {
		return err
	}
	page := requestOf(c).Page
	layout := templates.Layout(c.FormValue("layout"))
	view := ownRoomView(c, *after, layout)
	if err != nil && layout == templates.DetailsLayout {
		return refusal{cause: err, page: templates.RoomDetails(page, view)}
	}
	return answer(c, m, templates.RoomBoard(page, view, layout), err)
}

// refuseInRoom shows the room again, with why the name was refused.
func (h roomHandler) refuseInRoom(c echo.Context, cause error) error {
	found, err := h.find(c)
	if err != nil {
		return err
	}
	return answerInRoom(c, move.Move{Seen: move.Unseen}, &found, cause, answerMove)
}

// join needs no earlier request. For a member, it changes the nickname.
func (h roomHandler) join(c echo.Context) error {
	req := requestOf(c)
	if _, err := req.Visitor.EnsurePlayer(); err != nil {
		return err
	}
	table, err := h.table(c)
	if err != nil {
		return err
	}
	name, inClub := nameOrSuggestion(c), table.ClubName(req.Context)
	if strings.TrimSpace(c.FormValue("name")) == "" {
		name = cmp.Or(inClub, name)
	}
	isSuggested := func(name string) bool { return i18n.IsSuggestedName(req.Page.Languages, name) }
	after, err := table.Join(req.Context, name, isSuggested)
	if err == nil && name != inClub { // a name from a class stays there
		req.rememberName(name)
	}
	return answerInRoom(c, move.Move{Seen: move.Unseen}, after, err, answerMove)
}

func (h roomHandler) leave(c echo.Context) error {
	table, err := h.table(c)
	if err != nil {
		return err
	}
	after, err := table.Leave(requestOf(c).Context)
	if err != nil {
		return err
	}
	if view := after.View(after.Player()); view.Series.YouLeft {
		return redirect(c, templates.RoomPath(view.Code)) // to see what it cost
	}
	return redirect(c, "/rooms")
}
