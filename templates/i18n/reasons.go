package i18n

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
)

// telling is one step, about to be put into words.
type telling struct {
	*Steps
	mood  *Mood
	clues []engine.Clue
	step  deduce.Step
}

func (t telling) length() int               { return t.clues[0].Guess.Len() }
func (t telling) broken() bool              { return len(t.step.Facts) == 0 }
func (t telling) given(k deduce.Kind) []int { return digitsOf(t.step.Given, k) }

func (t telling) guesses() (guesses []string) {
	for _, row := range t.step.Rows {
		guesses = append(guesses, t.clues[row].Guess.String())
	}
	return guesses
}

func (t telling) recall(clauses ...string) string {
	if len(clauses) == 0 {
		return ""
	}
	return t.mood.Recall(clauses)
}

func tally(score engine.Score, what Tally) int {
	return [...]int{rightDigits: score.Balls + score.Strikes, strikes: score.Strikes, balls: score.Balls}[what]
}

func (t telling) why() string {
	switch {
	case t.step.Technique == deduce.Suppose:
		return t.Suppose(t.supposal(t.step.Suppositions()[0]...))
	case t.step.Technique == deduce.EitherOr:
		return t.fork()
	case t.step.Technique == deduce.Leftovers:
		return t.leftovers()
	case t.step.Technique.Tier() == 2:
		return t.compared()
	case len(t.step.Rows) == 0:
		return t.fromMemo()
	}
	return t.fromRow()
}

// fromRow sets what a row counts against what is known of its digits.
func (t telling) fromRow() string {
	what, usedUp := rightDigits, true
	known := t.claims(t.step.Given)
	switch t.step.Technique {
	case deduce.CountNeeded:
		usedUp = false
	case deduce.StrikesUsedUp:
		what = strikes
	case deduce.StrikesNeeded:
		what, usedUp = strikes, false
	case deduce.BallsNeeded:
		what, usedUp = balls, false
	case deduce.BallsUsedUp:
		return t.ballsUsedUp()
	default:
		if len(known) == 0 {
			return t.AreOuts(t.guesses())
		}
	}
	if usedUp && len(known) > 0 {
		known[0] = t.Already(known[0])
	} else if len(known) > 0 && what != rightDigits {
		known = []string{t.CannotBe(digitsOf(t.step.Given), what)}
	}
	return t.weighed(t.mood.Because(t.has(what, usedUp), known), usedUp)
}

func (t telling) has(what Tally, just bool) string {
	return t.Has(t.guesses(), what, tally(t.clues[t.step.Rows[0]].Score, what), just)
}

// weighed makes a contradiction of a reason, if the step is one.
func (t telling) weighed(reason string, tooMany bool) string {
	switch {
	case !t.broken():
		return reason
	case tooMany:
		return sentences(t.But(reason), t.mood.Sum(t.TooMany))
	}
	return sentences(t.But(reason), t.mood.Sum(t.TooFew))
}

func (t telling) ballsUsedUp() string {
	found := keep(t.given(deduce.In), func(digit int) bool { return slices.Contains(t.given(deduce.NotAt), digit) })
	if t.broken() {
		return t.weighed(t.mood.Because(t.has(balls, true), []string{t.AreBalls(found)}), true)
	}
	reason := t.StrikeOrOut(t.guesses(), found)
	if len(found) > 0 {
		reason = t.mood.State(reason)
	}
	others := keep(t.step.Given, func(f deduce.Fact) bool { return !slices.Contains(found, f.Digit) })
	return sentences(reason, t.recall(t.claims(others)...))
}

func (t telling) fromMemo() string {
	switch technique := t.step.Technique; {
	case technique == deduce.OnlyPlace && t.broken():
		return t.But(t.recall(t.Homeless(t.given(deduce.In)[0])))
	case technique == deduce.OnlyPlace:
		return t.recall(t.LastPlaces(digitsOf(t.step.Facts)))
	case technique == deduce.OnlyDigit && t.broken():
		return t.But(t.recall(t.NoDigit(placesOf(t.step.Given))))
	case technique == deduce.OnlyDigit:
		var inTurn []int
		for _, fact := range t.step.Facts {
			inTurn = append(inTurn, fact.Place+1)
		}
		return t.recall(t.LastDigit(inTurn))
	case technique == deduce.NoPlace:
		return t.recall(t.NoPlace(digitsOf(t.step.Facts)))
	case len(t.given(deduce.In)) == 0:
		return t.weighed(t.recall(t.OnlyLeft(without(allDigits(), t.given(deduce.Out)))), false)
	case t.broken():
		return t.weighed(t.recall(t.In(t.given(deduce.In))), true)
	}
	return sentences(t.recall(t.In(t.given(deduce.In))), t.mood.Sum(t.AllIn))
}

