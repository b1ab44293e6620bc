package clubs

import (
	"context"

	"numberbaseball/web/internal/play"
	"numberbaseball/web/model/club"
	"numberbaseball/web/model/games"
)

// Feats returns the viewer's win of last week, if they won it.
func (s *Clubs) Feats(ctx context.Context, view club.View) []games.Feat {
	return play.LastWeekWon(ctx, s.Store, club.Membership{ID: view.ID, Title: view.Title, You: view.You}, s.Calendar.Today())
}
