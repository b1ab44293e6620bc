package games

import (
	"math"

	"numberbaseball/engine"
	"numberbaseball/engine/solver"
)

// HomeRun is how good a win was, as the metres that its ball flies. It is 0 for a game that was not won.
type HomeRun int

// Where the parts of the park begin.
const (
	Fence     HomeRun = 104
	UpperDeck HomeRun = 114
	ParkEdge  HomeRun = 125
)

// Reach is where a home run comes down.
type Reach int

// The reaches, from the shortest.
const (
	InsideThePark Reach = iota
	OverTheFence
	IntoTheUpperDeck
	OutOfThePark
)

// HomeRunIn measures a win against perfect play under its rules, whose mean flies 120 m.
func HomeRunIn(rules engine.Rules, attempts int) HomeRun { return flown(par(rules), attempts) }

func par(rules engine.Rules) float64 {
	total, _ := solver.Perfect(rules)
	return float64(total) / float64(rules.Count())
}

func flown(par float64, attempts int) HomeRun {
	return HomeRun(math.Round(60 + 120*par/(par+float64(attempts))))
}

// HomeRun measures a game for one. With a hint, the ball only just clears the fence.
func (p Play) HomeRun() HomeRun {
	if p.Game.IsZero() || p.Game.State() != engine.Won {
		return 0
	}
	expected := par(p.Game.Rules())
	if p.Evasive {
		expected += 2 // an allowance for a game without luck
	}
	metres := flown(expected, p.Game.Attempts())
	if p.Helped {
		return min(metres, Fence)
	}
	return metres
}

// Reach says where the ball comes down.
func (h HomeRun) Reach() Reach {
	switch {
	case h >= ParkEdge:
		return OutOfThePark
	case h >= UpperDeck:
		return IntoTheUpperDeck
	case h >= Fence:
		return OverTheFence
	}
	return InsideThePark
}
