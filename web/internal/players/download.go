package players

import (
	"context"
	"io"

	"numberbaseball/web/internal/export"
	"numberbaseball/web/internal/record"
)

// WriteJSON writes a player's whole record.
func (p *Players) WriteJSON(ctx context.Context, player record.PlayerID, w io.Writer) error {
	return export.JSON(w, p.Store.Results(ctx, player), p.training(ctx, player).Sections()...)
}

// WriteGamesCSV writes a player's games.
func (p *Players) WriteGamesCSV(ctx context.Context, player record.PlayerID, w io.Writer) error {
	return export.CSV(w, p.Store.Results(ctx, player))
}

// WriteTrainingCSV writes a player's puzzles, runs and lessons.
func (p *Players) WriteTrainingCSV(ctx context.Context, player record.PlayerID, w io.Writer) error {
	return export.TrainingCSV(w, p.training(ctx, player))
}

func (p *Players) training(ctx context.Context, player record.PlayerID) export.Training {
	return export.Training{
		Puzzles: p.Store.Attempts(ctx, player),
		Runs:    p.Store.Runs(ctx, player),
		Lessons: func(yield func(record.LessonProgress, error) bool) {
			lessons, err := p.Store.Lessons(ctx, player)
			if err != nil {
				yield(record.LessonProgress{}, err)
			}
			for _, lesson := range lessons {
				if !yield(lesson, nil) {
					return
				}
			}
		},
	}
}
