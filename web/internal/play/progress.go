package play

import (
	"context"

	"numberbaseball/engine"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/model/critique"
)

// progressGames is how far back a player's progress looks.
const progressGames = 100

// Progress weighs the player's latest games, of every mode. It stores nothing,
// so it follows a merge and an erasure as the results do.
func (s *Solos) Progress(ctx context.Context, v *session.Visitor) (critique.Progress, error) {
	results, err := s.Recorder.Store.Unaided(ctx, v.ID(), progressGames)
	if err != nil {
		return critique.Progress{}, err
	}
	var games []engine.Game
	for _, result := range results {
		// A game cut short had fewer chances to lose attempts, and would flatter.
		if !result.Game.IsZero() && result.Game.Over() && result.Game.State() != engine.GaveUp {
			games = append(games, result.Game)
		}
	}
	return s.Coach.Progress(ctx, games)
}
