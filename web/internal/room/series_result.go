package room

import (
	"encoding/binary"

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

func (r *Room) endSeries(stage SeriesStage) {
	s := &r.series
	s.stage = stage
	s.due = 0
	opening := *r
	opening.roundID = s.first
	id := opening.gameID(0)
	result := SeriesResult{ID: binary.BigEndian.Uint64(id[:]), Players: r.duellists(), Rated: s.rated, CalledOff: stage == SeriesOff}
	for seat, side := range s.sides {
		result.Outcomes[seat] = s.outcome(seat)
		result.Requeue[seat] = result.CalledOff && s.quick && s.first == 1 && !side.failed
	}
	r.seriesResult = &result
	for i := range r.members {
		r.members[i].rematch = false
	}
}

func (r Room) duellists() (players [2]PlayerID) {
	for _, m := range r.members {
		players[m.seat] = m.player
	}
	return players
}

// Unstaked returns the players of a series that has just begun, until [Room.Staked].
func (r Room) Unstaked() (players [2]PlayerID, ok bool) {
	if !r.InSeries() || r.series.staked {
		return players, false
	}
	return r.duellists(), true
}

// SeriesResult returns a series that has ended since the room was read, until [Room.Staked].
// It is not in the stored form: save it in the same transaction.
func (r Room) SeriesResult() (SeriesResult, bool) {
	if r.seriesResult == nil {
		return SeriesResult{}, false
	}
	return *r.seriesResult, true
}

// Staked notes the ratings at a series' start or end, for its boards.
func (r Room) Staked(rated bool, stakes [2]Stake) Room {
	r.seriesResult = nil
	r.series.staked = true
	r.series.rated = rated
	for seat, stake := range stakes {
		r.series.sides[seat].stake = stake
	}
	return r
}

// DuelResult is what a duel adds to a [Result].
type DuelResult struct {
	Result
	Match match.Match
	Seat  int
	Name  string   // the player's own
	Rival PlayerID // nobody, once erased or removed
}

// DuelResults is [Room.Results] for a duel, with both sides.
func (r Room) DuelResults() (duels []DuelResult) {
	if !r.isDuel() || r.match.Phase() != match.Over {
		return nil
	}
	for _, result := range r.results {
		if i := r.find(result.Player); i >= 0 {
			m := r.members[i]
			duels = append(duels, DuelResult{Result: result, Match: r.match, Seat: m.seat, Name: m.name, Rival: r.duellists()[1-m.seat]})
		}
	}
	return duels
}

// SeriesView is a room's series, as everybody sees it.
type SeriesView struct {
	Stage        SeriesStage
	Quick, Rated bool
	Requeues     bool // whoever did not fail, if it is called off
	Games        int  // finished
	Sides        [2]SideView
}

// SideView is one seat's part of a [SeriesView].
type SideView struct {
	Wins                    int
	Offers, Awaited, Failed bool
	Outcome                 match.State // once the series is over
	Before, After           int
	Provisional             bool
}

// Series returns the current or latest series, and any offer of one.
func (r Room) Series() SeriesView {
	s := r.series
	view := SeriesView{Stage: s.stage, Quick: s.quick, Rated: s.rated, Requeues: s.quick && s.first == 1, Games: s.games}
	for seat, side := range s.sides {
		view.Sides[seat] = SideView{
			Wins: side.wins, Offers: side.offers, Awaited: side.awaited, Failed: side.failed, Outcome: s.outcome(seat),
			Before: side.stake.Before, After: side.stake.After, Provisional: side.stake.Provisional,
		}
	}
	return view
}
