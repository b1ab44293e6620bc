package rooms

import (
	"strconv"
	"strings"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/web/internal/move"
	"numberbaseball/web/internal/record"
	"numberbaseball/web/internal/room"
	"numberbaseball/web/internal/store"
)

// Room is a room at one moment. Its secrets stay inside: all that leaves it is a [View].
type Room struct {
	stored   store.Room
	now      time.Time
	hostSeen time.Time
}

func (s *Rooms) moment(stored store.Room) Room {
	return Room{stored: stored, now: s.Now(), hostSeen: s.Hub.LastSeen(Topic(stored.Code()), stored.Host())}
}

// Code returns the room's code.
func (r Room) Code() room.Code { return r.stored.Code() }

// Player returns the id by which the room knows its caller, which a merge may have changed.
func (r Room) Player() record.PlayerID { return r.stored.Player }

// IsMember reports whether the caller is in the room.
func (r Room) IsMember() bool { return r.stored.Has(r.stored.Player) }

// NextChange returns when the room will look different though nobody moves, or the zero time.
func (r Room) NextChange() time.Time {
	if at := r.stored.ClaimableAt(r.hostSeen); at.After(r.now) {
		return at
	}
	return time.Time{}
}

// View is a room as one player may see it.
type View struct {
	room.View
	Version  int64
	Label    string        // names the round to its forms and its memo
	Left     time.Duration // on a running clock
	CanClaim bool
	Games    []engine.Game // by seat, once the round is over
}

// View returns what a player may see. Anyone but a member is a watcher.
func (r Room) View(player record.PlayerID) View {
	view := View{View: r.stored.View(player), Version: r.stored.Version, CanClaim: r.stored.CanClaim(player, r.hostSeen, r.now)}
	view.Label = roundLabel(view.View)
	if !view.Deadline.IsZero() {
		view.Left = view.Deadline.Sub(r.now)
	}
	if view.Match.Phase == match.Over {
		for seat := range view.Seats {
			view.Games = append(view.Games, r.stored.Match().Game(seat))
		}
	}
	return view
}

// Screen is [Room.View] for a projector: the player keeps their controls, and the match is a watcher's.
func (r Room) Screen(player record.PlayerID) View {
	view := r.View(player)
	if view.Kind == match.Race {
		view.Match = r.stored.Match().View(match.NoSeat)
	}
	return view
}

func roundLabel(view room.View) string { return string(view.Code) + "-" + strconv.Itoa(view.RoundID) }

// roundOf is the round that a move's tab shows.
func roundOf(m move.Move) int {
	const noRound = -1
	if m.Game == "" {
		return room.AnyRound
	}
	_, id, _ := strings.Cut(m.Game, "-")
	if round, err := strconv.Atoi(id); err == nil {
		return round
	}
	return noRound
}
