package critique

// Help is how a game differed from a plain solo one.
type Help struct {
	Evasive bool
	Helped  bool
	Hinted  Rows // empty in a helped game that did not keep them
	Urgent  Rows // of one side of a duel: see [UrgentRows]
}

// mayHaveHinted reports whether a row was hinted, or could have been for all that is known.
func (h Help) mayHaveHinted(row int) bool { return h.Hinted.Has(row) || h.LacksRows() }

// LacksRows reports whether the game had hints, but did not keep which rows they were for.
func (h Help) LacksRows() bool { return h.Helped && h.Hinted == 0 }

// Rows is a set of a game's rows, from 0. Rows past the 63rd share the last bit.
type Rows uint64

// With adds a row.
func (r Rows) With(row int) Rows { return r | 1<<min(row, 63) }

// Has reports whether the row is in the set.
func (r Rows) Has(row int) bool { return r.With(row) == r }
