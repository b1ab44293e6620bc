package deduce

import (
	"iter"
	"math/bits"

	"numberbaseball/engine"
)

// cells is a set of the memo pad's cells: ten for each place, one a digit, and
// then ten that stand for the digits wherever they are.
type cells uint64

const (
	anywhere         = engine.MaxLength // the line of cells after the places
	everyDigit cells = 1<<10 - 1
	digitCells       = everyDigit << (10 * anywhere)
	placeCells cells = 1<<(10*anywhere) - 1
	everyPlace       = placeCells / everyDigit // digit 0 in each place
)

func cell(place, digit int) cells { return 1 << (10*place + digit) }
func ofPlace(place int) cells     { return everyDigit << (10 * place) }
func ofDigit(digit int) cells     { return everyPlace << digit }

func (c cells) count() int { return bits.OnesCount64(uint64(c)) }

// indexes yields 10 × place + digit for each cell.
func (c cells) indexes() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := c; rest != 0; rest &= rest - 1 {
			if !yield(bits.TrailingZeros64(uint64(rest))) {
				return
			}
		}
	}
}

// memo is a set of facts: the cells marked true, and those marked false.
type memo struct{ yes, no cells }

// blankMemo holds what the rules alone say.
func blankMemo(rules engine.Rules) memo {
	m := memo{no: placeCells &^ (1<<(10*rules.Length()) - 1)}
	if !rules.Allows(0, 0) {
		m.no |= cell(0, 0)
	}
	if !rules.Allows(1, 0) {
		m.no |= cell(anywhere, 0)
	}
	return m.implied()
}

// memoOf marks facts. It has no mark for a OneOf.
func memoOf(facts []Fact) memo {
	var m memo
	for _, fact := range facts {
		switch fact.Kind {
		case In:
			m.yes |= cell(anywhere, fact.Digit)
		case Out:
			m.no |= cell(anywhere, fact.Digit)
		case At:
			m.yes |= cell(fact.Place, fact.Digit)
		case NotAt:
			m.no |= cell(fact.Place, fact.Digit)
		case OneOf:
		}
	}
	return m
}

func (m memo) marked() cells        { return m.yes | m.no }
func (m memo) with(other memo) memo { return memo{m.yes | other.yes, m.no | other.no} }
func (m memo) within(c cells) memo  { return memo{m.yes & c, m.no & c} }
func (m memo) opposite() memo       { return memo{m.no, m.yes} }
func (m memo) clashes() bool        { return m.yes&m.no != 0 }

// implied adds what needs no step: a digit that is out is in no place, and a
// placed digit is in, is nowhere else, and has its place to itself.
func (m memo) implied() memo {
	m.no |= (m.no >> (10 * anywhere)) * everyPlace
	for index := range (m.yes & placeCells).indexes() {
		m.yes |= cell(anywhere, index%10)
		m.no |= (ofPlace(index/10) | ofDigit(index%10)) &^ (1 << index)
	}
	return m
}

// facts lists the marks: in, at, out, and then not at.
func (m memo) facts() []Fact {
	if m.marked() == 0 {
		return nil
	}
	facts := make([]Fact, 0, m.marked().count())
	for index := range (m.yes & digitCells).indexes() {
		facts = append(facts, Fact{Kind: In, Digit: index % 10})
	}
	for index := range (m.yes & placeCells).indexes() {
		facts = append(facts, Fact{Kind: At, Digit: index % 10, Place: index / 10})
	}
	for index := range (m.no & digitCells).indexes() {
		facts = append(facts, Fact{Kind: Out, Digit: index % 10})
	}
	for index := range (m.no & placeCells).indexes() {
		facts = append(facts, Fact{Kind: NotAt, Digit: index % 10, Place: index / 10})
	}
	return facts
}
