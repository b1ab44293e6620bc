package search

import (
	"cmp"
	"slices"

	"numberbaseball/engine"
)

// Effort bounds the work of an estimate, in guesses scored against 64 candidates.
type Effort int

// Thorough is enough for the positions of sensible play. Hasty is for when
// there are a great many positions to get through.
const (
	Thorough Effort = 1 << 20
	Hasty    Effort = 1 << 14
)

// Estimate picks the guess whose parts have the least typical total.
// The guess always tells something.
func (s *Search) Estimate(candidates []engine.Code, effort Effort) engine.Code {
	f := s.survey(candidates)
	// A candidate to begin with: it rules at least itself out, and wins a tie.
	best := f.set[0]
	f.take(best)
	least := f.price(best, s.prices).typical()
	for _, family := range s.promising(f) {
		if family.typical > least || effort <= 0 {
			break
		}
		f.take(family.guesses[0])
		for _, g := range family.guesses {
			if f.symmetry.earlier(g) != g {
				continue
			}
			effort -= Effort(len(f.blocks))
			if t := f.price(g, s.prices).typical(); t < least || (t == least && !f.holds(best) && f.holds(g)) {
				best = g
				least = t
			}
		}
	}
	return best.unpack(s.rules)
}

type pricedFamily struct {
	family
	typical int
}

// promising lists the families by the least that their guesses could cost.
func (s *Search) promising(f *frame) []pricedFamily {
	var priced []pricedFamily
	for _, family := range s.families {
		if !f.symmetry.skipsFamily(family.digits) {
			f.take(family.guesses[0])
			priced = append(priced, pricedFamily{family, f.familyPrice(s.prices).typical()})
		}
	}
	slices.SortStableFunc(priced, func(a, b pricedFamily) int { return cmp.Compare(a.typical, b.typical) })
	return priced
}
