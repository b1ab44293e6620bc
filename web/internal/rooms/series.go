package rooms

import (
	"context"

	"numberbaseball/engine/match"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/move"
	"numberbaseball/web/model/room"
)

// DuelView is what only a duel's room shows.
type DuelView struct {
	Series   room.SeriesView
	Finished match.Match // the latest duel, once it is over and has no secret left
}

func (r Room) duelView() DuelView {
	if r.Kind() != match.Duel {
		return DuelView{}
	}
	view := DuelView{Series: r.stored.Series()}
	if duel := r.stored.Match(); duel.Phase() == match.Over {
		view.Finished = duel
	}
	return view
}

// OfferSeries offers the caller's rival a rated series, or takes the offer back.
func (t Table) OfferSeries(ctx context.Context, m move.Move, on bool) (*Room, error) {
	return t.update(ctx, func(r store.Room) (room.Room, error) { return r.OfferSeries(r.Player, roundOf(m), on, t.rooms.Now()) })
}