// fork says why one of the cases must be true.
func (t telling) fork() string {
	var supposed []deduce.Fact
	for _, c := range t.step.Cases {
		supposed = append(supposed, c.Supposed)
	}
	digits, places := digitsOf(supposed), placesOf(supposed)
	guess := t.clues[t.step.Fork].Guess
	switch {
	case supposed[0].Kind == deduce.In:
		t.step.Rows = []int{t.step.Fork}
		marked := keep(t.step.Given, func(f deduce.Fact) bool { return guess.Has(f.Digit) && (f.Kind == deduce.In || f.Kind == deduce.Out) })
		return sentences(t.mood.Because(t.has(rightDigits, false), t.claims(marked)), t.mood.So([]string{t.OneOf(digits)}))
	case len(digits) == 1:
		return t.Know([]string{t.At(digits[0], places)})
	case len(places) == 1:
		return t.Know([]string{t.Holds(places[0], digits)})
	}
	return t.StrikeAmong(guess.String(), digits, t.clues[t.step.Fork].Score.Strikes > 1)
}

// Placed spells the secret as a case would have it, with "" for an open place.
// It is nil unless the case places a digit beyond the one that it supposes.
func Placed(length int, step deduce.Step, c deduce.Case) []string {
	if len(digitsOf(factsIn(c)[1:], deduce.At)) == 0 {
		return nil
	}
	digits := make([]string, length)
	for _, fact := range slices.Concat(step.Given, factsIn(c)) {
		if fact.Kind == deduce.At {
			digits[fact.Place] = strconv.Itoa(fact.Digit)
		}
	}
	return digits
}

func factsIn(c deduce.Case) []deduce.Fact {
	facts := []deduce.Fact{c.Supposed}
	for _, inner := range c.Steps {
		facts = append(facts, inner.Facts...)
	}
	return facts
}

// Case opens a case: "If 2 is first".
func (t *Steps) Case(supposed ...deduce.Fact) string { return t.If(t.supposal(supposed...)) }

func (t *Steps) caseSummary(clues []engine.Clue, step deduce.Step, c deduce.Case) string {
	digits := Placed(clues[0].Guess.Len(), step, c)
	if digits == nil {
		reached := step.Facts
		if len(c.Steps) > 0 {
			reached = c.Steps[len(c.Steps)-1].Facts
		}
		return t.Case(c.Supposed) + ", " + t.Say(reached...)
	}
	for place, digit := range digits {
		digits[place] = cmp.Or(digit, "_")
	}
	return t.Case(c.Supposed) + ", " + t.Pattern(strings.Join(digits, " "))
}

// ShowsSecrets reports whether each case of an either/or is summed up by the digits that it places.
func ShowsSecrets(clues []engine.Clue, step deduce.Step) bool {
	return len(step.Cases) > 0 && !slices.ContainsFunc(step.Cases, func(c deduce.Case) bool {
		return Placed(clues[0].Guess.Len(), step, c) == nil
	})
}

// AtAGlance reports whether those digits follow from one row, so that [Steps.Text] says enough without the steps inside.
func AtAGlance(clues []engine.Clue, step deduce.Step) bool {
	return ShowsSecrets(clues, step) && len(step.Rows) <= 1 && step.Cases[0].Supposed.Kind == deduce.At
}

// agreed says what the cases agree on.
func (t *Steps) agreed(step deduce.Step) (clauses []string) {
	fillers, rest := filled(step)
	for place, digits := range fillers {
		if len(digits) > 0 {
			clauses = append(clauses, t.Holds(place+1, digits))
		}
	}
	return append(clauses, t.claims(rest)...)
}

// filled finds the places that every case fills. Naming the digits that can stand
// there is shorter than naming all that cannot, which it takes from the step's facts.
func filled(step deduce.Step) (fillers [engine.MaxLength][]int, rest []deduce.Fact) {
	rest = slices.Clone(step.Facts)
	for place := range fillers {
		ruledOut := func(f deduce.Fact) bool { return f.Kind == deduce.NotAt && f.Place == place }
		var placed []deduce.Fact
		for _, c := range step.Cases {
			placed = append(placed, keep(factsIn(c), func(f deduce.Fact) bool { return f.Kind == deduce.At && f.Place == place })...)
		}
		if len(placed) == len(step.Cases) && slices.ContainsFunc(rest, ruledOut) {
			fillers[place] = slices.Sorted(slices.Values(digitsOf(placed)))
			rest = slices.DeleteFunc(rest, ruledOut)
		}
	}
	return fillers, rest
}
