package deduce

import (
	"cmp"
	"slices"

	"numberbaseball/engine"
)

// maxOpenRows bounds the work of tiers 2 and 3, which grows with the cube of the rows.
const maxOpenRows = 14

// maxAmong is the most digits in a OneOf. More would say too little to remember.
const maxAmong = 3

type reasoner struct {
	rows    []row
	open    []row // those that tiers 2 and 3 look at
	maxTier int
	blank   memo
	memo    memo
	oneOfs  []cells
	scan    scan
}

func newReasoner(rules engine.Rules, clues []engine.Clue, options Options) *reasoner {
	r := &reasoner{
		rows:    make([]row, len(clues)),
		maxTier: cmp.Or(options.MaxTier, Suppose.Tier()),
		blank:   blankMemo(rules),
		scan:    scan{length: rules.Length(), found: make([]inference, 0, 16)},
	}
	r.memo = r.blank.with(memoOf(options.Known)).implied()
	for i, clue := range clues {
		r.rows[i] = newRow(i, clue)
	}
	for _, fact := range options.Known {
		if fact.Kind == OneOf {
			r.oneOfs = append(r.oneOfs, cells(fact.Among)<<(10*anywhere))
		}
	}
	return r
}

func (r *reasoner) isSolved() bool { return (r.memo.yes & placeCells).count() == r.scan.length }

func (r *reasoner) answer(rules engine.Rules) engine.Code {
	var text []byte
	for index := range (r.memo.yes & placeCells).indexes() {
		text = append(text, byte('0'+index%10))
	}
	if len(text) < rules.Length() {
		return engine.Code{}
	}
	code, _ := rules.ParseCode(string(text)) // only untrue Known facts spell no code, and so no answer
	return code
}

// next finds the easiest step, and marks what it gives.
func (r *reasoner) next() (Step, bool) {
	if r.isSolved() {
		return Step{}, false
	}
	step, ok := r.easiest()
	if !ok {
		return Step{}, false
	}
	before := r.memo
	r.memo = before.with(memoOf(step.Facts)).implied()
	step.adds = r.memo.within(^before.marked())
	return step, true
}

func (r *reasoner) easiest() (Step, bool) {
	r.scan.start(r.memo)
	r.scan.tierOne(r.rows)
	if len(r.scan.found) == 0 && r.maxTier >= 2 {
		r.chooseOpenRows()
		r.scan.tierTwo(r.open)
	}
	switch {
	case slices.ContainsFunc(r.scan.found, inference.isContradiction):
		return Step{}, false
	case len(r.scan.found) > 0:
		return r.spell(slices.MinFunc(r.scan.found, byEase)), true
	case r.maxTier < 2:
		return Step{}, false
	}
	if step, ok := r.oneOf(); ok || r.maxTier < 3 {
		return step, ok
	}
	return r.suppose()
}

// byEase compares inferences of one tier.
func byEase(a, b inference) int {
	if a.technique.Tier() == 1 {
		return cmp.Compare(a.technique, b.technique)
	}
	return cmp.Or(
		cmp.Compare(max(a.rows.count, 2), max(b.rows.count, 2)),
		cmp.Compare(a.uses.marked().count(), b.uses.marked().count()),
		cmp.Compare(a.rows.count, b.rows.count),
		cmp.Compare(a.technique, b.technique),
	)
}

// chooseOpenRows keeps the rows that still have something to say. Of too many,
// it first drops those that only reorder the digits of an earlier row.
func (r *reasoner) chooseOpenRows() {
	r.open = r.open[:0]
	for _, candidate := range r.rows {
		if (candidate.digits|candidate.places)&^r.memo.marked() != 0 {
			r.open = append(r.open, candidate)
		}
	}
	for i := len(r.open) - 1; i > 0 && len(r.open) > maxOpenRows; i-- {
		if slices.ContainsFunc(r.open[:i], func(earlier row) bool { return earlier.digits == r.open[i].digits }) {
			r.open = slices.Delete(r.open, i, i+1)
		}
	}
	r.open = r.open[:min(len(r.open), maxOpenRows)]
}

// oneOf finds leftovers that settle no digit, but hold exactly one of a few.
func (r *reasoner) oneOf() (Step, bool) {
	var best inference
	var bestAmong cells
	r.scan.eachLeftover(r.open, func(u sum, rows cited) {
		among := u.minus &^ r.memo.marked()
		held := (u.plus & r.memo.yes).count() + (u.twice & r.memo.yes).count() - (u.minus & r.memo.yes).count() - u.total
		if held != 1 || u.plus&^r.memo.marked() != 0 || among.count() > maxAmong || r.knowsOneOf(among) {
			return
		}
		if bestAmong == 0 || rows.count < best.rows.count {
			best = inference{technique: Leftovers, rows: rows, uses: r.memo.within(u.plus | u.minus)}
			bestAmong = among
		}
	})
	if bestAmong == 0 {
		return Step{}, false
	}
	r.oneOfs = append(r.oneOfs, bestAmong)
	step := r.spell(best)
	step.Facts = []Fact{{Kind: OneOf, Among: uint16(bestAmong >> (10 * anywhere))}}
	return step, true
}

// knowsOneOf reports whether an earlier fact or a single row already covers exactly these open digits.
func (r *reasoner) knowsOneOf(among cells) bool {
	same := func(digits cells) bool { return digits&^r.memo.marked() == among }
	return slices.ContainsFunc(r.oneOfs, same) ||
		slices.ContainsFunc(r.open, func(other row) bool { return same(other.digits) })
}

// spell writes an inference out as a step.
func (r *reasoner) spell(i inference) Step {
	step := Step{
		Technique: i.technique,
		Given:     i.uses.within(^r.blank.marked() | digitCells).facts(),
		Facts:     i.gives.facts(),
		uses:      i.uses,
	}
	for _, index := range i.rows.indexes[:i.rows.count] {
		step.Rows = append(step.Rows, int(index))
	}
	return step
}
