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

// eitherOr follows each case of a fork to what they agree on.
func (r *reasoner) eitherOr(f fork) (Step, bool) {
	goal := r.agreed(f)
	if goal.marked() == 0 {
		return Step{}, false
	}
	var cases []Case
	rows := r.spell(inference{rows: f.rows}).Rows
	uses := f.uses
	gives := memo{yes: ^cells(0), no: ^cells(0)}
	for index := range f.cells.indexes() {
		supposed := memo{yes: 1 << index}
		m := r.memo.with(supposed).implied()
		steps, wanted := r.way(m, goal)
		if len(steps) > maxCaseSteps {
			return Step{}, false
		}
		uses = uses.with(wanted.within(^supposed.implied().marked()))
		for _, step := range steps {
			m = m.with(memoOf(step.Facts)).implied()
			rows = append(rows, step.Rows...)
		}
		gives = memo{gives.yes & m.yes, gives.no & m.no}
		cases = append(cases, Case{Supposed: supposed.facts()[0], Steps: steps})
	}
	gives = gives.within(^r.memo.marked()).essential()
	step := r.spell(inference{technique: EitherOr, uses: uses, gives: gives})
	slices.Sort(rows)
	step.Rows, step.Cases, step.Fork = slices.Compact(rows), cases, int(f.rows.indexes[0])
	return step, gives.marked() != 0
}

// agreed finds the marks that every case reaches, and picks those that give most for the steps behind them.
func (r *reasoner) agreed(f fork) (best memo) {
	trials := make([]trial, 0, maxCases)
	common := memo{yes: ^r.memo.marked(), no: ^r.memo.marked()}
	for index := range f.cells.indexes() {
		trials = append(trials, trial{})
		t := &trials[len(trials)-1]
		if r.follow(t, memo{yes: 1 << index}, maxCaseSteps-1) == refuted {
			return memo{} // a case that plainly breaks is told as a supposition
		}
		common = memo{common.yes & t.memo.yes, common.no & t.memo.no}
	}
	bestWorth := 0.0
	for index := range common.marked().indexes() {
		length := 2
		goal := common
		for i := range trials {
			behind := trials[i].restsOn[index]
			length += behind.length()
			for other := range goal.marked().indexes() {
				if trials[i].restsOn[other]&^behind != 0 {
					goal = goal.within(^(1 << other))
				}
			}
		}
		if worth := float64(r.opens(goal)) / float64(length); worth > bestWorth {
			best, bestWorth = goal, worth
		}
	}
	return best
}

// essential drops the marks that the others imply.
func (m memo) essential() memo {
	settled := memo{m.yes & placeCells, m.no & digitCells}
	return settled.with(m.within(^settled.implied().marked()))
}
