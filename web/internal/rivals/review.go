package rivals

import (
	"context"

	"numberbaseball/engine/match"
	"numberbaseball/web/internal/coach"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/critique"
	"numberbaseball/web/model/record"
)

// Reviews weighs finished duels.
type Reviews struct {
	Store *store.Store
	Coach *coach.Coach
}

// Review weighs a finished duel. Names are never in its link, so that an erasure reaches them.
// It returns the viewer's seat if the duel is in their record, and otherwise match.NoSeat.
func (r *Reviews) Review(ctx context.Context, viewer record.PlayerID, duel match.Match) (review critique.DuelReview, ownSeat int, err error) {
	for seat := range review.Steps {
		clues := duel.Game(seat).Clues()
		if len(clues) == 0 {
			continue
		}
		if review.Steps[seat], err = r.Coach.Review(ctx, duel.Rules(), clues, critique.UrgentRows(duel, seat)); err != nil {
			return review, match.NoSeat, err
		}
	}
	review.Verdict = critique.JudgeDuel(duel.View(match.NoSeat), review.Steps)
	// Without the database, the review only lacks a name.
	if own, err := r.Store.OwnDuel(ctx, viewer, duel); err == nil {
		review.Rival = own.Rival
		return review, own.Seat, nil
	}
	return review, match.NoSeat, nil
}

// SeriesRoom returns the code of the viewer's series, or "" if none is known to be under way.
func (r *Reviews) SeriesRoom(ctx context.Context, viewer record.PlayerID) string {
	ticket, _ := r.Store.Ticket(ctx, viewer)
	return ticket.Room
}
