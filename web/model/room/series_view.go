package room

import "numberbaseball/engine/match"

// SeriesView is a room's series, as everybody sees it.
type SeriesView struct {
	Stage        SeriesStage
	Quick, Rated bool
	Requeues     bool // whoever did not fail, if it is called off
	Merged       bool // called off, because its two players became one
	YouLeft      bool // the viewer is the side that Left, and only watches now
	Games        int  // finished
	Sides        [2]SideView
}

// SideView is one seat's part of a [SeriesView].
type SideView struct {
	Side

	Outcome match.State // once the series is over
}

func (s series) view() SeriesView {
	return SeriesView{
		Stage: s.stage, Quick: s.quick, Rated: s.rated, Requeues: s.requeues(), Games: s.games, Merged: s.merged,
		Sides: [2]SideView{{s.sides[0], s.outcome(0)}, {s.sides[1], s.outcome(1)}},
	}
}
