package room

import (
	"errors"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
)

// RoundKind is what a race room plays in a round.
type RoundKind uint8

// The kinds of round. Their numbers are stored.
const (
	RaceRound     RoundKind = iota
	PuzzleRound             // the same few puzzles for all, in other digits for each
	TogetherRound           // one board for the class
	roundKinds
)

// kindOfRound is what a room must know of a kind before it has such a round.
type kindOfRound struct {
	name      string // in forms
	contested bool   // players have seats, and score points
	deal      func(deal Deal, seats int) (round, error)
	read      func(reader) round
}

func (k RoundKind) describe() kindOfRound {
	return [roundKinds]kindOfRound{
		RaceRound:     {name: "race", contested: true, deal: dealRace, read: readRace},
		PuzzleRound:   {name: "puzzle", contested: true, deal: dealPuzzles, read: readPuzzles},
		TogetherRound: {name: "together", deal: dealTogether, read: readTogether},
	}[k]
}

// String returns the name that forms use.
func (k RoundKind) String() string { return k.describe().name }

// round is what a room plays between a start and an end. It is immutable, and a seat may be [match.NoSeat].
type round interface {
	kind() RoundKind
	rules() engine.Rules
	phase() match.Phase
	seats() int
	// playing reports whether a seat has a move left.
	playing(seat int) bool
	// progress changes whenever a member's own game does.
	progress(m member) int

	guess(a attempt) (round, error)
	resign(seat int) (round, error)
	// stop ends a running round, as timed out or cut short.
	stop(reason match.Status) round

	// matchView is what a seat may see in a match's terms: the phase, and each seat's state, rank and time.
	matchView(seat int) match.View
	// show adds what only this kind has to a member's view, or with the number 0 to a watcher's.
	show(view *View, viewer member, all roster)
	// plays are a seat's games, secrets and all, or with no seat the class's.
	plays(seat int) []Play
	// rows say what each player did, once the round is over.
	rows(r Room, took time.Duration) []ReportRow

	appendTo(data []byte) []byte
	// withoutGames leaves out what one member's move changes.
	withoutGames() round
}

// attempt is a code that a member sends to a round.
type attempt struct {
	code    engine.Code
	by      member
	among   roster
	puzzle  int // the one on their page, or AnyPuzzle
	elapsed time.Duration
}

// errRepeated is a round's answer to a move that it has already taken.
var errRepeated = errors.New("sent twice")

// Plays returns a seat's game or puzzles, or the class's game, answers and all. It returns none until the round is over.
func (r Room) Plays(seat int) []Play {
	if r.round.phase() != match.Over {
		return nil
	}
	return r.round.plays(seat)
}

// MatchView is what a seat, or [match.NoSeat], may see of the round. Every rank, on a screen or in a record, comes from here.
func (r Room) MatchView(seat int) match.View {
	view := r.round.matchView(seat)
	view.Kind = r.kind
	view.Rules = r.round.rules()
	if view.Phase == match.Setup {
		view.Rules = r.setup.Rules
	} else if r.count(member.seated) < len(view.Seats) {
		r.rankSeated(&view)
	}
	return view
}

// rankSeated ranks a round again without the seats that have no member.
func (r roster) rankSeated(view *match.View) {
	var ranks []int
	for seat, s := range view.Seats {
		if r.bySeat(seat) < 0 {
			view.Seats[seat].Rank = 0
		} else if s.Rank > 0 {
			ranks = append(ranks, s.Rank)
		}
	}
	for seat := range view.Seats {
		s := &view.Seats[seat]
		amongAll := s.Rank
		s.Rank = min(amongAll, 1)
		for _, other := range ranks {
			if other < amongAll {
				s.Rank++
			}
		}
		switch {
		case s.State == match.Lost && s.Rank == 1:
			s.State = match.Won
		case s.State == match.Won && s.Rank != 1:
			s.State = match.Lost
		}
		if seat == view.Seat {
			view.State = s.State
		}
	}
}

// points gives a hit one point, and one more for each player that it beat.
func points(rank, players int) int {
	if rank == 0 {
		return 0
	}
	return players + 1 - rank
}
