package deduce

import (
	"encoding/binary"
	"slices"
)

// supposition is some marks that lead to a contradiction, and what that rules out.
type supposition struct{ marks, gives memo }

// suppositions lists each open cell both ways, and each open digit as a ball in a row.
func (r *reasoner) suppositions() (all []memo) {
	var standing cells
	for _, open := range r.open {
		standing |= open.places
	}
	for _, line := range [...]cells{digitCells, placeCells} {
		for index := range (line &^ r.memo.marked()).indexes() {
			all = append(all, memo{yes: 1 << index}, memo{no: 1 << index})
			self, places := cell(anywhere, index%10), ofDigit(index%10)&^r.memo.no
			if standing&(1<<index) != 0 && r.memo.yes&self == 0 && places.count() > 2 {
				all = append(all, memo{yes: self, no: 1 << index})
			}
		}
	}
	return all
}

// refute adds the suppositions that break within a limit to some turns, and returns those that need a higher one.
func (r *reasoner) refute(turns []turn, untried []memo, limit int) (_ []turn, longer []memo) {
	var current trial
	for _, supposed := range untried {
		switch r.follow(&current, supposed, limit) {
		case tooLong:
			longer = append(longer, supposed)
		case refuted:
			turns = withLike(turns, r.refutation(&current))
		case survived:
		}
	}
	return turns, longer
}

// withLike adds a supposition to the turn that makes the same point, or as a turn of its own.
func withLike(turns []turn, one turn) []turn {
	for i := range turns {
		like := &turns[i]
		if like.shape != one.shape {
			continue
		}
		if like.gives.with(one.gives) == like.gives {
			return turns
		}
		if digitsOf(like.gives)&digitsOf(one.gives) == 0 {
			like.supposed, like.gives, like.opens = append(like.supposed, one.supposed...), like.gives.with(one.gives), 0
			return turns
		}
	}
	return append(turns, one)
}

// digitsOf is every cell of the digits that some marks speak of.
func digitsOf(m memo) (all cells) {
	for index := range m.marked().indexes() {
		all |= ofDigit(index%10) | cell(anywhere, index%10)
	}
	return all
}

// refutation is the turn of a refuted trial. If its steps never use a digit's
// exact place, it rules out at once all the places for which they hold.
func (r *reasoner) refutation(t *trial) turn {
	digit := digitsOf(t.supposed)
	used := t.contradiction.uses.marked()
	shape := t.contradiction.appendShape([]byte{byte(t.supposed.facts()[0].Kind)}, 0)
	for index, i := range slices.Backward(t.taken) {
		if t.proof&(1<<index) != 0 {
			shape = i.appendShape(shape, used&^digit)
			used |= i.uses.marked()
		}
	}
	gives := t.supposed.opposite()
	taken := t.supposed.implied().within(used &^ r.memo.marked())
	placed := t.supposed.yes != 0 && t.supposed.marked()&placeCells != 0
	if placed && taken.yes&placeCells == 0 && taken.marked()&^digit == 0 {
		switch {
		case taken.no == 0:
			gives = memo{no: digit & digitCells}
		case taken.no.count() == 1 && r.memo.yes&digit != 0:
			gives = taken.opposite()
		default:
			gives = memo{no: digit & placeCells &^ (r.memo.no | taken.no)}
		}
	}
	effort := 2*effortOfAStep + t.contradiction.effort() + t.effort(t.proof)
	return turn{supposed: []supposition{{t.supposed, gives}}, shape: string(shape), gives: gives, effort: effort}
}

func (i inference) appendShape(shape []byte, used cells) []byte {
	shape = append(shape, byte(i.technique), byte(i.rows.indexes[0]), byte(i.rows.indexes[1]), byte(i.rows.indexes[2]))
	return binary.AppendUvarint(shape, uint64(i.gives.implied().marked()&used))
}

// spellRefutation tells the steps for the first digit, and adds the facts of the others.
func (r *reasoner) spellRefutation(t turn) Step {
	var step Step
	for _, s := range t.supposed {
		facts := s.gives.within(t.gives.marked()).facts()
		if len(facts) == 0 {
			continue
		}
		var current trial
		r.follow(&current, s.marks, anyChain)
		if digitsOf(t.gives) == digitsOf(s.gives) { // a shorter chain might not hold for another digit
			current.supposed = r.shared(t.gives.opposite())
			r.shorten(&current)
		}
		one := r.spellSupposition(&current)
		if step.Technique == 0 {
			end := len(one.Steps) - 1
			step = Step{Technique: Suppose, Rows: one.Rows, Supposed: facts[0].opposite()}
			step.Steps = append(r.joinRuns(one.Steps[:end]), one.Steps[end])
		}
		step.Facts, step.uses = append(step.Facts, facts...), step.uses.with(one.uses)
	}
	step.Given = r.spell(inference{uses: step.uses}).Given
	return step
}

// shared is what holds whichever of some marks is the true one.
func (r *reasoner) shared(either memo) memo {
	all := memo{yes: ^r.memo.marked(), no: ^r.memo.marked()}
	for index := range either.marked().indexes() {
		one := either.within(1 << index).implied()
		all = memo{all.yes & one.yes, all.no & one.no}
	}
	return all
}
