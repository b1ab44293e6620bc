package room

import "numberbaseball/engine/match"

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
	view := SeriesView{Stage: s.stage, Quick: s.quick, Rated: s.rated, Requeues: s.requeues(), Games: s.games}
	for seat, side := range s.sides {
		view.Sides[seat] = SideView{
			Wins: side.wins, Offers: side.offers, Awaited: side.awaited, Failed: side.failed, Outcome: s.outcome(seat),
			Before: side.rating.Before, After: side.rating.After, Provisional: side.rating.Provisional,
		}
	}
	return view
}
