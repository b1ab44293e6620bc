package record

// Ladder is the top of the list, and where its viewer stands.
type Ladder struct {
	Top     []Rung
	Players int // on the whole list
	Own     MatchRating
	Place   int // that Own has, or would have if it were listed
}

// Rung is one line of the ladder. Equal points share a place.
type Rung struct {
	Place, Points, Series int
	Name                  string
	You                   bool
}
