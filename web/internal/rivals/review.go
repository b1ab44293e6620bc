package rivals

import (
	"context"

	"numberbaseball/engine/match"
	"numberbaseball/engine/solver"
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

// Review is both sides of a duel.
type Review struct {
	Steps   [2][]solver.Step
	Verdict critique.DuelVerdict

	Seat  int    // the viewer's, if the duel is in their record; otherwise match.NoSeat
	Rival string // the other's name, likewise
}

// Review weighs a finished duel. Names are never in its link, so that an erasure reaches them.
func (r *Reviews) Review(ctx context.Context, viewer record.PlayerID, duel match.Match) (review Review, err error) {
	for seat := range review.Steps {
		clues := duel.Game(seat).Clues()
		if len(clues) == 0 {
			continue
		}
		if review.Steps[seat], err = r.Coach.Review(ctx, duel.Rules(), clues); err != nil {
			return Review{}, err
		}
	}
	review.Verdict = critique.JudgeDuel(duel.View(match.NoSeat), review.Steps)
	review.Seat = match.NoSeat
	// Without the database, the review only lacks a name.
	if own, err := r.Store.OwnDuel(ctx, viewer, duel); err == nil {
		review.Seat = own.Seat
		review.Rival = own.Rival
	}
	return review, nil
}
