package rooms

import (
	"errors"
	"hash/fnv"
	"strconv"
	"strings"
	"time"

	"numberbaseball/engine/match"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/move"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// Room is a room at one moment. Its secrets stay inside: all that leaves it is a [room.View].
type Room struct {
	stored store.Room
	now    time.Time
	pass   string
	absent []absence // of those whom others wait for: a race's host, or the duellists
}

// Kind tells a duel from a race.
func (r Room) Kind() match.Kind { return r.stored.Settings().Kind }

// Player returns the id by which the room knows its caller, which a merge may have changed.
func (r Room) Player() record.PlayerID { return r.stored.Player }

// IsMember reports whether the caller is in the room.
func (r Room) IsMember() bool { return r.stored.Has(r.stored.Player) }

// View returns what a player may see. Anyone but a member is a watcher.
func (r Room) View(player record.PlayerID) room.View {
	view := r.stored.View(player)
	switch {
	case player != r.Player() || r.IsMember():
	case r.Invitee().Barred:
		view.JoinBarred = room.ErrRemoved
	case r.Invitee().Name != "" && errors.Is(view.JoinBarred, room.ErrLocked):
		view.JoinBarred = nil // the lock is for those outside the club
	}
	view.Version = r.stored.Version
	view.Pass = r.pass
	view.CanClaim = r.stored.CanClaim(player, r.lastSeen(r.stored.Host()), r.now)
	r.addRival(&view, player)
	if view.Timed() {
		view.Left = view.Deadline.Sub(r.now)
	}
	return view
}

// Screen is [Room.View] for a projector: the player keeps their controls, and the match is a watcher's.
func (r Room) Screen(player record.PlayerID) room.View {
	view := r.View(player)
	if view.Kind == match.Race {
		view.Match = r.stored.MatchView(match.NoSeat)
		view.Class.Puzzle = room.PuzzleView{}
		view.Class.Pastime = room.PuzzleView{}
	}
	return view
}

// ViewKeys returns a function whose number changes whenever a race may look
// different to a player, other than by the games of the other racers.
func (r Room) ViewKeys() func(record.PlayerID) uint64 {
	hash := fnv.New64a()
	hash.Write(r.stored.BytesWithoutGames())
	claimable := !r.now.Before(r.stored.ClaimableAt(r.lastSeen(r.stored.Host())))
	hash.Write(strconv.AppendBool(nil, claimable))
	sum := hash.Sum64()
	return func(player record.PlayerID) uint64 { return sum + uint64(r.stored.Progress(player)) }
}

// puzzleOf is the puzzle that a move's tab shows.
func puzzleOf(m move.Move) int {
	_, text, _ := strings.Cut(m.Game, ".")
	number, _ := strconv.Atoi(text) // without one it is room.AnyPuzzle
	return number
}

// roundOf is the round that a move's tab shows.
func roundOf(m move.Move) int {
	const noRound = -1
	if m.Game == "" {
		return room.AnyRound
	}
	_, id, _ := strings.Cut(m.Game, "-")
	id, _, _ = strings.Cut(id, ".")
	if round, err := strconv.Atoi(id); err == nil {
		return round
	}
	return noRound
}
