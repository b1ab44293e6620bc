package web

import (
	"cmp"

	"numberbaseball/engine/match"
	"numberbaseball/templates"
	"numberbaseball/web/internal/room"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/internal/store"
)

// lobby is the page where rooms are made and found, with whatever the request had typed in it.
func lobby(v *visit) templates.Lobby {
	view := templates.Lobby{
		Name: v.typedName(v.suggestedName()), Code: v.field("code"),
		TurnClocks: room.Clocks(match.Duel), TurnClock: cmp.Or(v.field("duel-clock"), "0"),
		RoundClocks: room.Clocks(match.Race), RoundClock: cmp.Or(v.field("race-clock"), "0"),
		PairUnderWay: duelUnderWay(v, session.Pair()),
	}
	view.Rules, _ = v.rules()                 // bad rules are refused where they are used
	rooms, _ := v.db.Rooms(v.ctx, v.player()) // the page is whole without the list
	for _, r := range rooms {
		view.Rooms = append(view.Rooms, v.roomView(&v.page, r, r.Player))
	}
	return view
}

func showLobby(v *visit) error {
	err := v.welcome()
	if err == nil && v.Request().Form.Has("code") {
		var found store.Room
		if found, err = v.findRoom(v.field("code")); err == nil {
			return v.goTo(roomPath(found.Code()))
		}
	}
	return v.showOrRefuse(templates.LobbyPage(&v.page, lobby(v)), err)
}

func createRoom(v *visit) error {
	made, err := storeRoom(v)
	if err != nil {
		return refusal{cause: err, page: templates.LobbyPage(&v.page, lobby(v))}
	}
	return v.goTo(roomPath(made.Code()))
}

func storeRoom(v *visit) (made store.Room, err error) {
	var settings room.Settings
	if settings.Kind, err = room.ParseKind(v.field("kind")); err != nil {
		return made, err
	}
	if settings.Rules, err = v.rules(); err != nil {
		return made, err
	}
	// The page offers a clock for each kind; a program need only say "clock".
	clock := cmp.Or(v.field("clock"), v.field(settings.Kind.String()+"-clock"))
	if settings.Clock, err = room.ParseClock(settings.Kind, clock); err != nil {
		return made, err
	}
	maker, err := v.enrol()
	if err != nil {
		return made, err
	}
	name, err := v.roomName()
	if err != nil {
		return made, err
	}
	if made, err = v.db.CreateRoom(v.ctx, maker, settings, name, v.now(), v.random); err == nil {
		v.rememberName(name)
	}
	return made, err
}
