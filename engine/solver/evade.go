package solver

import (
	"slices"

	"numberbaseball/engine"
)

// Evade returns a code that fits every clue and gives the most stubborn honest
// answer to the guess: the one that leaves the most candidates, and among those
// the one with the fewest strikes, then balls. It is the guess itself only when
// no other candidate is left, and the zero Code when the clues conflict.
func Evade(rules engine.Rules, clues []engine.Clue, guess engine.Code) engine.Code {
	p := position{candidates: Candidates(rules, clues)}
	if len(p.candidates) == 0 {
		return engine.Code{}
	}
	// MaxFunc keeps the first of equals, and a hit, which has one candidate, comes last.
	largest := slices.MaxFunc(p.split(guess), func(a, b part) int { return a.size - b.size })
	// The middle one, so that a secret shown on giving up is not always a low number.
	left := p.after(largest.clue).candidates
	return left[len(left)/2]
}
