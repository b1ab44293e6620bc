package solver

import (
	"cmp"
	"slices"

	"numberbaseball/engine"
)

// Grid counts, for each place and digit, the candidates that have that digit in
// that place. A zero means that the digit cannot be there.
type Grid [engine.MaxLength][10]int

// NewGrid counts the digits of the candidates.
func NewGrid(candidates []engine.Code) Grid {
	var grid Grid
	for _, code := range candidates {
		for place := range code.Len() {
			grid[place][code.Digit(place)]++
		}
	}
	return grid
}

// Digits lists the digits that a place can hold, in ascending order.
func (g *Grid) Digits(place int) []int {
	var digits []int
	for digit, count := range g[place] {
		if count > 0 {
			digits = append(digits, digit)
		}
	}
	return digits
}

// Holding counts the candidates that hold a digit in any place.
func (g *Grid) Holding(digit int) int {
	count := 0
	for place := range g {
		count += g[place][digit]
	}
	return count
}

// FactKind says what a [Fact] claims.
type FactKind uint8

// The kinds of fact, from the one that says most to the one that says least.
const (
	PlaceIs    FactKind = iota + 1 // Place holds Digits[0]
	PlaceAmong                     // Place holds one of the two or three Digits
	DigitIn                        // Digits[0] is somewhere in the secret
	DigitOut                       // Digits[0] is nowhere in the secret
	NotInPlace                     // Digits[0] is not in Place
)

// Fact is something true of every candidate.
type Fact struct {
	Kind   FactKind
	Place  int   // counted from 0; unused by DigitIn and DigitOut
	Digits []int // in ascending order
	Rows   []int // clues that prove it, none of which can be left out
}

// Holds reports whether the fact is true of a code.
func (f Fact) Holds(code engine.Code) bool {
	switch f.Kind {
	case DigitIn:
		return code.Has(f.Digits[0])
	case DigitOut:
		return !code.Has(f.Digits[0])
	case NotInPlace:
		return code.Digit(f.Place) != f.Digits[0]
	default:
		return slices.Contains(f.Digits, code.Digit(f.Place))
	}
}

// Facts lists what the clues prove, the most instructive first: what takes
// several clues to see comes before what one clue says, and a fact that says
// more before one that says less. It leaves out what the rules or a stronger
// fact already say, so it may be empty, as it is when the clues conflict.
func Facts(rules engine.Rules, clues []engine.Clue) []Fact {
	prover := newProver(rules, clues)
	candidates := prover.candidates
	if len(candidates) == 0 {
		return nil
	}
	grid := NewGrid(candidates)
	var facts []Fact
	for _, fact := range grid.claims(rules.Length(), len(candidates)) {
		if fact.Rows = prover.prove(prover.against(fact)); len(fact.Rows) > 0 {
			facts = append(facts, fact)
		}
	}
	slices.SortStableFunc(facts, func(a, b Fact) int {
		return cmp.Or(
			cmp.Compare(b.subtlety(), a.subtlety()),
			cmp.Compare(a.Kind, b.Kind),
			cmp.Compare(len(a.Digits), len(b.Digits)),
			cmp.Compare(len(a.Rows), len(b.Rows)),
		)
	})
	return facts
}

// subtlety ranks facts for teaching: 1 if it takes several clues and says more than NotInPlace, and otherwise 0.
func (f Fact) subtlety() int {
	if len(f.Rows) > 1 && f.Kind != NotInPlace {
		return 1
	}
	return 0
}

// claims reads the facts off the grid, as yet without their proofs.
func (g *Grid) claims(length, candidates int) []Fact {
	const fewDigits = 3
	var facts []Fact
	var placed [10]bool
	var open []int
	for place := range length {
		switch digits := g.Digits(place); {
		case len(digits) == 1:
			facts = append(facts, Fact{Kind: PlaceIs, Place: place, Digits: digits})
			placed[digits[0]] = true
		case len(digits) <= fewDigits:
			facts = append(facts, Fact{Kind: PlaceAmong, Place: place, Digits: digits})
		default:
			open = append(open, place)
		}
	}
	for digit := range placed {
		switch holding := g.Holding(digit); {
		case placed[digit]:
			continue
		case holding == 0:
			facts = append(facts, Fact{Kind: DigitOut, Digits: []int{digit}})
			continue
		case holding == candidates:
			facts = append(facts, Fact{Kind: DigitIn, Digits: []int{digit}})
		}
		for _, place := range open {
			if g[place][digit] == 0 {
				facts = append(facts, Fact{Kind: NotInPlace, Place: place, Digits: []int{digit}})
			}
		}
	}
	return facts
}
