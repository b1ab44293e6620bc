package deduce

import (
	"cmp"
	"slices"
)

const (
	// A turn that opens fewer than fewMarks would need others like it. A supposition of up to longChain steps may spare them all.
	fewMarks  = 8
	longChain = 8
	anyChain  = 64

	effortOfAStep = 10
)

// turn is a way past the end of tiers 1 and 2, not yet spelt out: the cases of a fork, or suppositions that break alike.
type turn struct {
	fork          fork
	supposed      []supposition // each about a digit of its own
	shape         string        // the same for suppositions whose steps differ only in that digit
	gives         memo          // nothing if the turn leads nowhere
	effort, opens int
}

func (t turn) exists() bool { return t.gives != memo{} }

// worth favours one turn that opens much over several that open a little.
func (t turn) worth() float64 { return float64(t.opens*t.opens) / float64(t.effort) }

// turns lists the turns from the memo, the best first.
func (r *reasoner) turns() (turns []turn) {
	for _, f := range r.forks() {
		if t, _ := r.agree(f); t.exists() {
			turns = append(turns, t)
		}
	}
	untried := r.suppositions()
	for _, limit := range [...]int{easyChain, longChain, anyChain} {
		turns, untried = r.refute(turns, untried, limit)
		for i, t := range turns {
			if t.opens == 0 {
				turns[i].opens = r.opens(t.gives)
			}
		}
		slices.SortStableFunc(turns, func(a, b turn) int { return cmp.Compare(b.worth(), a.worth()) })
		if len(turns) > 0 && (limit == longChain || turns[0].opens >= fewMarks) {
			break
		}
	}
	return turns
}

// opens counts the marks that facts lead to with nothing supposed.
func (r *reasoner) opens(facts memo) int {
	after, _ := r.reach(r.memo.with(facts).implied(), r.scan.grasp)
	return (after.marked() &^ r.memo.marked()).count()
}

// again takes a turn that was found from another memo, as far as it still holds.
func (r *reasoner) again(t turn) turn {
	var untried []memo
	for _, s := range t.supposed {
		if r.memo.with(s.gives) != r.memo && !r.memo.with(s.marks).implied().clashes() {
			untried = append(untried, s.marks)
		}
	}
	if turns, _ := r.refute(nil, untried, longChain); len(turns) > 0 {
		return turns[0]
	}
	for _, f := range r.forks() {
		if t.fork.cells != 0 && f.cells&t.fork.cells == t.fork.cells {
			t, _ = r.agree(f)
			return t
		}
	}
	return turn{}
}

// effort is what a reader spends on some of a trial's steps.
func (t *trial) effort(steps chain) (effort int) {
	for index, i := range t.taken {
		if steps&(1<<index) != 0 {
			effort += effortOfAStep + i.effort()
		}
	}
	return effort
}

// spellTurn writes out a turn, of whose facts only some may be wanted by now.
func (r *reasoner) spellTurn(t turn) Step {
	if t.fork.cells != 0 {
		return r.spellCases(t)
	}
	return r.spellRefutation(t)
}
