package i18n

import (
	"slices"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
)

// Sums is the wording of the techniques that add or subtract rows.
type Sums struct {
	Hold                  func(guesses []string, counts []int) string // a clause for [Mood.Because]
	Shares                func(out []int) string                      // a clause, as are Besides, Outside and Needs
	Besides               func(in []int) string
	Fills                 func(length int) string
	Repeats               func(total, length int, twice, thrice []int) string
	NoRoom                string
	Makes                 func(total int, once []int, exact bool) string
	Outside               func(digits []int) string
	JustEnough            func(length int, notTwice []int) string
	Needs                 func(guess string, n int, among, besides []int) string
	Without               func(digits []int, sentence string) string
	Overflows, FallsShort func(total, length int) string
	Remains               func(n int) string

	Differs         func(a, b side, what Tally) string
	AtLeast, AtMost func(s side, what Tally) string        // of the digits that the two share
	Settles         func(full, short string, n int) string // either guess may be empty
}

// side is one of two rows that are compared.
type side struct {
	guess              string
	tally              int
	own, shared, known []int // known are those of its own that the step is given
	bound              int   // on the part of its tally that the shared digits make
}

func (t telling) side(row, other engine.Clue, what Tally) side {
	s := side{guess: row.Guess.String(), tally: tally(row.Score, what)}
	for place, digit := range digitsIn(row.Guess) {
		if other.Guess.Digit(place) == digit || what == rightDigits && other.Guess.Has(digit) {
			s.shared = append(s.shared, digit)
			continue
		}
		s.own = append(s.own, digit)
		if slices.ContainsFunc(t.step.Given, func(f deduce.Fact) bool { return f.Digit == digit && (what == rightDigits || f.Place == place) }) {
			s.known = append(s.known, digit)
		}
	}
	return s
}

// compared names the one digit in which two rows differ. Where they differ in more,
// it reads them one at a time: the first needs so many of the shared digits, and the second allows no more.
func (t telling) compared() string {
	what := rightDigits
	if t.step.Technique == deduce.CompareStrikes {
		what = strikes
	}
	a, b := t.clues[t.step.Rows[0]], t.clues[t.step.Rows[1]]
	if tally(a.Score, what) < tally(b.Score, what) {
		a, b = b, a
	}
	needy, full := t.side(a, b, what), t.side(b, a, what)
	differs := sentences(t.Differs(needy, full, what), t.recall(t.claims(t.step.Given)...))
	if slices.ContainsFunc(t.step.Given, func(f deduce.Fact) bool { return f.Holds(a.Guess) }) { // all that is given pushes one way
		needy, full = full, needy
	}
	full.shared = needy.shared // in the same order
	open := len(needy.own) - len(needy.known)
	needy.bound, full.bound = needy.tally-open, full.tally-len(full.known)
	if len(needy.own) == 1 || len(t.step.Given) == 0 || needy.bound < 1 || needy.bound > len(needy.shared) || full.bound < 0 {
		return t.weighed(differs, false)
	}
	bounds := sentences(t.mood.State(t.AtLeast(needy, what)), t.mood.State(t.AtMost(full, what)))
	if t.broken() {
		return t.But(bounds)
	}
	if len(digitsOf(t.step.Facts, deduce.Out, deduce.NotAt)) == 0 {
		full.guess = ""
	}
	if len(digitsOf(t.step.Facts, deduce.In, deduce.At)) == 0 {
		needy.guess = ""
	}
	return sentences(bounds, t.mood.Sum(t.Settles(full.guess, needy.guess, open)))
}

// overlap sorts the digits by how many of a step's rows hold them, and adds up the rows' counts.
func (t telling) overlap() (heldBy [4][]int, counts []int, total int) {
	for _, digit := range allDigits() {
		rows := len(keep(t.step.Rows, func(row int) bool { return t.clues[row].Guess.Has(digit) }))
		heldBy[rows] = append(heldBy[rows], digit)
	}
	for _, row := range t.step.Rows {
		counts = append(counts, tally(t.clues[row].Score, rightDigits))
		total += counts[len(counts)-1]
	}
	return heldBy, counts, total
}

