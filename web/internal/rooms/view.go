package rooms

import (
	"hash/fnv"
	"strconv"
	"strings"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/move"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// Room is a room at one moment. Its secrets stay inside: all that leaves it is a [View].
type Room struct {
	stored store.Room
	now    time.Time
	absent []absence // of those whom others wait for: a race's host, or the duellists
}

// Kind tells a duel from a race.
func (r Room) Kind() match.Kind { return r.stored.Settings().Kind }

// Player returns the id by which the room knows its caller, which a merge may have changed.
func (r Room) Player() record.PlayerID { return r.stored.Player }

// IsMember reports whether the caller is in the room.
func (r Room) IsMember() bool { return r.stored.Has(r.stored.Player) }

// View is a room as one player may see it.
type View struct {
	room.View
	Version   int64
	Label     string        // names the round to its forms and its memo
	Left      time.Duration // on a running clock
	CanClaim  bool          // a race's hosting, or a duel
	RivalAway bool
	ClaimIn   time.Duration // until a duel whose rival is away can be claimed, if it ever can
	Duel      DuelView
	Games     []engine.Game // by seat, once a duel or a race is over
	Plays     []room.Play   // the viewer's or the class's, once a round is over
}

// View returns what a player may see. Anyone but a member is a watcher.
func (r Room) View(player record.PlayerID) View {
	view := View{
		View:     r.stored.View(player),
		Version:  r.stored.Version,
		CanClaim: r.stored.CanClaim(player, r.lastSeen(r.stored.Host()), r.now),
		Duel:     r.duelView(),
	}
	r.addRival(&view, player)
	view.Label = roundLabel(view.View)
	if !view.Deadline.IsZero() {
		view.Left = view.Deadline.Sub(r.now)
	}
	view.Plays = r.stored.Plays(view.You.Seat)
	if view.Match.Phase == match.Over && r.stored.Played() == room.RaceRound {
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
		view.Match = r.stored.MatchView(match.NoSeat)
		view.Class.Puzzle = room.PuzzleView{}
		view.Class.Pastime = room.PuzzleView{}
		view.Label = roundLabel(view.View)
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

// roundLabel also names the viewer's puzzle, so that each has a memo of its own and takes no answer meant for another.
func roundLabel(view room.View) string {
	label := string(view.Code) + "-" + strconv.Itoa(view.RoundID)
	if number := view.Class.Puzzle.Number; number != 0 {
		label += "." + strconv.Itoa(number)
	}
	return label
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
