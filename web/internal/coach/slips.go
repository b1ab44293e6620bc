package coach

import (
	"context"
	"slices"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
)

// Slip is a guess that went against a step which its clues already allowed.
type Slip struct {
	Clues []engine.Clue
	Step  deduce.Step
	Guess engine.Code
}

// slipRows bounds the work for a game. Later guesses are seldom thought about.
const slipRows = 12

// Slips finds, for each of a game's guesses, the easiest step that it went against. A puzzle's
// guesses follow its given rows and are judged by those alone; a game has none given.
func (c *Coach) Slips(ctx context.Context, game engine.Game, given int) (slips []Slip, err error) {
	clues := game.Clues()
	err = c.scans.Run(ctx, func() error {
		for row := max(given, 1); row < min(len(clues), slipRows) && !clues[row].IsHit(); row++ {
			earlier := clues[:row]
			options := deduce.Options{MaxTier: 2} // nobody is blamed for not supposing in a race
			if given > 0 {
				earlier = clues[:given]
				options = deduce.Options{}
			}
			guess := clues[row].Guess
			for _, step := range deduce.Explain(game.Rules(), earlier, options).Steps {
				if slices.ContainsFunc(step.Facts, func(fact deduce.Fact) bool { return !fact.Holds(guess) }) {
					slips = append(slips, Slip{Clues: earlier, Step: step, Guess: guess})
					break
				}
			}
		}
		return nil
	})
	return slips, err
}
