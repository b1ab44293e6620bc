package critique

import (
	"slices"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
)

// AttemptsLeft gives, for each of a game's rows, the attempts that remained when it was played, or 0 for no limit.
func AttemptsLeft(rules engine.Rules, rows int, urgent Rows) []int {
	left := make([]int, rows)
	for row := range left {
		left[row] = max(rules.Innings()-row, 0)
		if urgent.Has(row) {
			left[row] = 1
		}
	}
	return left
}

// UrgentRows finds where only a hit could help one side of a duel: the rival had hit,
// or had one code left and was still to bat in that inning.
func UrgentRows(duel match.Match, seat int) (urgent Rows) {
	const lastRow = 62 // later ones share a bit
	rival := duel.Game(1 - seat).Clues()
	opened := duel.View(match.NoSeat).Opener == seat
	candidates := duel.Rules().Codes()
	for row := range min(duel.Game(seat).Attempts(), lastRow+1) {
		if opened && len(candidates) == 1 || !opened && row < len(rival) && rival[row].IsHit() {
			urgent = urgent.With(row)
		}
		if opened && row < len(rival) {
			candidates = slices.DeleteFunc(candidates, func(code engine.Code) bool { return !rival[row].Fits(code) })
		}
	}
	return urgent
}
