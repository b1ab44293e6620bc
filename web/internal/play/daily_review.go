package play

import (
	"context"
	"errors"

	"numberbaseball/engine"
	"numberbaseball/engine/solver"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/model/record"
)

// DailyReview is a daily, weighed by the coach.
type DailyReview struct {
	Number   int
	Own      bool // Game is the player's; otherwise it is perfect play
	Revealed bool // they read its review before they played it
	Game     engine.Game
	Steps    []solver.Step
	Perfect  []engine.Clue
	Everyone record.Tally
}

// Review opens for those who finished the daily, and for all who can no longer play it for the streak.
// For the latter, a later play of that day counts as helped.
func (d *Dailies) Review(ctx context.Context, v *session.Visitor, number int) (DailyReview, error) {
	held, _ := v.Plays(session.Daily()) // without it, the record decides
	game, err := dailyMode{d, number}.pick(ctx, v, held)
	switch {
	case err != nil && !errors.Is(err, ErrPlayed):
		return DailyReview{}, err
	case err == nil && !game.Over() && game.OnDay:
		return DailyReview{}, ErrNotFinished
	}
	review := DailyReview{Number: game.ID.Daily(), Own: game.Over(), Revealed: game.Over() && game.Helped, Game: game.Game}
	if review.Perfect, err = d.Coach.PerfectGame(ctx, game.Game.Rules(), game.Game.Secret()); err != nil {
		return review, err
	}
	if !review.Own {
		if err := v.AddDay(session.RevealedDays(), review.Number); err != nil {
			return review, err
		}
		if review.Game, err = replay(d.Calendar.NewGame(review.Number), review.Perfect); err != nil {
			return review, err
		}
	}
	review.Everyone, _ = d.Store.DailyTally(ctx, review.Number) // the review is whole without it
	review.Steps, err = d.Coach.Review(ctx, review.Game.Rules(), review.Game.Clues())
	return review, err
}

func replay(game engine.Game, clues []engine.Clue) (_ engine.Game, err error) {
	for _, clue := range clues {
		if game, err = game.Guess(clue.Guess); err != nil {
			break
		}
	}
	return game, err
}
