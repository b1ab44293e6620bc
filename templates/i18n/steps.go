package i18n

import (
	"slices"
	"strings"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
)

// Steps is the wording of deduction. Rows and places are counted from 1.
type Steps struct {
	Techniques [deduce.Suppose]string // in the order of their constants
	Open       func(steps int) string
	Place      func(place int) string // short, for a tile
	Stuck      string

	In, Out, OneOf  func(digits []int) string // clauses, as are At and NotAt
	At              func(digit, place int) string
	NotAt           func(digits, places []int) string
	Know, SoFar, So func(clauses []string) string

	OutRow                       func(row int) string
	CountUsedUp, CountNeeded     func(row, count int, known []int) string
	StrikesUsedUp, StrikesNeeded func(row, strikes int, known []int) string
	BallsUsedUp, BallsNeeded     func(row, balls int, known []int) string
	StrikeOrOut                  func(others bool) string // what is left for the digits that are not its balls
	AllIn                        func(digits []int) string
	OnlyLeft                     func(length int) string
	OnlyPlace, NoPlace           func(digit int) string
	OnlyDigit                    func(place int) string
	Suppose                      func(clause string) string
	Refuted                      func(rows []int) string

	Sums
	Clashes
}

// Sums is the wording of the techniques that add or subtract rows.
type Sums struct {
	RowsHold               func(rows, counts []int) string
	NoneSpare              func(length int, shared, others []int) string
	AllNeeded              func(length int, shared []int) string
	OneSpare               func(length int, shared, others []int) string
	MoreCount, MoreStrikes func(row, more, other int, only, otherOnly []int) string
}

// Clashes is the wording of the contradiction that ends a supposition.
type Clashes struct {
	TooMany, TooFew               func(row, count int) string
	TooManyStrikes, TooFewStrikes func(row, strikes int) string
	TooManyBalls, TooFewBalls     func(row, balls int) string
	WrongLength                   func(length int) string
	Homeless                      func(digit int) string
	EmptyPlace                    func(place int) string
	RowsClash                     func(row, other int) string
}

// Name is what a technique is called.
func (t *Steps) Name(technique deduce.Technique) string { return t.Techniques[technique-1] }

// Text says a whole step: why, and what follows.
func (t *Steps) Text(clues []engine.Clue, step deduce.Step) string {
	return strings.TrimSpace(t.Why(clues, step) + " " + t.Result(step))
}

// Result says what a step gives, which for a contradiction is nothing.
func (t *Steps) Result(step deduce.Step) string {
	if len(step.Facts) == 0 {
		return ""
	}
	return t.So(t.clauses(step.Facts))
}

// Say states facts in one sentence.
func (t *Steps) Say(facts ...deduce.Fact) string { return t.Know(t.clauses(facts)) }

// Why gives the reason for a step about these clues.
func (t *Steps) Why(clues []engine.Clue, step deduce.Step) string {
	switch {
	case step.Technique == deduce.Suppose:
		return t.Suppose(t.clauses([]deduce.Fact{step.Supposed})[0]) + " " + t.Refuted(FromOne(step.Rows))
	case step.Technique.Tier() == 2:
		return t.premise(step) + t.acrossRows(clues, step)
	case len(step.Rows) == 0:
		return t.fromMemo(clues[0].Guess.Len(), step)
	case len(step.Facts) == 0:
		return t.premise(step) + t.brokenRow(clues[step.Rows[0]].Score, step)
	}
	return t.fromRow(clues[step.Rows[0]].Score, step)
}

// premise recalls what a step starts from, in words that do not pass for its conclusion.
func (t *Steps) premise(step deduce.Step) string {
	if len(step.Given) == 0 {
		return ""
	}
	return t.SoFar(t.clauses(step.Given)) + " "
}

func (t *Steps) fromRow(score engine.Score, step deduce.Step) string {
	row := step.Rows[0] + 1
	known := digitsOf(step.Given)
	switch step.Technique {
	case deduce.OutRow:
		return t.OutRow(row)
	case deduce.CountUsedUp:
		return t.CountUsedUp(row, countOf(score), known)
	case deduce.CountNeeded:
		return t.CountNeeded(row, countOf(score), known)
	case deduce.StrikesUsedUp:
		return t.StrikesUsedUp(row, score.Strikes, known)
	case deduce.StrikesNeeded:
		return t.StrikesNeeded(row, score.Strikes, known)
	case deduce.BallsNeeded:
		return t.BallsNeeded(row, score.Balls, known)
	default:
		balls := slices.DeleteFunc(known, func(digit int) bool {
			return !slices.Contains(digitsOf(step.Given, deduce.In), digit) || !slices.Contains(digitsOf(step.Given, deduce.NotAt), digit)
		})
		step.Given = slices.DeleteFunc(slices.Clone(step.Given), func(f deduce.Fact) bool { return slices.Contains(balls, f.Digit) })
		return t.premise(step) + t.BallsUsedUp(row, score.Balls, balls) + " " + t.StrikeOrOut(score.Balls > 0)
	}
}

