package rooms

import (
	"context"

	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/move"
	"numberbaseball/web/model/room"
)

// OfferSeries offers the caller's rival a rated series, or takes the offer back.
func (t Table) OfferSeries(ctx context.Context, m move.Move, on bool) (*Room, error) {
	return t.update(ctx, func(r store.Room) (room.Room, error) { return r.OfferSeries(r.Player, roundOf(m), on, t.rooms.Now()) })
}
