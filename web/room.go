package web

import (
	"errors"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"numberbaseball/engine/match"
	"numberbaseball/templates"
	"numberbaseball/web/internal/limit"
	"numberbaseball/web/internal/live"
	"numberbaseball/web/internal/record"
	"numberbaseball/web/internal/room"
	"numberbaseball/web/internal/store"
)

var errUnknownRoom = errors.New("no such room")

// A client may try this many wrong codes at once, and then one so often. A class behind one address stays within it.
const (
	missBurst = 40
	missEvery = 3 * time.Second
)

// The layouts of a room, besides its board. Each is also the last part of its page's path.
const (
	screenLayout  = "screen"
	detailsLayout = "details"
)

func roomPath(code room.Code) string { return "/rooms/" + string(code) }

// findRoom reads a room by its code, as typed.
func (v *visit) findRoom(typed string) (store.Room, error) {
	code, err := room.ParseCode(typed)
	if err != nil {
		return store.Room{}, err
	}
	found, err := v.db.Room(v.ctx, v.player(), code)
	return found, v.throttle(found, err)
}

// throttle slows the trying of codes in bulk. A client that has missed too
// often is refused every room but its own, so that a hit looks like a miss.
func (v *visit) throttle(found store.Room, err error) error {
	if err == nil && found.Has(found.Player) {
		return nil
	}
	client := limit.ParseClient(v.RealIP())
	wait := v.misses.Wait(client, v.now())
	if errors.Is(err, store.ErrNotFound) {
		wait, err = v.misses.Take(client, v.now()), errUnknownRoom
	}
	if wait > 0 {
		v.Response().Header().Set(echo.HeaderRetryAfter, limit.RetryAfter(wait))
		return echo.ErrTooManyRequests
	}
	return err
}

// showRoom serves a room's page in a layout. A GET takes no seat, since chat apps fetch links.
func showRoom(layout string) handler {
	return func(v *visit) error {
		found, err := v.findRoom(v.Param("code"))
		if err != nil {
			return err
		}
		if found.Has(found.Player) {
			v.hub.Touch(live.Topic(found.Code()), found.Player)
			err = v.become(found.Player) // the stream trusts the cookie, which a merge may have outdated
		} else {
			err = v.welcome()
		}
		if err != nil {
			return err
		}
		if !v.hasCookies() && strings.HasPrefix(v.Request().Referer(), v.page.Link("/rooms")) {
			v.page.Notice = v.page.T.Site.NoCookies // they have just made or joined it, and nothing stuck
		}
		if layout == detailsLayout {
			return v.show(templates.RoomDetails(&v.page, v.ownRoomView(found)))
		}
		return v.show(templates.BoardPage(&v.page, v.roomBoard(&v.page, found, v.ownRoomView(found), layout)))
	}
}

func showRoomQR(v *visit) error {
	code, err := room.ParseCode(v.Param("code"))
	if err != nil {
		return err
	}
	return v.sendQR(roomPath(code), "private, max-age=86400")
}

// ownRoomView is the room as the visitor sees it, with the nickname that they typed or last used.
func (v *visit) ownRoomView(r store.Room) *templates.Room {
	view := v.roomView(&v.page, r, r.Player)
	if view.Name = view.You.Name; view.Name == "" {
		view.Name = v.suggestedName()
	}
	view.Name = v.typedName(view.Name)
	return view
}

// roomView is all that a page learns of a room.
func (s *site) roomView(p *templates.Page, r store.Room, player record.PlayerID) *templates.Room {
	seen := r.View(player)
	view := &templates.Room{
		Code: string(seen.Code), Path: roomPath(seen.Code), Kind: seen.Kind, Rules: seen.Rules, Locked: seen.Locked,
		Game: roundName(seen), Round: seen.Round, Draws: seen.Draws, Timed: !seen.Deadline.IsZero(),
		Match: seen.Match, Seats: memberViews(seen.Seats), Members: memberViews(seen.Members),
		You: templates.Member(seen.You), Name: inventName(p.T, player), CanStart: seen.CanStart, CanGuess: seen.CanGuess,
	}
	if view.Timed {
		view.Left = seen.Deadline.Sub(s.now())
	}
	if seen.JoinBarred != nil {
		_, view.Barred = explain(p.T, seen.JoinBarred)
	}
	if seen.Kind == match.Race {
		view.Leaders, view.Standings = memberViews(seen.Leaders()), memberViews(seen.Standings())
		view.CanClaim = seen.You.Number != 0 && !seen.You.Host && !s.now().Before(s.claimableAt(r))
	}
	if seen.Match.Phase == match.Over {
		for seat := range seen.Seats {
			view.Reviews = append(view.Reviews, reviewPath(r.Match().Game(seat)))
		}
	}
	return view
}

func (s *site) claimableAt(r store.Room) time.Time {
	return r.ClaimableAt(s.hub.LastSeen(live.Topic(r.Code()), r.Host()))
}

func memberViews(members []room.MemberView) []templates.Member {
	views := make([]templates.Member, len(members))
	for i, member := range members {
		views[i] = templates.Member(member)
	}
	return views
}

func (s *site) roomBoard(p *templates.Page, r store.Room, view *templates.Room, layout string) *templates.Board {
	var board *templates.Board
	if layout == screenLayout && view.Kind == match.Race {
		view.Match = r.Match().View(match.NoSeat) // the whole class is looking
		board = templates.ScreenBoard(p, view)
	} else {
		board = templates.RoomBoard(p, view)
	}
	if layout == detailsLayout {
		board.Head.Path += "/" + detailsLayout
	}
	board.Version = r.Version
	return board
}