func (t *Steps) brokenRow(score engine.Score, step deduce.Step) string {
	row := step.Rows[0] + 1
	switch step.Technique {
	case deduce.CountNeeded:
		return t.TooFew(row, countOf(score))
	case deduce.StrikesUsedUp:
		return t.TooManyStrikes(row, score.Strikes)
	case deduce.StrikesNeeded:
		return t.TooFewStrikes(row, score.Strikes)
	case deduce.BallsUsedUp:
		return t.TooManyBalls(row, score.Balls)
	case deduce.BallsNeeded:
		return t.TooFewBalls(row, score.Balls)
	default:
		return t.TooMany(row, countOf(score))
	}
}

func (t *Steps) fromMemo(length int, step deduce.Step) string {
	broken := len(step.Facts) == 0
	switch {
	case step.Technique == deduce.OnlyPlace && broken:
		return t.Homeless(step.Given[0].Digit)
	case step.Technique == deduce.OnlyPlace:
		return t.OnlyPlace(step.Facts[0].Digit)
	case step.Technique == deduce.OnlyDigit && broken:
		return t.EmptyPlace(step.Given[0].Place + 1)
	case step.Technique == deduce.OnlyDigit:
		return t.OnlyDigit(step.Facts[0].Place + 1)
	case step.Technique == deduce.NoPlace:
		return t.NoPlace(step.Facts[0].Digit)
	case broken:
		return t.premise(step) + t.WrongLength(length)
	case step.Facts[0].Kind == deduce.Out:
		return t.AllIn(digitsOf(step.Given))
	}
	return t.OnlyLeft(length)
}

func (t *Steps) acrossRows(clues []engine.Clue, step deduce.Step) string {
	if step.Technique == deduce.Leftovers {
		return t.leftovers(clues, step)
	}
	a, b := step.Rows[0], step.Rows[1]
	if len(step.Facts) == 0 {
		return t.RowsClash(a+1, b+1)
	}
	measure := countOf
	say := t.MoreCount
	has := func(code engine.Code, digit, _ int) bool { return code.Has(digit) }
	if step.Technique == deduce.CompareStrikes {
		measure = func(score engine.Score) int { return score.Strikes }
		say = t.MoreStrikes
		has = func(code engine.Code, digit, place int) bool { return code.Digit(place) == digit }
	}
	if measure(clues[a].Score) < measure(clues[b].Score) {
		a, b = b, a
	}
	only := func(code, other engine.Code) (digits []int) {
		for place := range code.Len() {
			if !has(other, code.Digit(place), place) {
				digits = append(digits, code.Digit(place))
			}
		}
		return digits
	}
	more := measure(clues[a].Score) - measure(clues[b].Score)
	return say(a+1, more, b+1, only(clues[a].Guess, clues[b].Guess), only(clues[b].Guess, clues[a].Guess))
}

func (t *Steps) leftovers(clues []engine.Clue, step deduce.Step) string {
	length := clues[0].Guess.Len()
	var counts []int
	var rowsWith [10]int
	for _, row := range step.Rows {
		counts = append(counts, countOf(clues[row].Score))
		for place := range length {
			rowsWith[clues[row].Guess.Digit(place)]++
		}
	}
	held := t.RowsHold(FromOne(step.Rows), counts) + " "
	if len(step.Facts) == 0 {
		return held + t.WrongLength(length)
	}
	first := step.Facts[0]
	var shared []int
	out := digitsOf(step.Given, deduce.Out)
	in := digitsOf(step.Given, deduce.In)
	others := slices.DeleteFunc(slices.Clone(in), func(digit int) bool { return rowsWith[digit] > 0 })
	if first.Kind == deduce.OneOf {
		shared = slices.DeleteFunc(in, func(digit int) bool { return rowsWith[digit] < 2 })
		return held + t.OneSpare(length, shared, others)
	}
	if (first.Kind == deduce.Out) == (rowsWith[first.Digit] == 0) {
		for digit, rows := range rowsWith {
			if rows > 1 && !slices.Contains(out, digit) {
				shared = append(shared, digit)
			}
		}
		return held + t.NoneSpare(length, shared, others)
	}
	for _, digit := range digitsOf(step.Facts) {
		if rowsWith[digit] > 0 {
			shared = append(shared, digit)
		}
	}
	return held + t.AllNeeded(length, shared)
}

// clauses gathers the digits that are in, and those that are out, into one clause each.
func (t *Steps) clauses(facts []deduce.Fact) []string {
	var clauses []string
	if in := digitsOf(facts, deduce.In); len(in) > 0 {
		clauses = append(clauses, t.In(in))
	}
	var digits, places []int
	for _, fact := range facts {
		switch fact.Kind {
		case deduce.At:
			clauses = append(clauses, t.At(fact.Digit, fact.Place+1))
		case deduce.OneOf:
			clauses = append(clauses, t.OneOf(fact.Digits()))
		case deduce.NotAt:
			digits = append(digits, fact.Digit)
			places = append(places, fact.Place+1)
		case deduce.In, deduce.Out:
		}
	}
	if out := digitsOf(facts, deduce.Out); len(out) > 0 {
		clauses = append(clauses, t.Out(out))
	}
	if len(digits) > 0 {
		clauses = append(clauses, t.NotAt(digits, places))
	}
	return clauses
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

func countOf(score engine.Score) int { return score.Balls + score.Strikes }

// FromOne turns indexes into the numbers that rows show.
func FromOne(indexes []int) []int {
	numbers := make([]int, len(indexes))
	for i, index := range indexes {
		numbers[i] = index + 1
	}
	return numbers
}
