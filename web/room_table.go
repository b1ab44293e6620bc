package web

import (
	"errors"
	"strconv"
	"strings"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/templates"
	"numberbaseball/web/internal/live"
	"numberbaseball/web/internal/room"
	"numberbaseball/web/internal/store"
)

// roomTable plays a match in a room's transaction.
type roomTable struct{}

// roundName names a room's round to its forms and its memo.
func roundName(view room.View) string { return string(view.Code) + "-" + strconv.Itoa(view.RoundID) }

// round is the round that a move's tab shows.
func (m move) round() int {
	if m.game == "" {
		return room.AnyRound
	}
	_, id, _ := strings.Cut(m.game, "-")
	if round, err := strconv.Atoi(id); err == nil {
		return round
	}
	return -1 // no round at all
}

// update is the one way in which a room changes: load, play, commit, and only then announce.
func (roomTable) update(v *visit, play func(store.Room) (room.Room, error)) (*templates.Board, error) {
	code, err := room.ParseCode(v.Param("code"))
	if err != nil {
		return nil, err
	}
	var before, after store.Room
	var refused error
	err = v.onTheClock(v.ctx, func() (err error) {
		after, err = v.db.UpdateRoom(v.ctx, v.player(), code, v.now(), func(r store.Room) (next room.Room, err error) {
			if err := v.throttle(r, nil); err != nil {
				return r.Room, err
			}
			before = r
			r.Room = r.Tick(v.now())
			next, refused = play(r) // a refusal returns the room as it was, and what the clock did still counts
			return next, nil
		})
		return err
	})
	if errors.Is(err, store.ErrNotFound) {
		err = v.throttle(after, err)
	}
	if err != nil {
		return nil, err
	}
	if after.Has(after.Player) {
		v.hub.Touch(live.Topic(code), after.Player)
	}
	if after.Version != before.Version {
		v.hub.Changed(live.Topic(code))
	}
	view, layout := v.ownRoomView(after), v.field("layout")
	if refused != nil && layout == detailsLayout {
		return nil, refusal{cause: refused, page: templates.RoomDetails(&v.page, view)}
	}
	return v.roomBoard(&v.page, after, view, layout), refused
}

func (t roomTable) guess(v *visit, m move) (*templates.Board, error) {
	return t.update(v, func(r store.Room) (room.Room, error) {
		view := r.View(r.Player)
		if err := m.meantFor(roundName(view)); err != nil {
			return r.Room, err
		}
		var clues []engine.Clue
		if seat := view.Match.Seat; seat != match.NoSeat {
			clues = view.Match.Seats[seat].Clues
		}
		code, err := m.code(view.Rules, clues)
		if err != nil {
			return r.Room, err
		}
		return r.Guess(r.Player, m.round(), code, v.now())
	})
}

func (t roomTable) setSecret(v *visit, m move) (*templates.Board, error) {
	return t.update(v, func(r store.Room) (room.Room, error) {
		secret, err := m.secret(v, r.Settings().Rules)
		if err != nil {
			return r.Room, err
		}
		if m.random && !r.View(r.Player).Match.OwnSecret.IsZero() {
			return r.Room, nil // sent twice
		}
		return r.SetSecret(r.Player, m.round(), secret, v.now())
	})
}

func (t roomTable) giveUp(v *visit, m move) (*templates.Board, error) {
	return t.update(v, func(r store.Room) (room.Room, error) { return r.Resign(r.Player, m.round(), v.now()) })
}

// roomMove serves a move that only rooms have.
func roomMove(play func(*visit, move, store.Room) (room.Room, error)) handler {
	return moveHandler("", func(v *visit, m move) (*templates.Board, error) {
		return roomTable{}.update(v, func(r store.Room) (room.Room, error) { return play(v, m, r) })
	})
}

func startRound(v *visit, m move, r store.Room) (room.Room, error) {
	secret, err := r.Settings().Rules.Random(v.random)
	if err != nil {
		return r.Room, err
	}
	return r.Start(r.Player, m.round(), secret, v.now())
}

func endRound(v *visit, m move, r store.Room) (room.Room, error) {
	return r.EndRound(r.Player, m.round(), v.now())
}

func lockRoom(v *visit, _ move, r store.Room) (room.Room, error) {
	return r.SetLocked(r.Player, v.field("on") != "false")
}

func setPlaying(v *visit, _ move, r store.Room) (room.Room, error) {
	return r.SetPlaying(r.Player, v.field("on") != "false")
}

func removeMember(v *visit, _ move, r store.Room) (room.Room, error) {
	number, err := strconv.Atoi(v.field("member"))
	if err != nil {
		return r.Room, engine.SettingError{Name: "member", Value: v.field("member")}
	}
	return r.Remove(r.Player, number, v.now())
}

func claimRoom(v *visit, _ move, r store.Room) (room.Room, error) {
	return r.Claim(r.Player, v.hub.LastSeen(live.Topic(r.Code()), r.Host()), v.now())
}

// joinRoom needs no earlier request. For a member, it changes the nickname.
func joinRoom(v *visit) error {
	if _, err := v.enrol(); err != nil {
		return err
	}
	name, nameErr := v.roomName()
	board, err := roomTable{}.update(v, func(r store.Room) (room.Room, error) {
		if nameErr != nil {
			return r.Room, nameErr
		}
		return r.Join(r.Player, name, v.now())
	})
	if err == nil {
		v.rememberName(name)
	}
	return v.answer(move{seen: unseen}, board, err)
}

func leaveRoom(v *visit) error {
	_, err := roomTable{}.update(v, func(r store.Room) (room.Room, error) { return r.Leave(r.Player, v.now()), nil })
	if err != nil {
		return err
	}
	return v.goTo("/rooms")
}
