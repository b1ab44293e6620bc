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
