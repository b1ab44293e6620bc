package i18n

import (
	"slices"
	"strings"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
)

// Steps is the wording of deduction. A row is named by its guess, and places are counted from 1.
type Steps struct {
	Open                        func(steps int) string
	Place                       func(place int) string // short, for a tile
	Stuck                       string
	Grid, SupposedGrid, SeeGrid string

	FindDigits, FindPlaces func(digits []int) string // what the next guess is for
	NotPlace               func(place int) string    // short, for a tile

	Clauses
	Sure, Supposed Mood
	SupposedOnce   func(text string) string // drops a repeated "in this case"
	Know           func(clauses []string) string

	AreOuts                         func(guesses []string) string
	Has                             func(guesses []string, what Tally, n int, just bool) string // a clause for [Mood.Because]
	StrikeOrOut                     func(guesses []string, balls []int) string                  // what is left for the digits that are not balls
	StrikeAmong                     func(guess string, digits []int, another bool) string
	AllIn                           string
	But                             func(sentence string) string
	TooMany, TooFew                 string
	Suppose, If                     func(clause string) string
	Refuted                         string
	Likewise, InThisCase, EitherWay func(clauses []string) string
	Pattern                         func(digits string) string

	Sums
}

// Tally is something that a row counts.
type Tally int

// What rows count. A right digit is a ball or a strike.
const (
	rightDigits Tally = iota
	strikes
	balls
)

// Clauses are claims about the secret, which a [Mood] makes into sentences.
type Clauses struct {
	In, Out, OneOf     func(digits []int) string
	SomeOf             func(n int, digits []int) string
	At                 func(digit int, places []int) string // in one of them
	NotAt              func(digits, places []int) string    // one of the lists has one item
	OnlyAt             func(digit, place int) string        // if it is in at all
	Holds              func(place int, digits []int) string // one of them
	Already            func(clause string) string           // stresses one that uses up a row's count
	AreBalls           func(digits []int) string
	Homeless           func(digit int) string // in, and with no place
	CannotBe           func(digits []int, what Tally) string
	OnlyLeft           func(digits []int) string
	LastPlaces         func(digits []int) string // each in turn
	LastDigit, NoDigit func(places []int) string
	NoPlace            func(digits []int) string
}

// Mood speaks of what is known, or of what would follow from something supposed.
type Mood struct {
	State      func(sentence string) string
	Because    func(truth string, clauses []string) string // what a row says, and then what is known
	Recall, So func(clauses []string) string
	Sum        func(sentences string) string // which begin "That makes", or the like
}

// Text says a whole step, but for the steps inside it: why, and what follows.
func (t *Steps) Text(clues []engine.Clue, step deduce.Step) string {
	parts := []string{t.Why(clues, step)}
	for _, c := range step.Cases {
		parts = append(parts, t.caseSummary(clues, step, c))
	}
	return sentences(append(parts, t.Result(clues, step))...)
}

// InnerText is [Steps.Text] for a step that rests on something supposed.
func (t *Steps) InnerText(clues []engine.Clue, step deduce.Step) string {
	why := t.SupposedOnce(telling{t, &t.Supposed, clues, step}.why())
	if len(step.Facts) == 0 {
		return why
	}
	return sentences(why, t.Supposed.So(t.claims(step.Facts)))
}

// Why gives the reason for a step about these clues, or how it opens if it has steps inside.
func (t *Steps) Why(clues []engine.Clue, step deduce.Step) string {
	return telling{t, &t.Sure, clues, step}.why()
}

// Inside lists what comes between [Steps.Why] and [Steps.Result]: a supposition's steps, or the cases.
func (t *Steps) Inside(clues []engine.Clue, step deduce.Step) (lines []string) {
	for _, inner := range step.Steps {
		lines = append(lines, t.InnerText(clues, inner))
	}
	for _, c := range step.Cases {
		lines = append(lines, sentences(t.Suppose(t.supposal(c.Supposed)), sentences(t.CaseSteps(clues, step, c)...)))
	}
	return lines
}

// CaseSteps lists what would follow in one case of an either/or. It ends with what all the cases agree on.
func (t *Steps) CaseSteps(clues []engine.Clue, step deduce.Step, c deduce.Case) (lines []string) {
	for _, inner := range c.Steps {
		lines = append(lines, t.InnerText(clues, inner))
	}
	last := len(lines) - 1
	if last < 0 {
		return []string{t.Supposed.Recall(t.agreed(step))}
	}
	if slices.ContainsFunc(step.Facts, func(f deduce.Fact) bool { return !slices.Contains(c.Steps[last].Facts, f) }) {
		lines[last] = sentences(lines[last], t.InThisCase(t.agreed(step)))
	}
	return lines
}

