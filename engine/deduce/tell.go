package deduce

import (
	"slices"

	"numberbaseball/engine"
)

// Tell is [Explain] for a reader. It joins steps that make the same point, uses
// [EitherOr] where that beats supposing, and looks for a short way. If the clues
// give an answer, it takes only the steps that lead there. If not, it ends with
// what is known in part. Its steps may change from one release to the next.
func Tell(rules engine.Rules, clues []engine.Clue, options Options) Explanation {
	r := newReasoner(rules, clues, options)
	start := r.memo
	legs, ok := r.route()
	if !ok {
		return Explain(rules, clues, options) // which stops where the clues conflict
	}
	end := r.memo
	wanted := end
	if r.isSolved() {
		wanted = memo{yes: end.yes & placeCells}
	}
	// Backwards, since a leg need only reach what the later ones use.
	var steps []Step
	for _, leg := range slices.Backward(legs) {
		r.memo, r.open, r.scan.grasp = leg.to, leg.open, leg.grasp
		if leg.turn.gives = needed(leg.turn.gives, wanted.within(^leg.to.marked())); leg.turn.exists() {
			turn := r.spellTurn(leg.turn)
			wanted = wanted.within(^leg.turn.gives.implied().marked()).with(turn.uses)
			steps = append(steps, turn)
		}
		var way []Step
		way, wanted = r.way(leg.from, wanted, leg.grasp)
		slices.Reverse(way)
		steps = append(steps, way...)
	}
	r.memo = end
	slices.Reverse(steps)
	for i := range steps {
		after := start.with(memoOf(steps[i].Facts)).implied()
		steps[i].adds = after.within(^start.marked())
		start = after
	}
	return Explanation{Steps: append(steps, r.partlyKnown()...), Answer: r.answer(rules)}
}

// look finds the inferences that a memo allows.
func (r *reasoner) look(m memo, g grasp) []inference {
	r.scan.grasp = g
	r.scan.start(m)
	r.scan.tierOne(r.rows)
	if g != oneRow {
		r.scan.tierTwo(r.open)
	}
	return r.scan.found
}

// reach marks all that a memo leads to with nothing supposed. It fails at a contradiction.
func (r *reasoner) reach(m memo, g grasp) (memo, bool) {
	for {
		before := m
		for _, i := range r.look(m, g) {
			if i.isContradiction() {
				return m, false
			}
			m = m.with(i.gives)
		}
		if m = m.implied(); m == before || m.clashes() {
			return m, !m.clashes()
		}
	}
}

// partlyKnown lists the sets of digits that hold exactly one of the secret's.
func (r *reasoner) partlyKnown() (steps []Step) {
	if r.isSolved() || r.maxTier < 2 {
		return nil
	}
	r.chooseOpenRows()
	for step, ok := r.oneOf(); ok; step, ok = r.oneOf() {
		steps = append(steps, step)
	}
	open := digitCells &^ r.memo.marked()
	for _, candidate := range r.open {
		inside := candidate.count - (candidate.digits & r.memo.yes).count()
		outside := r.scan.length - (digitCells & r.memo.yes).count() - inside
		among := open & candidate.digits
		if among != 0 && inside != 1 {
			among = open &^ candidate.digits
		}
		known := slices.ContainsFunc(r.oneOfs, func(digits cells) bool { return digits&open == among })
		if inside != 1 && outside != 1 || among == 0 || known {
			continue
		}
		r.oneOfs = append(r.oneOfs, among)
		step := r.spell(inference{technique: Leftovers, rows: cited{}.and(candidate), uses: r.memo.within(digitCells)})
		step.Facts = []Fact{{Kind: OneOf, Among: uint16(among >> (10 * anywhere))}}
		steps = append(steps, step)
	}
	return steps
}
