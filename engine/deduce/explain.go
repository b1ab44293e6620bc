package deduce

import (
	"slices"

	"numberbaseball/engine"
)

// Options limit the reasoning. The zero value starts from the rules, and uses every technique.
type Options struct {
	MaxTier int    // the highest [Technique.Tier] to use; 0 allows all
	Known   []Fact // true facts to start from; no step gives them again
}

// Explanation is all that the techniques get from some clues. Only one that
// [Explain] returned knows which of its steps rest on which.
type Explanation struct {
	Steps  []Step      // in the order in which they are taken
	Answer engine.Code // zero unless every place is filled
}

// Next returns the easiest step that gives something new, or false when no
// technique reaches further or every place is filled.
func Next(rules engine.Rules, clues []engine.Clue, options Options) (Step, bool) {
	return newReasoner(rules, clues, options).next()
}

// Explain takes the easiest step again and again, until every place is filled
// or no technique reaches further.
func Explain(rules engine.Rules, clues []engine.Clue, options Options) Explanation {
	r := newReasoner(rules, clues, options)
	steps := make([]Step, 0, 16)
	for step, ok := r.next(); ok; step, ok = r.next() {
		steps = append(steps, step)
	}
	return Explanation{Steps: steps, Answer: r.answer(rules)}
}

// Toward returns, in order, only the steps that lead to the facts.
// It ignores a fact that the explanation does not reach.
func (e Explanation) Toward(facts ...Fact) []Step {
	wanted := memoOf(facts)
	var steps []Step
	for _, step := range slices.Backward(e.Steps) {
		gives := step.adds.yes&wanted.yes != 0 || step.adds.no&wanted.no != 0
		if gives || slices.Contains(facts, step.Facts[0]) {
			wanted = wanted.with(step.uses)
			steps = append(steps, step)
		}
	}
	slices.Reverse(steps)
	return steps
}

// Solution returns the steps that lead to the answer, or every step when there is none.
func (e Explanation) Solution() []Step {
	if e.Answer.IsZero() {
		return e.Steps
	}
	return e.Toward(memo{yes: newRow(0, engine.Clue{Guess: e.Answer}).places}.facts()...)
}
