package deduce

import (
	"cmp"
	"slices"
)

// beamWidth is how many memos the search for a short way keeps at each step.
const beamWidth = 12

// stage is a memo on a way, and the joined inference that led to it.
type stage struct {
	memo          memo
	by            inference
	from          *stage
	effort, merit int
}

// way finds few steps from a memo to the wanted marks, and says which of the
// memo's own marks are wanted then. It asks no more of the reader's grasp than it must.
func (r *reasoner) way(from, wanted memo, hardest grasp) ([]Step, memo) {
	for easier := oneRow; easier > hardest; easier-- {
		if reached, _ := r.reach(from, easier); reached.with(wanted) == reached {
			hardest = easier
		}
	}
	var steps []Step
	for at := r.search(from, wanted, hardest); at.from != nil; at = at.from {
		missing := wanted.within(^at.from.memo.marked())
		var parts []inference
		for _, i := range r.look(at.from.memo, hardest) {
			if !at.by.includes(i) || needed(i.gives, missing).marked() == 0 {
				continue
			}
			i = i.trimmed(missing)
			missing = missing.within(^i.gives.implied().marked())
			parts = append(parts, i)
		}
		for _, i := range join(parts) {
			wanted = wanted.within(^i.gives.implied().marked()).with(i.uses)
			steps = append(steps, r.spell(i))
		}
	}
	slices.Reverse(steps)
	return r.joinRuns(steps), wanted
}

// joinRuns makes one step of those that make the same point one after another, as when the last places fill up.
func (r *reasoner) joinRuns(steps []Step) (joined []Step) {
	for _, step := range steps {
		last := len(joined) - 1
		runs := slices.Contains([]Technique{OnlyPlace, OnlyDigit, NoPlace, BallsUsedUp}, step.Technique)
		if last < 0 || !runs || joined[last].Technique != step.Technique || !slices.Equal(joined[last].Rows, step.Rows) {
			joined = append(joined, step)
			continue
		}
		run := &joined[last]
		run.uses = run.uses.with(step.uses.within(^memoOf(run.Facts).implied().marked()))
		run.Given = r.spell(inference{uses: run.uses}).Given
		run.Facts = append(run.Facts, step.Facts...)
	}
	return joined
}

// needed is nothing if no wanted mark comes of the facts. Otherwise it leaves
// out only the places that are ruled out to no purpose.
func needed(gives, wanted memo) memo {
	if gives.implied().marked()&wanted.marked() == 0 {
		return memo{}
	}
	gives.no &= digitCells | wanted.no
	return gives
}

// trimmed leaves out what is given to no purpose and would take words of its own.
func (i inference) trimmed(wanted memo) inference {
	if i.technique == Leftovers && needed(memo{no: i.gives.no}, wanted).marked() == 0 {
		i.gives.no = 0
	}
	for index := range (i.gives.yes | i.gives.no&digitCells).indexes() {
		if one := i.gives.within(1 << index); i.technique == BallsUsedUp && needed(one, wanted).marked() == 0 {
			i.gives, i.uses = i.gives.within(^digitsOf(one)), i.uses.within(^digitsOf(one))
		}
	}
	if i.technique == CompareStrikes {
		i.gives = i.gives.essential()
	}
	i.gives = needed(i.gives, wanted)
	return i
}

// search is a beam search. It favours memos with many marks, and ways that are easy to follow.
func (r *reasoner) search(from, wanted memo, hardest grasp) *stage {
	beam := []*stage{{memo: from}}
	var next []stage
	for {
		var arrived *stage
		for _, at := range beam {
			if at.memo.with(wanted) == at.memo && (arrived == nil || at.effort < arrived.effort) {
				arrived = at
			}
		}
		if arrived != nil {
			return arrived
		}
		next = next[:0]
		for _, at := range beam {
			found := join(r.look(at.memo, hardest))
			if out := slices.IndexFunc(found, func(i inference) bool { return i.technique == OutRow }); out >= 0 {
				found = found[out : out+1] // anyone crosses the outs off first
			}
			for _, i := range found {
				m := at.memo.with(i.gives).implied()
				if i.isContradiction() || m.clashes() {
					continue
				}
				effort := at.effort + i.effort()
				merit := 3*(m.marked()&wanted.marked()).count() + 2*(m.yes&digitCells).count() + m.marked().count() - effort
				next = append(next, stage{memo: m, by: i, from: at, effort: effort, merit: merit})
			}
		}
		if len(next) == 0 {
			return beam[0]
		}
		beam = fittest(next)
	}
}

func fittest(stages []stage) []*stage {
	order := make([]*stage, len(stages))
	for i := range stages {
		order[i] = &stages[i]
	}
	slices.SortStableFunc(order, func(a, b *stage) int { return cmp.Compare(b.merit, a.merit) })
	beam := make([]*stage, 0, beamWidth)
	for _, s := range order {
		if len(beam) < beamWidth && !slices.ContainsFunc(beam, func(kept *stage) bool { return kept.memo == s.memo }) {
			beam = append(beam, new(*s))
		}
	}
	return beam
}

// effort is how much a reader must hold in mind at once, beyond one row.
func (i inference) effort() int {
	switch {
	case i.technique == OnlyDigit:
		return 2
	case i.technique.Tier() == 1:
		return 0
	case i.technique == CompareStrikes:
		return 4 + 4*i.uses.marked().count()
	}
	return int(i.rows.count*i.rows.count) + i.uses.marked().count()
}

// join makes one inference of those that make the same point, in place.
func join(found []inference) []inference {
	joined := found[:0]
	for _, i := range found {
		at := slices.IndexFunc(joined, func(j inference) bool {
			return j.isLike(i) && (j.rows.has(i.rows) || int(j.rows.count) < len(j.rows.indexes))
		})
		if at < 0 {
			joined = append(joined, i)
			continue
		}
		j := &joined[at]
		j.uses, j.gives = j.uses.with(i.uses), j.gives.with(i.gives)
		if !j.rows.has(i.rows) {
			j.rows = j.rows.and(row{index: int(i.rows.indexes[0])})
		}
	}
	return joined
}

// isLike reports whether one sentence can give the reason for both.
func (i inference) isLike(other inference) bool {
	if i.technique != other.technique || i.isContradiction() || other.isContradiction() {
		return false
	}
	switch i.technique {
	case OutRow, OnlyPlace, OnlyDigit, NoPlace:
		return true
	case CountUsedUp, StrikesUsedUp:
		return i.uses == other.uses
	case BallsUsedUp:
		return i.rows.count == 1 && i.rows == other.rows || i.uses.with(other.uses) == memo{}
	default:
		return i.rows == other.rows
	}
}

// includes reports whether the other is one of those that were joined.
func (i inference) includes(other inference) bool { return i.isLike(other) && i.rows.has(other.rows) }

func (c cited) has(other cited) bool {
	return !slices.ContainsFunc(other.indexes[:other.count], func(index uint16) bool { return !slices.Contains(c.indexes[:c.count], index) })
}
