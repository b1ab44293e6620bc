package record

import (
	"slices"
	"time"
)

// Ladder is the top of the list, and where its viewer stands.
type Ladder struct {
	Top     []Rung
	Players int // on the whole list
	Own     MatchRating
	Place   int // that Own has, or would have if it were listed
}

// ShowsViewer reports whether the viewer is on the list, and not only told where they would be.
func (l Ladder) ShowsViewer(now time.Time) bool {
	return l.Own.Ranked() && now.Before(l.Own.OnLadderUntil())
}

// Rungs adds the viewer's own line to the top, if it lies below.
func (l Ladder) Rungs(now time.Time) []Rung {
	if !l.ShowsViewer(now) || slices.ContainsFunc(l.Top, func(r Rung) bool { return r.You }) {
		return l.Top
	}
	return append(slices.Clip(l.Top), Rung{Place: l.Place, Points: l.Own.Points(), Series: l.Own.Series, Name: l.Own.Name, You: true})
}

// Rung is one line of the ladder. Equal points share a place.
type Rung struct {
	Place, Points, Series int
	Name                  string
	You                   bool
}
