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
	legs, ok := r.legs()
	if !ok {
		return Explain(rules, clues, options) // which stops where the clues conflict
	}
	wanted := r.memo
	if r.isSolved() {
		wanted = memo{yes: r.memo.yes & placeCells}
	}
	// Backwards, since a leg need only reach what the later ones use.
	var steps []Step
	for _, leg := range slices.Backward(legs) {
		r.open = leg.open
		if gives := needed(memoOf(leg.turn.Facts), wanted.within(^leg.to.marked())); gives.marked() != 0 {
			leg.turn.Facts = gives.facts()
			wanted = wanted.within(^gives.implied().marked()).with(leg.turn.uses)
			steps = append(steps, leg.turn)
		}
		var way []Step
		way, wanted = r.way(leg.from, wanted)
		slices.Reverse(way)
		steps = append(steps, way...)
	}
	slices.Reverse(steps)
	for i := range steps {
		after := start.with(memoOf(steps[i].Facts)).implied()
		steps[i].adds = after.within(^start.marked())
		start = after
	}
	return Explanation{Steps: append(steps, r.partlyKnown()...), Answer: r.answer(rules)}
}

// A supposition that opens fewer than fewMarks would need others like it. One of up to longChain steps may spare them all.
const (
	fewMarks  = 8
	longChain = 8
)

// leg is a stretch of tiers 1 and 2, and the step of tier 3 that gets past its end.
type leg struct {
	from, to memo
	open     []row
	turn     Step // zero in the last
}

// legs marks all that the techniques reach. It fails if the clues conflict.
func (r *reasoner) legs() (legs []leg, ok bool) {
	for {
		r.chooseOpenRows()
		// An out row adds nothing to a sum once its digits are crossed off.
		l := leg{from: r.memo, open: slices.DeleteFunc(slices.Clone(r.open), func(open row) bool { return open.count == 0 })}
		if r.memo, ok = r.reach(r.memo, r.hardest()); !ok {
			return nil, false
		}
		l.to = r.memo
		if !r.isSolved() && r.maxTier >= 3 {
			l.turn = r.turn()
		}
		legs = append(legs, l)
		if l.turn.Technique == 0 {
			return legs, true
		}
		r.memo = r.memo.with(memoOf(l.turn.Facts)).implied()
	}
}

// hardest is the last technique allowed that supposes nothing.
func (r *reasoner) hardest() Technique {
	if r.maxTier < 2 {
		return BallsUsedUp
	}
	return CompareStrikes
}

// look finds the inferences that a memo allows, up to a technique.
func (r *reasoner) look(m memo, hardest Technique) []inference {
	r.scan.start(m)
	r.scan.tierOne(r.rows)
	if hardest.Tier() >= 2 {
		r.scan.tierTwo(r.open)
	}
	return slices.DeleteFunc(r.scan.found, func(i inference) bool { return i.technique > hardest })
}

// reach marks all that a memo leads to with nothing supposed. It fails at a contradiction.
func (r *reasoner) reach(m memo, hardest Technique) (memo, bool) {
	for {
		before := m
		for _, i := range r.look(m, hardest) {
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

// turn picks the supposition or the either/or that opens up most for its length.
func (r *reasoner) turn() Step {
	r.chooseOpenRows()
	best, ok := r.suppose(easyChain, r.gainPerEffort)
	if ok && r.opens(memoOf(best.Facts)) < fewMarks {
		best, _ = r.suppose(longChain, r.gainPerEffort)
	}
	if end := len(best.Steps) - 1; end > 0 {
		best.Steps = append(r.joinRuns(best.Steps[:end]), best.Steps[end])
	}
	for _, f := range r.forks() {
		if step, ok := r.eitherOr(f); ok && (best.Technique == 0 || r.worth(step) > r.worth(best)) {
			best = step
		}
	}
	return best
}

func (r *reasoner) worth(step Step) float64 {
	return float64(r.opens(memoOf(step.Facts))) / float64(step.Length()+1)
}

// gainPerEffort rates a refuted assumption for a reader, to whom a hard step weighs as much as two or three.
func (r *reasoner) gainPerEffort(t *trial) float64 {
	const effortOfAStep = 10
	effort := t.contradiction.effort()
	for index, i := range t.taken {
		if t.proof&(1<<index) != 0 {
			effort += effortOfAStep + i.effort()
		}
	}
	return float64(r.opens(t.supposed.opposite())) / float64(effort+2*effortOfAStep)
}

// opens counts the marks that facts lead to with nothing supposed.
func (r *reasoner) opens(facts memo) int {
	after, _ := r.reach(r.memo.with(facts).implied(), CompareStrikes)
	return (after.marked() &^ r.memo.marked()).count()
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
