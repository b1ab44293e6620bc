package room

import (
	"errors"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
)

// The terms of every series, which is played with 3 of 0-9.
const (
	SeriesWins  = 2
	SeriesGames = 5
	seriesClock = time.Minute // for a turn, for a secret, and for agreeing to the next game

	arrivalClock = 30 * time.Second
)

// ErrSeriesOn refuses what would change a series from outside: its clocks settle it.
var ErrSeriesOn = errors.New("a series is under way")

// ErrOtherSeries refuses a series to two players of whom one is in another.
var ErrOtherSeries = errors.New("a player is in another series")

// SeriesStage says how far a series has come. Its numbers are stored.
type SeriesStage uint8

// The stages of a series.
const (
	NoSeries SeriesStage = iota
	SeriesOn
	SeriesOver
	SeriesOff // called off before its first game
)

// series is a duel room's current or latest series. While it is on, some clock always runs.
type series struct {
	stage      SeriesStage
	quick      bool // the queue made the room
	hasRatings bool // the store has filled them in
	rated      bool
	first      int // its first game's round id
	games      int // finished
	due        instant
	sides      [2]Side // by seat
	unplayed   [2]bool // the seat has yet to make a guess
	leaver     int     // see [Room.leaverMark]; 0 unless a side has Left
	merged     bool    // it was called off because its two players became one
	dequeued   bool    // whoever it sent back to the queue is no longer first in line

	// What a friends' room goes back to.
	ownRules engine.Rules
	ownClock time.Duration
}

// Side is one seat's part in a series.
type Side struct {
	SeriesRating

	Wins    int
	Offers  bool // a new series
	Awaited bool // has yet to see the first board
	Failed  bool // walked out, or was why the series was called off
	Left    bool // failed by leaving the room, and not on a clock
}

// SeriesRating is a player's rating around a series. After is 0 until a rated one ends.
type SeriesRating struct {
	Before, After int
	Provisional   bool
}

// Entrant is a player whom the queue seats.
type Entrant struct {
	Player PlayerID
	Name   string
}

// NewQuickMatch makes the locked room of a series between two strangers.
func NewQuickMatch(code Code, first, second Entrant, now time.Time) (Room, error) {
	r, err := New(code, Settings{Kind: match.Duel, Clock: seriesClock}, first.Player, first.Name, now)
	if err == nil {
		r, err = r.Join(second.Player, second.Name, now)
	}
	if err != nil {
		return Room{}, err
	}
	if !r.full() {
		return Room{}, ErrNoRival
	}
	r.locked = true
	r.series = series{
		stage: SeriesOn, quick: true, first: r.roundID, due: at(now.Add(arrivalClock)),
		sides: [2]Side{{Awaited: true}, {Awaited: true}}, ownClock: seriesClock, unplayed: [2]bool{true, true},
	}
	return r, nil
}

// InSeries reports whether a series is under way.
func (r Room) InSeries() bool { return r.series.stage == SeriesOn }

// SpentQuickMatch reports whether the room was made by the queue, and its series has ended.
func (r Room) SpentQuickMatch() bool { return r.series.quick && r.series.ended() }

func (s series) ended() bool { return s.stage == SeriesOver || s.stage == SeriesOff }

// arriving reports whether a side has yet to open the room.
func (s series) arriving() bool { return s.sides[0].Awaited || s.sides[1].Awaited }

// requeues reports whether the queue began this series, and so takes back whoever came if it is called off.
func (s series) requeues() bool { return s.quick && s.first == 1 && !s.dequeued }

// Dequeued notes that a player whom a called-off quick match put first in line has left that place.
func (r Room) Dequeued(player PlayerID) Room {
	if i, err := r.mover(player); err == nil && r.series.stage == SeriesOff && !r.series.sides[r.members[i].seat].Failed {
		r.series.dequeued = true
	}
	return r
}

// OfferSeries offers a rated series between two games, or takes the offer back. It begins once both have offered.
func (r Room) OfferSeries(player PlayerID, roundID int, on bool, now time.Time) (Room, error) {
	i, err := r.memberOf(match.Duel, player)
	switch {
	case err != nil:
		return r, err
	case r.InSeries():
		return r, nil // sent twice
	case r.stale(roundID):
		return r, ErrStaleRound
	case r.running():
		return r, match.ErrSecretSet
	case !r.full():
		return r, ErrNoRival
	}
	r = r.edit()
	r.series.sides[r.members[i].seat].Offers = on
	if r.series.sides[0].Offers && r.series.sides[1].Offers {
		r.beginSeries(now)
	}
	return r, nil
}

func (r *Room) beginSeries(now time.Time) {
	quick := r.series.quick
	r.closeSeries()
	r.series = series{
		stage: SeriesOn, quick: quick, due: at(now.Add(seriesClock)),
		ownRules: r.setup.Rules, ownClock: r.setup.Clock, unplayed: [2]bool{true, true},
	}
	r.setup.Rules = engine.Rules{}
	r.setup.Clock = seriesClock
	r.swapOpener()
	r.countAnew()
	r.series.first = r.roundID
	r.duels.calledOff = false
}

// closeSeries gives the room its own terms back. The caller starts a new duel.
func (r *Room) closeSeries() {
	if r.series.stage != NoSeries {
		r.setup.Rules = r.series.ownRules
		r.setup.Clock = r.series.ownClock
	}
	r.series = series{}
}
