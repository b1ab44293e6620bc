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
	SeriesClock = time.Minute // for a turn, for a secret, and for agreeing to the next game

	arrivalClock = 30 * time.Second
)

// ErrSeriesOn refuses what would change a series from outside: its clocks settle it.
var ErrSeriesOn = errors.New("a series is under way")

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
	stage  SeriesStage
	quick  bool // the queue made the room
	staked bool // the store has told the ratings
	rated  bool
	first  int // its first game's round id
	games  int // finished
	due    instant
	sides  [2]side // by seat

	// What a friends' room goes back to.
	ownRules engine.Rules
	ownClock time.Duration
}

type side struct {
	wins    int
	offers  bool // a new series
	awaited bool // has yet to see the first board
	failed  bool // walked out, or was why the series was called off
	stake   Stake
}

// Stake is a player's rating around a series. After is 0 until a rated one ends.
type Stake struct {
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
	r, err := New(code, Settings{Kind: match.Duel, Clock: SeriesClock}, first.Player, first.Name, now)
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
		sides: [2]side{{awaited: true}, {awaited: true}}, ownClock: SeriesClock,
	}
	return r, nil
}

// InSeries reports whether a series is under way.
func (r Room) InSeries() bool { return r.series.stage == SeriesOn }

// SpentQuickMatch reports whether the room was made by the queue, and its series has ended.
func (r Room) SpentQuickMatch() bool { return r.series.quick && r.series.ended() }

func (s series) ended() bool { return s.stage == SeriesOver || s.stage == SeriesOff }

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
	r.series.sides[r.members[i].seat].offers = on
	if r.series.sides[0].offers && r.series.sides[1].offers {
		r.beginSeries(now)
	}
	return r, nil
}

func (r *Room) beginSeries(now time.Time) {
	quick := r.series.quick
	r.closeSeries()
	r.series = series{
		stage: SeriesOn, quick: quick, due: at(now.Add(SeriesClock)),
		ownRules: r.settings.Rules, ownClock: r.settings.Clock,
	}
	r.settings.Rules = engine.Rules{}
	r.settings.Clock = SeriesClock
	r.swapOpener()
	r.newSeries()
	r.series.first = r.roundID
	r.calledOff = false
}

// closeSeries gives the room its own terms back. The caller starts a new duel.
func (r *Room) closeSeries() {
	if r.series.stage != NoSeries {
		r.settings.Rules = r.series.ownRules
		r.settings.Clock = r.series.ownClock
	}
	r.series = series{}
}

// forgetSeries is for a newcomer, who has no part in the latest series or in an offer.
func (r *Room) forgetSeries() {
	played := r.series.stage != NoSeries
	r.closeSeries()
	if played {
		r.nextDuel(0)
	}
}

func (r *Room) swapOpener() { r.nextDuel(1 - r.match.View(match.NoSeat).Opener) }

// goOn is [Room.Start] in a room with a series. It agrees to the next game, or after the
// series to another one between strangers, and to a plain duel between friends.
func (r Room) goOn(i, roundID int, now time.Time) (Room, error) {
	switch {
	case r.stale(roundID), r.InSeries() && r.match.Phase() != match.Over:
		return r, nil
	case !r.full():
		return r, ErrNoRival
	case r.SpentQuickMatch():
		return r.OfferSeries(r.members[i].player, roundID, true, now)
	}
	r = r.edit()
	r.members[i].rematch = true
	switch {
	case !r.members[1-i].rematch:
	case r.InSeries():
		r.swapOpener()
		r.series.due = at(now.Add(SeriesClock))
	default:
		r.closeSeries()
		r.swapOpener()
		r.newSeries()
	}
	return r, nil
}

func (r Room) awaited(i int) bool {
	return r.InSeries() && r.series.sides[r.members[i].seat].awaited
}

// arrive gives both a whole minute for their secrets, once the second has come.
func (r Room) arrive(i int, now time.Time) Room {
	if !r.awaited(i) {
		return r
	}
	seat := r.members[i].seat
	r.series.sides[seat].awaited = false
	if !r.series.sides[1-seat].awaited {
		r.series.due = max(r.series.due, at(now.Add(SeriesClock)))
	}
	return r
}

// pauseDeadline is when the wait for an arrival, a secret or the next game ends, or 0.
func (r Room) pauseDeadline() instant {
	if r.running() {
		return 0
	}
	return r.series.due
}

// resumePause starts a wait anew, since nobody could act while the server was down.
func (r Room) resumePause(now time.Time) Room {
	if r.pauseDeadline() != 0 {
		r.series.due = at(now.Add(SeriesClock))
	}
	return r
}

// tickPause ends a series whose wait has run out, against whoever was waited for.
func (r Room) tickPause(now time.Time) Room {
	if due := r.pauseDeadline(); due == 0 || at(now) < due {
		return r
	}
	r = r.edit()
	sides := &r.series.sides
	arriving := sides[0].awaited || sides[1].awaited
	seats := r.match.View(match.NoSeat).Seats
	for _, m := range r.members {
		switch {
		case arriving:
			sides[m.seat].failed = sides[m.seat].awaited
		case r.match.Phase() == match.Setup:
			sides[m.seat].failed = !seats[m.seat].Ready
		default:
			sides[m.seat].failed = !m.rematch
		}
	}
	if r.series.games == 0 { // a page that opened by itself proves no player
		r.endSeries(SeriesOff)
	} else {
		r.endSeries(SeriesOver)
	}
	return r
}

// scoreSeries counts the game that has just ended.
func (r *Room) scoreSeries(now time.Time) {
	if !r.InSeries() {
		return
	}
	s := &r.series
	s.games++
	s.due = at(now.Add(SeriesClock))
	for seat := range s.sides {
		if r.match.State(seat) == match.Won {
			s.sides[seat].wins++
		}
	}
	if s.games == SeriesGames || max(s.sides[0].wins, s.sides[1].wins) == SeriesWins {
		r.endSeries(SeriesOver)
	}
}

// walkOut loses the series for a member who is about to go, once both have arrived.
func (r *Room) walkOut(i int) {
	if !r.isDuel() {
		return
	}
	sides := &r.series.sides
	sides[0].offers = false
	sides[1].offers = false
	if !r.InSeries() {
		return
	}
	seat := r.members[i].seat
	sides[seat].failed = true
	if sides[0].awaited || sides[1].awaited {
		r.endSeries(SeriesOff)
	} else {
		r.endSeries(SeriesOver)
	}
}

// voidSeries is for two players who turn out to be one.
func (r *Room) voidSeries() {
	if r.InSeries() {
		r.series.sides[0].failed = true
		r.series.sides[1].failed = true
		r.endSeries(SeriesOff)
	}
}

// outcome goes by the score, unless just one side walked out.
func (s series) outcome(seat int) match.State {
	own, rival := s.sides[seat], s.sides[1-seat]
	switch {
	case own.failed && !rival.failed:
		return match.Lost
	case rival.failed && !own.failed, own.wins > rival.wins:
		return match.Won
	case own.wins < rival.wins:
		return match.Lost
	}
	return match.Drawn
}
