package rooms

import (
	"time"

	"numberbaseball/engine/match"
	"numberbaseball/web/internal/live"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// absence is a player with no page of the room open.
type absence struct {
	player record.PlayerID
	since  time.Time
}

// moment adds the time, and who is absent, to a stored room.
func (s *Rooms) moment(stored store.Room) Room {
	r := Room{stored: stored, now: s.Now(), pass: s.codes.Pass(string(stored.Code()))}
	awaited := []record.PlayerID{stored.Host()}
	if stored.Settings().Kind == match.Duel {
		awaited = stored.Players()
	}
	for _, player := range awaited {
		if presence := s.Hub.Presence(stored.Code(), player); !presence.Here {
			r.absent = append(r.absent, absence{player, presence.Since})
		}
	}
	return r
}

func (r Room) lastSeen(player record.PlayerID) time.Time {
	for _, a := range r.absent {
		if a.player == player {
			return a.since
		}
	}
	return r.now
}

// addRival tells a duellist whether the other has gone, and what can be done about it.
func (r Room) addRival(view *room.View, player record.PlayerID) {
	view.Series.YouLeft = r.stored.LeftSeries(player)
	rival := r.stored.Rival(player)
	if rival.IsZero() {
		return
	}
	seen := r.lastSeen(rival)
	view.RivalAway = r.now.Sub(seen) >= live.AwayAfter
	if from := r.stored.WalkoverAt(player, seen); !from.IsZero() && (view.RivalAway || r.stored.Unseen(rival)) {
		view.ClaimIn = max(from.Sub(r.now), 0)
		view.CanClaim = view.ClaimIn == 0
	}
	if r.stored.InSeries() && view.Series.Sides[1-view.You.Seat].Awaited {
		view.RivalAway = false // one who has yet to come has not gone
	}
}

// NextChange returns when the room will look different though nobody moves, or the zero time.
// The hub sees to the moment at which a page closes or comes back.
func (r Room) NextChange() (next time.Time) {
	consider := func(at time.Time) {
		if at.After(r.now) && (next.IsZero() || at.Before(next)) {
			next = at
		}
	}
	consider(r.stored.ClaimableAt(r.lastSeen(r.stored.Host())))
	if r.stored.Settings().Kind != match.Duel {
		return next
	}
	for _, a := range r.absent {
		consider(a.since.Add(live.AwayAfter))
	}
	for _, player := range r.stored.Players() {
		consider(r.stored.WalkoverAt(player, r.lastSeen(r.stored.Rival(player))))
	}
	return next
}
