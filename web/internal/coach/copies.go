package coach

import (
	"context"
	"math/rand/v2"

	"numberbaseball/engine"
	"numberbaseball/engine/puzzle"
)

// Copies makes one puzzle, and returns it in other digits for each of some players. No two have the same answer.
func (c *Coach) Copies(ctx context.Context, rules engine.Rules, level puzzle.Level, players int, random *rand.Rand) ([]puzzle.Puzzle, error) {
	// An answer whose 0 keeps its name has at least 72 renamings, so a class of 40 seldom needs more than a few tries.
	const tries = 50
	copies := make([]puzzle.Puzzle, players)
	err := c.scans.Run(ctx, func() error {
		original, err := puzzle.Make(rules, level, random.Uint64())
		if err != nil {
			return err
		}
		copies[0] = original
		taken := map[engine.Code]bool{original.Answer: true}
		for i := 1; i < players; i++ {
			for range tries {
				copies[i] = original.Rename(random.Uint64())
				if !taken[copies[i].Answer] {
					break
				}
			}
			taken[copies[i].Answer] = true
		}
		return nil
	})
	return copies, err
}