// Result says what a step gives.
func (t *Steps) Result(clues []engine.Clue, step deduce.Step) string {
	switch {
	case step.Technique == deduce.EitherOr:
		return t.EitherWay(t.agreed(step))
	case step.Technique == deduce.Suppose:
		return sentences(t.Refuted, t.likewise(step), t.Sure.So(t.claims(step.Facts)))
	case isOneInRow(clues, step):
		return t.Sure.So(append(t.claims(step.Facts), t.restOutside(clues, step)...))
	case step.Technique == deduce.BallsUsedUp && len(step.Rows) == 1:
		return t.Sure.So(t.whereTheyStand(clues[step.Rows[0]].Guess, step.Facts))
	}
	return t.Sure.So(t.claims(step.Facts))
}

// supposal is the clause for one fact, or for one digit in any of some places.
func (t *Steps) supposal(either ...deduce.Fact) string {
	if len(either) > 1 {
		return t.At(either[0].Digit, placesOf(either))
	}
	return t.claims(either)[0]
}

// likewise names the other digits that a supposition's steps refute as well.
func (t *Steps) likewise(step deduce.Step) string {
	var clauses []string
	for _, either := range step.Suppositions()[1:] {
		clauses = append(clauses, t.supposal(either...))
	}
	if len(clauses) == 0 {
		return ""
	}
	return t.Likewise(clauses)
}

// whereTheyStand names the one place left to a digit of a guess, in place of all the others.
func (t *Steps) whereTheyStand(guess engine.Code, facts []deduce.Fact) (clauses []string) {
	rest := slices.Clone(facts)
	for place, digit := range digitsIn(guess) {
		elsewhere := func(f deduce.Fact) bool { return f.Kind == deduce.NotAt && f.Digit == digit }
		if len(keep(rest, elsewhere)) == guess.Len()-1 {
			clauses = append(clauses, t.OnlyAt(digit, place+1))
			rest = slices.DeleteFunc(rest, elsewhere)
		}
	}
	return append(clauses, t.claims(rest)...)
}

// Say states facts in one sentence.
func (t *Steps) Say(facts ...deduce.Fact) string { return t.Know(t.claims(facts)) }

// claims gathers the facts that one clause can hold.
func (t *Steps) claims(facts []deduce.Fact) []string {
	var clauses []string
	if in := digitsOf(facts, deduce.In); len(in) > 0 {
		clauses = append(clauses, t.In(in))
	}
	for _, fact := range facts {
		if fact.Kind == deduce.At {
			clauses = append(clauses, t.At(fact.Digit, []int{fact.Place + 1}))
		}
		if fact.Kind == deduce.OneOf {
			clauses = append(clauses, t.OneOf(fact.Digits()))
		}
	}
	if out := digitsOf(facts, deduce.Out); len(out) > 0 {
		clauses = append(clauses, t.Out(out))
	}
	return append(clauses, t.ruledOut(facts)...)
}

// ruledOut says where digits are not, a digit or a place at a time, whichever takes fewer clauses.
func (t *Steps) ruledOut(facts []deduce.Fact) (clauses []string) {
	rest := slices.DeleteFunc(slices.Clone(facts), func(f deduce.Fact) bool { return f.Kind != deduce.NotAt })
	for len(rest) > 0 {
		first := rest[0]
		sameDigit := func(f deduce.Fact) bool { return f.Digit == first.Digit }
		same := func(f deduce.Fact) bool { return f.Place == first.Place }
		if len(keep(rest, sameDigit)) >= len(keep(rest, same)) {
			same = sameDigit
		}
		clauses = append(clauses, t.NotAt(digitsOf(keep(rest, same)), placesOf(keep(rest, same))))
		rest = slices.DeleteFunc(rest, same)
	}
	return clauses
}

func keep[T any](items []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !wanted(item) })
}

func sentences(parts ...string) string {
	return strings.Join(keep(parts, func(part string) bool { return part != "" }), " ")
}

// digitsOf lists, once each, the digits of the facts of some kinds, or of all.
func digitsOf(facts []deduce.Fact, kinds ...deduce.Kind) []int {
	var digits []int
	for _, fact := range facts {
		if (len(kinds) == 0 || slices.Contains(kinds, fact.Kind)) && !slices.Contains(digits, fact.Digit) {
			digits = append(digits, fact.Digit)
		}
	}
	return digits
}

func placesOf(facts []deduce.Fact) (places []int) {
	for _, fact := range facts {
		places = append(places, fact.Place+1)
	}
	slices.Sort(places)
	return slices.Compact(places)
}

func digitsIn(code engine.Code) (digits []int) {
	for place := range code.Len() {
		digits = append(digits, code.Digit(place))
	}
	return digits
}

// without lists the digits that are in none of the other lists.
func without(digits []int, others ...[]int) []int {
	return keep(digits, func(digit int) bool { return !slices.Contains(slices.Concat(others...), digit) })
}

func allDigits() []int { return []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9} }

// FromOne turns indexes into the numbers that rows show.
func FromOne(indexes []int) []int {
	numbers := make([]int, len(indexes))
	for i, index := range indexes {
		numbers[i] = index + 1
	}
	return numbers
}
