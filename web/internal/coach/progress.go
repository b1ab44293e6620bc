package coach

import (
	"context"
	"crypto/sha256"
	"errors"
	"slices"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/solver"
	"numberbaseball/web/model/critique"
)

// Progress sums up games, which come newest first. It works for about
// ReviewTime, one game at a time so that hints are not held up, and leaves
// the rest pending for the next call. What it remembers names no player.
func (c *Coach) Progress(ctx context.Context, games []engine.Game) (critique.Progress, error) {
	var progress critique.Progress
	start := time.Now()
	for _, game := range games {
		key := sha256.Sum256(game.Bytes())
		summary, known := c.summaries.Get(key)
		if !known {
			if time.Since(start) > c.config.ReviewTime {
				break
			}
			var err error
			summary, err = c.summarize(ctx, game)
			if errors.Is(err, ErrBusy) {
				break
			}
			if err != nil {
				return critique.Progress{}, err
			}
			c.summaries.Add(key, summary)
		}
		progress.Games = append(progress.Games, summary)
	}
	slices.Reverse(progress.Games)
	progress.Pending = len(games) - len(progress.Games)
	return progress, nil
}

func (c *Coach) summarize(ctx context.Context, game engine.Game) (summary critique.Summary, err error) {
	err = c.searches.Run(ctx, func() error {
		ctx, cancel := context.WithTimeout(ctx, 2*c.config.HintTime)
		defer cancel()
		steps, err := solver.ReviewInTime(ctx, game.Rules(), game.Clues(), critique.AttemptsLeft(game.Rules(), game.Attempts(), 0))
		summary = critique.Summarize(game.Rules(), steps)
		return err
	})
	return summary, err
}
