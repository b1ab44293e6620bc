package room

import (
	"encoding/binary"
	"time"

	"numberbaseball/engine/match"
)

// SeriesResult is a series that has just ended. Its arrays go by seat.
type SeriesResult struct {
	ID       uint64 // the same however often it is settled
	Players  [2]PlayerID
	Outcomes [2]match.State
	Rated    bool // as the players were told at its start

	CalledOff bool    // and so has no outcomes
	Requeue   [2]bool // came to a quick match that the other called off
}

// scoreSeries counts the game that has just ended.
func (r *Room) scoreSeries(now time.Time) {
	if !r.InSeries() {
		return
	}
	s := &r.series
	s.games++
	s.due = at(now.Add(seriesClock))
	for seat := range s.sides {
		if r.Match().State(seat) == match.Won {
			s.sides[seat].Wins++
		}
	}
	if s.games == SeriesGames || max(s.sides[0].Wins, s.sides[1].Wins) == SeriesWins {
		r.endSeries(SeriesOver)
	}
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
	id := r.gameID(s.first, 0)
	result := SeriesResult{ID: binary.BigEndian.Uint64(id[:]), Players: r.duellists(), Rated: s.rated, CalledOff: stage == SeriesOff}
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
