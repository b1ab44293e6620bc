package critique

import (
	"math"
	"slices"

	"numberbaseball/engine/match"
	"numberbaseball/engine/solver"
)

// Cause is what decided a duel.
type Cause string

// The causes, as markup names them.
const (
	Skill   Cause = "skill"
	Luck    Cause = "luck"
	Even    Cause = "even" // a draw between guesses that were about as good
	Forfeit Cause = "forfeit"
)

// DuelReview is both sides of a finished duel, weighed.
type DuelReview struct {
	Steps   [2][]solver.Step
	Verdict DuelVerdict
	Rival   string // the other's name, known only to a duellist
}

// Estimated reports whether any of its figures is unproven.
func (r DuelReview) Estimated() bool {
	return slices.ContainsFunc(slices.Concat(r.Steps[:]...), func(step solver.Step) bool { return !step.Proven })
}

// DuelVerdict says what decided a duel, and at which guess.
type DuelVerdict struct {
	Cause      Cause
	Seat, Step int // the guess at which it turned; Seat is match.NoSeat if there is none

	// By seat, in expected attempts: lost by the choice of guesses, and saved by their answers.
	Cost, Luck [2]float64
}

// JudgeDuel weighs a finished duel, given each seat's review. Both sides start level, so the
// winner's lead is exactly the difference in luck plus that in cost. The larger decided it.
func JudgeDuel(duel match.View, steps [2][]solver.Step) DuelVerdict {
	v := DuelVerdict{Seat: match.NoSeat}
	for seat := range steps {
		for _, step := range steps[seat] {
			v.Cost[seat] += step.Cost
			v.Luck[seat] += step.Luck
		}
	}
	winner := 0
	if duel.Seats[1].State == match.Won {
		winner = 1
	}
	loser := 1 - winner
	skill := v.Cost[loser] - v.Cost[winner]
	drawn := duel.Seats[0].State == match.Drawn
	switch status := duel.Seats[loser].Status; {
	case status == match.Resigned || status == match.TimedOut:
		v.Cause = Forfeit
	case drawn && math.Abs(skill) < noticeable:
		v.Cause = Even
	case drawn && skill > 0:
		v.turnsOnLuck(steps, loser)
	case !drawn && skill > max(v.Luck[winner]-v.Luck[loser], 0):
		v.Cause = Skill
		v.Seat = loser
		v.Step, _ = largest(steps[loser], func(s solver.Step) float64 { return s.Cost })
	default:
		v.turnsOnLuck(steps, winner)
	}
	return v
}

// turnsOnLuck picks the answer that helped one seat most: its own best, or the other's worst.
func (v *DuelVerdict) turnsOnLuck(steps [2][]solver.Step, helped int) {
	own, good := largest(steps[helped], func(s solver.Step) float64 { return s.Luck })
	other, bad := largest(steps[1-helped], func(s solver.Step) float64 { return -s.Luck })
	v.Cause = Luck
	v.Seat = helped
	v.Step = own
	if bad > good {
		v.Seat = 1 - helped
		v.Step = other
	}
}

func largest(steps []solver.Step, measure func(solver.Step) float64) (index int, value float64) {
	value = math.Inf(-1)
	for i, step := range steps {
		if measure(step) > value {
			index = i
			value = measure(step)
		}
	}
	return index, value
}
