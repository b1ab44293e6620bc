package deduce

import "slices"

// longRoute is the effort beyond which other routes are tried.
const longRoute = 30 * effortOfAStep

// leg is a stretch of tiers 1 and 2, and the turn that gets past its end.
type leg struct {
	from, to memo
	open     []row
	grasp    grasp
	turn     turn // none in the last, nor where the next leg takes a harder sum instead
}

// route marks all that the techniques reach. It fails if the clues conflict.
func (r *reasoner) route() ([]leg, bool) {
	start := r.memo
	hardest := anySum
	if r.maxTier < 2 {
		hardest = oneRow
	}
	whole, ok := r.walk(hardest)
	if !ok || r.isSolved() || r.maxTier < 3 {
		return []leg{whole}, ok
	}
	var best []leg
	for _, batch := range [...]int{1, 6, 3} { // the greediest route is not always the shortest
		r.memo = start
		legs, ok := r.legs(r.inBatches(batch))
		if best == nil && (!ok || !r.isSolved()) {
			return legs, ok
		}
		if !r.isSolved() {
			continue
		}
		if legs = r.spare(legs); best == nil || effortOf(legs) < effortOf(best) {
			best = legs
		}
		if effortOf(best) < longRoute {
			break
		}
	}
	r.memo = best[len(best)-1].to
	return best, true
}

// inBatches chooses the best turn. Where even that opens little, it takes so many of the best before it looks again.
func (r *reasoner) inBatches(size int) func() turn {
	var batch []turn
	return func() turn {
		if t := r.firstOf(&batch); t.exists() {
			return t
		}
		turns := r.turns()
		if len(turns) == 0 {
			return turn{}
		}
		if batch = nil; turns[0].opens < fewMarks {
			batch = turns[1:min(len(turns), size)]
		}
		return turns[0]
	}
}

// firstOf takes out of some turns the first that still leads somewhere.
func (r *reasoner) firstOf(turns *[]turn) turn {
	for i, t := range *turns {
		if r.memo.with(t.gives) == r.memo {
			continue
		}
		if t = r.again(t); t.exists() {
			*turns = slices.Delete(*turns, i, i+1)
			return t
		}
	}
	return turn{}
}

// walk marks all that follows with nothing supposed. It fails at a contradiction.
func (r *reasoner) walk(g grasp) (l leg, ok bool) {
	r.chooseOpenRows()
	// An out row adds nothing to a sum once its digits are crossed off.
	r.open = slices.DeleteFunc(r.open, func(open row) bool { return open.count == 0 })
	l = leg{from: r.memo, open: slices.Clone(r.open), grasp: g}
	r.memo, ok = r.reach(r.memo, g)
	l.to = r.memo
	return l, ok
}

// legs walks and turns as far as it can. It keeps to plain sums wherever a turn can be made of them.
func (r *reasoner) legs(choose func() turn) (legs []leg, ok bool) {
	for g := plainSum; ; {
		l, ok := r.walk(g)
		if ok && !r.isSolved() && (g == plainSum || l.to == l.from) {
			l.turn = choose()
		}
		legs = append(legs, l)
		r.memo = r.memo.with(l.turn.gives).implied()
		switch {
		case !ok || r.isSolved() || g == anySum && r.memo == l.from:
			return legs, ok
		case g == plainSum && !l.turn.exists():
			g = anySum
		default:
			g = plainSum
		}
	}
}

// spare leaves out each turn that the others can do without, if that is less effort in all.
func (r *reasoner) spare(best []leg) []leg {
	for at := len(best) - 3; at >= 0; at-- {
		var rest []turn
		for _, l := range best[at+1:] {
			rest = append(rest, l.turn)
		}
		r.memo = best[at].to
		legs, _ := r.legs(func() turn { return r.firstOf(&rest) })
		if r.isSolved() && effortOf(legs) < effortOf(best[at:]) {
			walked := best[at]
			walked.turn = turn{}
			best = slices.Concat(best[:at], []leg{walked}, legs)
		}
	}
	return best
}

func effortOf(legs []leg) (effort int) {
	for _, l := range legs {
		effort += l.turn.effort
		if l.grasp == anySum { // a last resort
			effort += 10 * effortOfAStep
		}
	}
	return effort
}
