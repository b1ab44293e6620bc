package match

import (
	"slices"
	"time"

	"numberbaseball/engine"
)

// The fewest and most seats in a race. A duel has two.
const (
	MinSeats = 2
	MaxSeats = 40
)

// NoSeat stands where no seat applies: a watcher's seat, or the turn in a race.
const NoSeat = -1

// Kind tells a duel from a race.
type Kind uint8

// The kinds of match. Their numbers are part of the stored form.
const (
	Duel Kind = iota
	Race
)

// String returns the name that forms use.
func (k Kind) String() string {
	if k == Race {
		return "race"
	}
	return "duel"
}

// Phase says how far a match has come.
type Phase uint8

// The phases of a match, in order. A race has no setup.
const (
	Setup Phase = iota // a duel lacks a secret
	Running
	Over
)

// Match is one game a seat, with seats counted from 0. Turns, results and
// ranks are derived from the games. The zero value is no match.
type Match struct {
	kind       Kind
	rules      engine.Rules
	opener     int
	ownSecrets bool // a race in which each seat has a secret of its own
	seats      []seat
}

type seat struct {
	game engine.Game   // zero until the other side of a duel sets its secret
	stop Status        // why the game was given up, if it was
	took time.Duration // until the hit, in a race
}

// IsZero reports whether m is the zero value, which is no match.
func (m Match) IsZero() bool { return len(m.seats) == 0 }

// Kind tells a duel from a race.
func (m Match) Kind() Kind { return m.kind }

// Rules returns the rules that every seat plays by.
func (m Match) Rules() engine.Rules { return m.rules }

// Seats counts the seats.
func (m Match) Seats() int { return len(m.seats) }

// Phase says how far the match has come.
func (m Match) Phase() Phase {
	switch {
	case m.IsZero() || m.seats[0].game.IsZero() || m.seats[1].game.IsZero():
		return Setup
	case m.kind == Duel && m.duelOver(), m.kind == Race && m.raceOver():
		return Over
	}
	return Running
}

// Game returns the game that a seat plays, secret and all, so it is for
// records and reviews; pages take a [View]. Once the match is over, a game
// left unfinished reads as given up. An unknown seat has the zero game.
func (m Match) Game(seat int) engine.Game {
	if !m.has(seat) {
		return engine.Game{}
	}
	game := m.seats[seat].game
	if m.Phase() == Over {
		game, _ = game.GiveUp() // a finished game comes back as it was
	}
	return game
}

// Guess returns the match after a seat's attempt. Elapsed is the time since a
// race began, which breaks ties; a duel ignores it.
func (m Match) Guess(seat int, code engine.Code, elapsed time.Duration) (Match, error) {
	if err := m.checkRunning(seat); err != nil {
		return m, err
	}
	if m.kind == Duel && m.Turn() != seat {
		return m, ErrOutOfTurn
	}
	s := m.seats[seat]
	if s.game.Over() {
		return m, ErrSeatDone
	}
	var err error
	if s.game, err = s.game.Guess(code); err != nil {
		return m, err
	}
	if m.kind == Race && s.game.State() == engine.Won {
		s.took = m.hitTime(elapsed)
	}
	return m.with(seat, s), nil
}

// Resign gives up a seat's game, in turn or not. It ends a duel; a race goes
// on for the others. A seat with no attempt left gets [ErrSeatDone].
func (m Match) Resign(seat int) (Match, error) {
	if err := m.checkRunning(seat); err != nil {
		return m, err
	}
	if m.seats[seat].game.Over() {
		return m, ErrSeatDone
	}
	return m.with(seat, m.seats[seat].stopped(Resigned)), nil
}

// TimeOut ends the match on the clock. In a duel the seat at bat forfeits; in
// a race, every seat still guessing does.
func (m Match) TimeOut() (Match, error) {
	if err := m.checkRunning(0); err != nil {
		return m, err
	}
	if m.kind == Race {
		return m.stopAll(TimedOut), nil
	}
	return m.with(m.Turn(), m.seats[m.Turn()].stopped(TimedOut)), nil
}

func (m Match) has(seat int) bool { return seat >= 0 && seat < len(m.seats) }

func (m Match) checkRunning(seat int) error {
	switch phase := m.Phase(); {
	case phase == Setup:
		return ErrNotStarted
	case !m.has(seat):
		return ErrNoSeat
	case phase == Over:
		return ErrOver
	}
	return nil
}

func (m Match) with(index int, s seat) Match {
	m.seats = slices.Clone(m.seats)
	m.seats[index] = s
	return m
}

// stopped gives up the seat's game for a reason, unless it is already over.
func (s seat) stopped(reason Status) seat {
	if game, err := s.game.GiveUp(); err == nil {
		s.game = game
		s.stop = reason
	}
	return s
}
