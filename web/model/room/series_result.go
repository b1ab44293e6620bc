package room

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"time"

	"numberbaseball/engine/match"
)

// SeriesResult is a series that has just ended. Its arrays go by seat.
type SeriesResult struct {
	ID       uint64 // the same however often it is settled
	Players  [2]PlayerID
	Outcomes [2]match.State
	Rated    bool // as the players were told at its start
	Played   bool // both sides made a guess

	CalledOff bool    // and so has no outcomes
	Requeue   [2]bool // came to a quick match that the other called off
}

// Rates reports whether a rated series moves a seat's rating. One that
// was not played still costs its loser, or walking out would be free.
func (r SeriesResult) Rates(seat int) bool { return r.Played || r.Outcomes[seat] == match.Lost }

// scoreSeries counts the game that has just ended, even if a walkout ended the series first.
func (r *Room) scoreSeries(now time.Time) {
	s := &r.series
	if s.stage != SeriesOn && s.stage != SeriesOver {
		return
	}
	s.games++
	for seat := range s.sides {
		if r.Match().State(seat) == match.Won {
			s.sides[seat].Wins++
		}
	}
	if !r.InSeries() {
		return
	}
	r.noteGuesses()
	s.due = at(now.Add(seriesClock))
	if s.games == SeriesGames || max(s.sides[0].Wins, s.sides[1].Wins) == SeriesWins {
		r.endSeries(SeriesOver)
	}
}

func (r *Room) noteGuesses() {
	for seat := range r.series.unplayed {
		if r.Match().Game(seat).Attempts() > 0 {
			r.series.unplayed[seat] = false
		}
	}
}

// leaverMark lets a room that has forgotten a player still show them how their series ended. It is too short to name anybody.
func (r Room) leaverMark(player PlayerID) int {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %d %x", r.code, r.created, player[:]))
	return int(binary.BigEndian.Uint32(sum[:])>>8) + 1
}

// LeftSeries reports whether a player ended the room's latest series by leaving, and has not come back.
func (r Room) LeftSeries(player PlayerID) bool {
	return r.series.leaver != 0 && !r.Has(player) && r.series.leaver == r.leaverMark(player)
}

// callOffMerged ends a series between two who turn out to be one.
func (r *Room) callOffMerged() {
	r.series.merged = true
	r.series.sides[0].Failed = true
	r.series.sides[1].Failed = true
	r.endSeries(SeriesOff)
}

// walkOut loses the series for a member who is about to go, once both have arrived.
func (r *Room) walkOut(i int) {
	if !r.isDuel() || !r.members[i].here() {
		return
	}
	sides := &r.series.sides
	sides[0].Offers = false
	sides[1].Offers = false
	if !r.InSeries() {
		return
	}
	seat := r.members[i].seat
	sides[seat].Failed = true
	sides[seat].Left = true
	r.series.leaver = r.leaverMark(r.members[i].player)
	r.noteGuesses()
	if r.series.arriving() {
		r.endSeries(SeriesOff)
	} else {
		r.endSeries(SeriesOver)
	}
}

// outcome goes by the score, unless just one side walked out.
func (s series) outcome(seat int) match.State {
	own, rival := s.sides[seat], s.sides[1-seat]
	switch {
	case own.Failed && !rival.Failed:
		return match.Lost
	case rival.Failed && !own.Failed, own.Wins > rival.Wins:
		return match.Won
	case own.Wins < rival.Wins:
		return match.Lost
	}
	return match.Drawn
}

func (r *Room) endSeries(stage SeriesStage) {
	s := &r.series
	s.stage = stage
	s.due = 0
	result := SeriesResult{ID: r.gameID(s.first, 0), Players: r.duellists(), Rated: s.rated, CalledOff: stage == SeriesOff}
	result.Played = s.unplayed == [2]bool{}
	for seat, side := range s.sides {
		result.Outcomes[seat] = s.outcome(seat)
		result.Requeue[seat] = result.CalledOff && s.requeues() && !side.Failed
	}
	r.ended.series = &result
	for i := range r.members {
		r.members[i].rematch = false
	}
}

// NeedsRatings returns the players of a series that has just begun, until [Room.WithRatings].
func (r Room) NeedsRatings() (players [2]PlayerID, ok bool) {
	if !r.InSeries() || r.series.hasRatings {
		return players, false
	}
	return r.duellists(), true
}

// SeriesResult returns a series that has ended since the room was read, until [Room.WithRatings].
// It is not in the stored form: save it in the same transaction.
func (r Room) SeriesResult() (SeriesResult, bool) {
	if r.ended.series == nil {
		return SeriesResult{}, false
	}
	return *r.ended.series, true
}

// WithRatings notes the ratings at a series' start or end, for its boards.
func (r Room) WithRatings(rated bool, ratings [2]SeriesRating) Room {
	r.ended.series = nil
	r.series.hasRatings = true
	r.series.rated = rated
	for seat, rating := range ratings {
		r.series.sides[seat].SeriesRating = rating
	}
	return r
}
