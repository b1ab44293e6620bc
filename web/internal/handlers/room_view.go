package handlers

import (
	"cmp"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/rooms"
	"numberbaseball/web/model/record"
)

// ownRoomView is the room as the visitor sees it, with the nickname that they typed or last used.
func ownRoomView(c echo.Context, r rooms.Room, layout templates.Layout) *templates.Room {
	req := requestOf(c)
	view := roomView(req.Page, r, r.Player(), layout)
	usual := cmp.Or(view.You.Name, r.Invitee().Name)
	if usual == "" { // a member's moves are spared the query
		usual = req.suggestedName()
	}
	view.Name = shownName(c, usual)
	view.Renaming = templates.Renaming{Member: c.FormValue("member"), Name: c.FormValue("name")}
	return view
}

// roomView is all that a page learns of a room.
func roomView(p *templates.Page, r rooms.Room, player record.PlayerID, layout templates.Layout) *templates.Room {
	see := r.View
	if layout == templates.ScreenLayout {
		see = r.Screen
	}
	view := &templates.Room{View: see(player), Name: cmp.Or(r.Invitee().Name, inventName(p, player)), Invitee: r.Invitee()}
	if view.JoinBarred != nil {
		_, view.Barred = explain(p.T, view.JoinBarred)
	}
	if view.Class.Naming.SuggestedOnly {
		const offered = 8
		for i := range byte(offered) {
			view.Suggestions = append(view.Suggestions, templates.SuggestName(p, player[0]+i, player[1]+i))
		}
	}
	return view
}
