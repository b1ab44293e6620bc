package handlers

import (
	"cmp"

	"github.com/labstack/echo/v4"

	"numberbaseball/engine/match"
	"numberbaseball/templates"
	"numberbaseball/web/internal/rooms"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// ownRoomView is the room as the visitor sees it, with the nickname that they typed or last used.
func ownRoomView(c echo.Context, r rooms.Room, layout templates.Layout) *templates.Room {
	req := requestOf(c)
	view := roomView(req.Page, r, r.Player(), layout)
	view.Name = shownName(c, cmp.Or(view.You.Name, req.suggestedName()))
	view.Renaming = templates.Renaming{Member: c.FormValue("member"), Name: c.FormValue("name")}
	return view
}

// roomView is all that a page learns of a room.
func roomView(p *templates.Page, r rooms.Room, player record.PlayerID, layout templates.Layout) *templates.Room {
	see := r.View
	if layout == templates.ScreenLayout {
		see = r.Screen
	}
	seen := see(player)
	view := &templates.Room{
		Code:      string(seen.Code),
		Version:   seen.Version,
		Kind:      seen.Kind,
		Rules:     seen.Rules,
		Locked:    seen.Locked,
		Game:      seen.Label,
		Round:     seen.Round,
		Draws:     seen.Draws,
		Timed:     !seen.Deadline.IsZero(),
		Left:      seen.Left,
		Match:     seen.Match,
		Games:     seen.Games,
		Seats:     viewsOf(seen.Seats, memberView),
		Members:   viewsOf(seen.Members, memberView),
		You:       memberView(seen.You),
		Name:      inventName(p, player),
		CanStart:  seen.CanStart,
		CanGuess:  seen.CanGuess,
		CanClaim:  seen.CanClaim,
		Clock:     seen.Clock,
		ClockHeld: seen.ClockHeld,
		Unseen:    seen.Unseen,
		CalledOff: seen.CalledOff,
		RivalAway: seen.RivalAway,
		ClaimIn:   seen.ClaimIn,
		Duel:      roomDuelView(seen.Duel),
	}
	if seen.JoinBarred != nil {
		_, view.Barred = explain(p.T, seen.JoinBarred)
	}
	if seen.Kind == match.Race {
		view.Class = classView(p, seen, player)
		view.Leaders = viewsOf(seen.Leaders(), memberView)
		view.Standings = viewsOf(seen.Standings(), memberView)
	}
	return view
}

func memberView(member room.MemberView) templates.Member { return templates.Member(member) }
