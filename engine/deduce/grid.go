package deduce

import "numberbaseball/engine"

// Grid is what some facts say of each digit, and of each digit in each place.
type Grid struct{ memo, blank memo }

// NewGrid marks the facts, and what they and the rules plainly imply.
func NewGrid(rules engine.Rules, facts []Fact) Grid {
	blank := blankMemo(rules)
	return Grid{blank.with(memoOf(facts)).implied(), blank}
}

// Facts lists the marks, but for those that the rules or other marks imply.
func (g Grid) Facts() []Fact { return g.memo.essential().within(^g.blank.marked()).facts() }

// Digit is [In], [Out], or zero while the digit is open.
func (g Grid) Digit(digit int) Kind { return g.mark(cell(anywhere, digit), In, Out) }

// Cell is [At], [NotAt], or zero while the digit may or may not be in the place.
func (g Grid) Cell(place, digit int) Kind { return g.mark(cell(place, digit), At, NotAt) }

func (g Grid) mark(c cells, yes, no Kind) Kind {
	switch {
	case g.memo.yes&c != 0:
		return yes
	case g.memo.no&c != 0:
		return no
	}
	return 0
}
