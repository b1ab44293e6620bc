package critique

import (
	"cmp"
	"slices"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/web/model/course"
)

// Miss is a deduction that would have prevented a guess.
type Miss struct {
	Clues []engine.Clue // that allowed it
	Guess engine.Code
	Steps []deduce.Step // the last one gives a fact that the guess went against
}

// Step is the deduction itself, without those that lead up to it.
func (m Miss) Step() deduce.Step { return m.Steps[len(m.Steps)-1] }

// FaultyPlaces lists the places of the guess whose digit the deduction rules out there.
func (m Miss) FaultyPlaces() (places []int) {
	for place := range m.Guess.Len() {
		digit := m.Guess.Digit(place)
		if slices.ContainsFunc(m.Step().Facts, func(f deduce.Fact) bool {
			return f == deduce.Fact{Kind: deduce.Out, Digit: digit} ||
				f == deduce.Fact{Kind: deduce.NotAt, Digit: digit, Place: place} ||
				f.Kind == deduce.At && (f.Digit == digit) != (f.Place == place)
		}) {
			places = append(places, place)
		}
	}
	return places
}

// missOf finds the simplest deduction that the clues allowed and the guess went against.
func missOf(rules engine.Rules, clues []engine.Clue, guess engine.Code, options deduce.Options) (Miss, bool) {
	explanation := deduce.Explain(rules, clues, options)
	var against []deduce.Fact
	for _, step := range explanation.Steps {
		against = append(against, step.Facts...)
	}
	steps := refute(explanation, slices.DeleteFunc(against, func(fact deduce.Fact) bool { return fact.Holds(guess) }))
	return Miss{Clues: clues, Guess: guess, Steps: steps}, len(steps) > 0
}

// worstMiss finds the costliest guess that a deduction would have prevented.
func worstMiss(rules engine.Rules, moves []Move) (Miss, bool) {
	const mostTried = 4 // techniques nearly always reach the first
	var rows []int
	for row, move := range moves {
		if move.Missed() {
			rows = append(rows, row)
		}
	}
	slices.SortStableFunc(rows, func(a, b int) int { return cmp.Compare(moves[b].Cost, moves[a].Cost) })
	for _, row := range rows[:min(len(rows), mostTried)] {
		if steps := simplest(rules, moves[row].Earlier, moves[row].Overlooked); len(steps) > 0 {
			return Miss{Clues: moves[row].Earlier, Guess: moves[row].Clue.Guess, Steps: steps}, true
		}
	}
	return Miss{}, false
}

// Misses judges each guess of a game in a class. A puzzle's guesses follow its
// given rows and are judged by those alone; a game has none given.
func Misses(game engine.Game, given int) (misses []Miss) {
	const mostRows = 12 // later guesses are seldom thought about
	clues := game.Clues()
	for row := max(given, 1); row < min(len(clues), mostRows) && !clues[row].IsHit(); row++ {
		earlier := clues[:row]
		options := deduce.Options{MaxTier: 2} // nobody is blamed for not supposing in a race
		if given > 0 {
			earlier = clues[:given]
			options = deduce.Options{}
		}
		if miss, ok := missOf(game.Rules(), earlier, clues[row].Guess, options); ok {
			misses = append(misses, miss)
		}
	}
	return misses
}

// simplest is refute, by either/or where that is shorter than supposing.
func simplest(rules engine.Rules, clues []engine.Clue, facts []deduce.Fact) []deduce.Step {
	steps := refute(deduce.Explain(rules, clues, deduce.Options{}), facts)
	if !slices.ContainsFunc(steps, func(step deduce.Step) bool { return step.Technique == deduce.Suppose }) {
		return steps
	}
	told := refute(deduce.Tell(rules, clues, deduce.Options{}), facts)
	if len(told) > 0 && effortOf(deduce.Fact{}, told) < effortOf(deduce.Fact{}, steps) {
		return told
	}
	return steps
}

// refute returns the simplest way to one of the facts, or nothing when no technique reaches any.
func refute(explanation deduce.Explanation, facts []deduce.Fact) []deduce.Step {
	var best []deduce.Step
	least := 0
	for _, fact := range facts {
		steps := explanation.Toward(fact)
		effort := effortOf(fact, steps)
		if len(steps) > 0 && (best == nil || effort < least) {
			best = steps
			least = effort
		}
	}
	return best
}

// effortOf ranks the ways to facts. One about a whole digit teaches more than one that only rules out a place.
func effortOf(fact deduce.Fact, steps []deduce.Step) int {
	effort := 0
	if fact.Kind == deduce.NotAt {
		effort = 3
	}
	for _, step := range steps {
		effort += step.Technique.Tier() + 2*(step.Length()-1)
	}
	return effort
}

// CommonMiss is a technique that a class's guesses went against, with its shortest example.
type CommonMiss struct {
	Miss
	Guesses int
}

// ByTechnique adds up the counts of each technique, and puts the most frequent first.
func ByTechnique(misses []CommonMiss) (common []CommonMiss) {
	for _, miss := range misses {
		i := slices.IndexFunc(common, func(c CommonMiss) bool {
			return course.Chief(c.Step().Technique) == course.Chief(miss.Step().Technique)
		})
		if i < 0 {
			i = len(common)
			common = append(common, CommonMiss{Miss: miss.Miss})
		}
		common[i].Guesses += miss.Guesses
		if len(miss.Step().Given) < len(common[i].Step().Given) {
			common[i].Miss = miss.Miss
		}
	}
	slices.SortStableFunc(common, func(a, b CommonMiss) int { return b.Guesses - a.Guesses })
	return common
}