// leftovers does the sum aloud: the rows' counts, less the digits counted again, and those in no row.
func (t telling) leftovers() string {
	heldBy, counts, total := t.overlap()
	in, out := t.given(deduce.In), t.given(deduce.Out)
	hold := t.Hold(t.guesses(), counts)
	if isOneInRow(t.clues, t.step) {
		return t.mood.Because(hold, t.claims(keep(t.step.Given, func(f deduce.Fact) bool { return slices.Contains(heldBy[1], f.Digit) })))
	}
	extra := without(in, heldBy[1], heldBy[2], heldBy[3])
	twice, thrice := without(heldBy[2], out), without(heldBy[3], out)
	least := total + len(extra) - len(twice) - 2*len(thrice)
	once := without(in, heldBy[0], heldBy[1])
	most := total - len(once) - len(without(once, heldBy[2]))
	var known []string
	if shared := without(out, heldBy[0], heldBy[1]); len(shared) > 0 {
		known = append(known, t.Shares(shared))
	}
	if len(extra) > 0 {
		known = append(known, t.Besides(extra))
	}
	opening := sentences(t.Know([]string{hold}), t.recall(known...))
	switch {
	case !t.broken() && t.step.Facts[0].Kind == deduce.OneOf:
		return sentences(opening, t.Makes(most+len(extra), once, true), t.Remains(1))
	case least > t.length():
		return t.overflow(extra)
	case least == t.length() && len(twice)+len(thrice) == 0:
		return sentences(opening, t.mood.Sum(t.Fills(t.length())))
	case least == t.length():
		sum := t.Repeats(total+len(extra), t.length(), twice, thrice)
		if len(digitsOf(t.step.Facts, deduce.Out)) > 0 {
			sum = sentences(sum, t.NoRoom)
		}
		return sentences(opening, t.mood.Sum(sum))
	}
	outside := without(heldBy[0], out)
	sum := t.Makes(most, once, len(without(slices.Concat(twice, thrice), once)) == 0)
	if len(t.step.Rows) == 1 {
		sum = t.Remains(t.length() - most)
	}
	say := t.mood.Sum
	if len(once) > 0 {
		say = t.mood.State
	}
	reason := sentences(opening, say(sum), t.recall(t.Outside(outside)))
	switch {
	case t.broken():
		return sentences(t.But(reason), t.FallsShort(most+len(outside), t.length()))
	case len(t.step.Rows) == 1:
		return reason
	}
	return sentences(reason, t.mood.Sum(t.JustEnough(t.length(), digitsOf(t.step.Facts, deduce.Out))))
}

// overflow names the digits that each row would need beyond those of the rows before it.
func (t telling) overflow(extra []int) string {
	out := t.given(deduce.Out)
	var seen []int
	var needs []string
	total := len(extra)
	for _, row := range t.step.Rows {
		clue := t.clues[row]
		open := without(digitsIn(clue.Guess), out)
		fresh := without(open, seen)
		if n := tally(clue.Score, rightDigits) - (len(open) - len(fresh)); n > 0 {
			needs = append(needs, t.Needs(clue.Guess.String(), n, fresh, without(open, fresh)))
			total += n
		}
		seen = append(seen, fresh...)
	}
	reason := t.Without(out, t.recall(needs...))
	if len(extra) > 0 {
		reason = sentences(reason, t.recall(t.Besides(extra)))
	}
	return sentences(t.But(reason), t.Overflows(total, t.length()))
}

// isOneInRow reports whether a step says that exactly one of a row's own open digits is in.
func isOneInRow(clues []engine.Clue, step deduce.Step) bool {
	return len(step.Facts) > 0 && step.Facts[0].Kind == deduce.OneOf && clues[step.Rows[0]].Guess.Has(step.Facts[0].Digits()[0])
}

// restOutside says how many digits such a step leaves for the others.
func (t *Steps) restOutside(clues []engine.Clue, step deduce.Step) []string {
	in := digitsOf(step.Given, deduce.In)
	left := clues[0].Guess.Len() - len(in) - 1
	if left == 0 {
		return nil
	}
	return []string{t.SomeOf(left, without(allDigits(), digitsOf(step.Given), step.Facts[0].Digits()))}
}
