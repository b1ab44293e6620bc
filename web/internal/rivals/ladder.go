package rivals

import (
	"context"
	"time"

	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/record"
)

// Ladder is the ratings of a server.
type Ladder struct {
	Store *store.Store
	Now   func() time.Time
}

// Rating returns a player's rating and nickname.
func (l *Ladder) Rating(ctx context.Context, player record.PlayerID) (record.MatchRating, error) {
	rating, err := l.Store.MatchRating(ctx, player)
	return rating.At(l.Now()), err
}

// HasAnyone reports whether anyone is listed, as far as the database can say.
func (l *Ladder) HasAnyone(ctx context.Context) bool {
	return l.Store.AnyoneListed(ctx, l.Now())
}

// View returns the top of the ladder, and the viewer's own place.
func (l *Ladder) View(ctx context.Context, viewer record.PlayerID) (record.Ladder, error) {
	ladder, err := l.Store.Ladder(ctx, viewer, l.Now())
	ladder.Own = ladder.Own.At(l.Now())
	return ladder, err
}

// SetListed keeps a player's choice to be listed, and their nickname.
func (l *Ladder) SetListed(ctx context.Context, player record.PlayerID, name string, listed bool) error {
	return l.Store.SetListed(ctx, player, name, listed)
}
