package deduce

import (
	"math/bits"
	"slices"
)

// chain is a set of a trial's inferences. Each marks a cell, so 64 bits are enough.
type chain uint64

func (c chain) length() int { return bits.OnesCount64(uint64(c)) }

// trial follows one assumption, and remembers what each mark rests on.
type trial struct {
	supposed memo
	memo     memo
	taken    []inference
	restsOn  [64]chain // by cell

	contradiction inference
	proof         chain // what the contradiction rests on
}

func (t *trial) behind(i inference) chain {
	var c chain
	for index := range i.uses.marked().indexes() {
		c |= t.restsOn[index]
	}
	return c
}

// take applies an inference, unless an earlier one left it nothing to add, or
// went against it; the next scan then reports the contradiction.
func (t *trial) take(i inference, behind chain) {
	next := t.memo.with(i.gives).implied()
	if next == t.memo || next.clashes() {
		return
	}
	for index := range (next.marked() &^ t.memo.marked()).indexes() {
		t.restsOn[index] = behind | 1<<len(t.taken)
	}
	i.gives = i.gives.within(^t.memo.marked())
	t.taken = append(t.taken, i)
	t.memo = next
}

type outcome uint8

const (
	refuted outcome = iota
	survived
	tooLong
)

// follow draws an assumption's consequences, those that rest on the fewest
// steps first, until it meets a contradiction that rests on no more than limit.
func (r *reasoner) follow(t *trial, supposed memo, limit int) outcome {
	*t = trial{supposed: supposed, memo: r.memo.with(supposed).implied(), taken: t.taken[:0]}
	for {
		r.scan.start(t.memo)
		r.scan.tierOne(r.open)
		r.scan.tierTwo(r.open)
		if len(r.scan.found) == 0 {
			return survived
		}
		shortest := limit + 1
		for _, i := range r.scan.found {
			shortest = min(shortest, t.behind(i).length())
		}
		if shortest > limit {
			return tooLong
		}
		for _, i := range r.scan.found {
			if i.isContradiction() && t.behind(i).length() == shortest {
				t.contradiction = i
				t.proof = t.behind(i)
				return refuted
			}
		}
		for _, i := range r.scan.found {
			if behind := t.behind(i); !i.isContradiction() && behind.length() == shortest {
				t.take(i, behind)
			}
		}
	}
}

// easyChain is the most steps before a contradiction that a person follows with ease.
const easyChain = 3

// suppose tries each open cell both ways. Of the assumptions that are refuted
// with ease, it keeps the one that opens up most for its length, since one good
// case split beats many tiny ones. If none is, it keeps the one refuted soonest.
func (r *reasoner) suppose() (Step, bool) {
	var best, current trial
	var harmless memo // whatever a surviving assumption leads to survives too
	limit := 64
	bestWorth := 0.0
	for _, line := range [...]cells{digitCells, placeCells} {
		for index := range (line &^ r.memo.marked()).indexes() {
			for _, supposed := range [...]memo{{yes: 1 << index}, {no: 1 << index}} {
				if harmless.with(supposed) == harmless {
					continue
				}
				switch r.follow(&current, supposed, limit) {
				case survived:
					harmless = harmless.with(current.memo)
				case refuted:
					length := current.proof.length()
					worth := float64(r.gain(supposed.opposite())) / float64(length+2)
					if max(length, easyChain) < limit || worth > bestWorth {
						limit = max(length, easyChain)
						bestWorth = worth
						best, current = current, best
					}
				case tooLong:
				}
			}
		}
	}
	if bestWorth == 0 {
		return Step{}, false
	}
	r.shorten(&best)
	return r.spellSupposition(&best), true
}

// gain counts the marks that a fact leads to by tier 1.
func (r *reasoner) gain(fact memo) int {
	m := r.memo.with(fact).implied()
	for before := (memo{}); m != before; {
		before = m
		r.scan.start(m)
		r.scan.tierOne(r.open)
		for _, i := range r.scan.found {
			m = m.with(i.gives).implied()
		}
	}
	return m.marked().count() - r.memo.marked().count()
}

func (r *reasoner) spellSupposition(t *trial) Step {
	steps, used := r.spellChain(t, t.proof, t.contradiction.uses.marked())
	step := r.spell(inference{technique: Suppose, uses: r.memo.within(used), gives: t.supposed.opposite()})
	step.Supposed = t.supposed.facts()[0]
	step.Steps = slices.Concat(steps, []Step{r.spell(t.contradiction)})
	step.Rows = withRowsOf(step.Steps, nil)
	return step
}

// spellChain keeps some of a trial's steps, and of their facts those that lead to the used cells. It adds the cells that they use.
func (r *reasoner) spellChain(t *trial, kept chain, used cells) ([]Step, cells) {
	var steps []Step
	for index, i := range slices.Backward(t.taken) {
		if kept&(1<<index) == 0 {
			continue
		}
		for mark := range i.gives.marked().indexes() {
			if i.gives.within(1<<mark).implied().marked()&used&^r.memo.marked() == 0 {
				i.gives = i.gives.within(^(1 << mark))
			}
		}
		used |= i.uses.marked()
		steps = append(steps, r.spell(i))
	}
	slices.Reverse(steps)
	return steps, used
}

func withRowsOf(steps []Step, rows []int) []int {
	for _, step := range steps {
		rows = append(rows, step.Rows...)
	}
	slices.Sort(rows)
	return slices.Compact(rows)
}
