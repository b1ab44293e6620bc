package critique

import (
	"cmp"
	"slices"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
)

// Miss is a deduction that would have prevented a guess.
type Miss struct {
	Clues []engine.Clue // that allowed it
	Guess engine.Code
	Steps []deduce.Step // the last one gives a fact that the guess went against
}

// Step is the deduction itself, without those that lead up to it.
func (m Miss) Step() deduce.Step { return m.Steps[len(m.Steps)-1] }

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
		if steps := refute(deduce.Explain(rules, moves[row].Earlier, deduce.Options{}), moves[row].Overlooked); len(steps) > 0 {
			return Miss{Clues: moves[row].Earlier, Guess: moves[row].Clue.Guess, Steps: steps}, true
		}
	}
	return Miss{}, false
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
		effort += step.Technique.Tier() + 2*len(step.Steps)
	}
	return effort
}
