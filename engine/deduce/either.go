package deduce

import "slices"

const (
	maxCases     = 3
	maxCaseSteps = 3
)

// fork is some open cells of which exactly one is true.
type fork struct {
	cells cells
	rows  cited
	uses  memo
}

// forks lists the choices among two or three: in a row, of a digit's place, and of a place's digit.
func (r *reasoner) forks() (forks []fork) {
	add := func(among cells, total int, rows cited, uses memo) {
		open := among &^ r.memo.marked()
		isNew := !slices.ContainsFunc(forks, func(f fork) bool { return f.cells == open })
		if total-(among&r.memo.yes).count() == 1 && open.count() >= 2 && open.count() <= maxCases && isNew {
			forks = append(forks, fork{open, rows, uses.with(r.memo.within(among))})
		}
	}
	for _, candidate := range r.open {
		add(candidate.places, candidate.strikes, cited{}.and(candidate), memo{})
		add(candidate.digits, candidate.count, cited{}.and(candidate), memo{})
	}
	for index := range (r.memo.yes & digitCells).indexes() {
		add(ofDigit(index%10), 1, cited{}, memo{yes: 1 << index})
	}
	for place := range r.scan.length {
		add(ofPlace(place), 1, cited{}, memo{})
	}
	return forks
}

// agree finds the marks that every case of a fork reaches, and picks those that give most for the steps behind them.
func (r *reasoner) agree(f fork) (best turn, trials []trial) {
	common := memo{yes: ^r.memo.marked(), no: ^r.memo.marked()}
	for index := range f.cells.indexes() {
		var t trial
		if r.follow(&t, memo{yes: 1 << index}, maxCaseSteps-1) == refuted {
			return turn{}, nil // a case that plainly breaks is told as a supposition
		}
		common = memo{common.yes & t.memo.yes, common.no & t.memo.no}
		trials = append(trials, t)
	}
	for index := range common.marked().indexes() {
		found := turn{fork: f, gives: common, effort: effortOfAStep}
		for i := range trials {
			behind := trials[i].restsOn[index]
			found.effort += trials[i].effort(behind)
			for other := range found.gives.marked().indexes() {
				if trials[i].restsOn[other]&^behind != 0 {
					found.gives = found.gives.within(^(1 << other))
				}
			}
		}
		if found.opens = r.opens(found.gives); !best.exists() || found.worth() > best.worth() {
			best = found
		}
	}
	best.gives = best.gives.essential()
	return best, trials
}

// essential drops the marks that the others imply.
func (m memo) essential() memo {
	settled := memo{m.yes & placeCells, m.no & digitCells}
	return settled.with(m.within(^settled.implied().marked()))
}

func (r *reasoner) spellCases(t turn) Step {
	_, trials := r.agree(t.fork)
	used := t.fork.uses.marked()
	var cases []Case
	var inner []Step
	for i := range trials {
		steps, usedHere := r.spellChain(&trials[i], trials[i].behind(inference{uses: t.gives}), t.gives.marked())
		cases = append(cases, Case{Supposed: trials[i].supposed.facts()[0], Steps: r.joinRuns(steps)})
		inner = append(inner, steps...)
		used |= usedHere
	}
	step := r.spell(inference{technique: EitherOr, rows: t.fork.rows, uses: r.memo.within(used), gives: t.gives})
	step.Rows, step.Cases, step.Fork = withRowsOf(inner, step.Rows), cases, int(t.fork.rows.indexes[0])
	return step
}
