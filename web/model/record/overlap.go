package record

// Overlap is a game that both sides of a merge finished. The earlier result stays.
type Overlap struct{ From, Into Result }

// FromStays reports whether the result of the player who is merged away is the one that stays.
func (o Overlap) FromStays() bool { return o.From.Finished.Before(o.Into.Finished) }

// Kept returns the result that stays.
func (o Overlap) Kept() Result {
	if o.FromStays() {
		return o.From
	}
	return o.Into
}

// Dropped returns the result that goes.
func (o Overlap) Dropped() Result {
	if o.FromStays() {
		return o.Into
	}
	return o.From
}

// MergeCost is what merging two records would lose.
type MergeCost struct {
	Overlaps                  []Overlap
	Replaced                  []int  // dailies under way in this browser, which the link's player has finished
	StreakBefore, StreakAfter int    // before is the longer of the two
	RatingKept, RatingDropped int    // match ratings; 0 unless both players have one
	PuzzleKept, PuzzleDropped int    // puzzle ratings, likewise
	NameKept                  string // if the two have different nicknames
	Between                   []Held // what the two played against each other
	Doubled                   []Held // places in which both are, and only one stays
}
