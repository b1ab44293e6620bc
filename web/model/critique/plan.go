package critique

import (
	"slices"

	"numberbaseball/engine"
	"numberbaseball/engine/solver"
)

// Plan sorts a guess's digits by what each one tests.
type Plan struct {
	Moved   []int // tried before, but never in this place
	Kept    []int // tried before in this place
	Fresh   []int // never tried
	Fillers []int // known to be out
}

// PlanOf reads a guess that follows the clues, whose candidates make the grid.
func PlanOf(clues []engine.Clue, grid *solver.Grid, guess engine.Code) Plan {
	var plan Plan
	for place := range guess.Len() {
		digit := guess.Digit(place)
		switch {
		case grid.Holding(digit) == 0:
			plan.Fillers = append(plan.Fillers, digit)
		case slices.ContainsFunc(clues, func(c engine.Clue) bool { return c.Guess.Digit(place) == digit }):
			plan.Kept = append(plan.Kept, digit)
		case slices.ContainsFunc(clues, func(c engine.Clue) bool { return c.Guess.Has(digit) }):
			plan.Moved = append(plan.Moved, digit)
		default:
			plan.Fresh = append(plan.Fresh, digit)
		}
	}
	return plan
}
