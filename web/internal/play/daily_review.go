package play

import (
	"context"
	"errors"

	"numberbaseball/engine"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/model/critique"
	"numberbaseball/web/model/games"
)

// Review opens for those who finished the daily, and for all who can no longer play it for the streak.
// For the latter, a later play of that day counts as helped.
func (d *Dailies) Review(ctx context.Context, v *session.Visitor, number int) (games.DailyReview, error) {
	held, _ := v.Plays(session.Daily()) // without it, the record decides
	game, err := dailyMode{d, number}.pick(ctx, v, held)
	switch {
	case err != nil && !errors.Is(err, ErrPlayed):
		return games.DailyReview{}, err
	case err == nil && !game.Over() && game.OnDay:
		return games.DailyReview{}, ErrNotFinished
	}
	review := games.DailyReview{Number: game.ID.Daily(), Own: game.Over()}
	if review.Perfect, err = d.Coach.PerfectGame(ctx, game.Game.Rules(), game.Game.Secret()); err != nil {
		return review, err
	}
	if !review.Own {
		if err := v.AddDay(session.RevealedDays(), review.Number); err != nil {
			return review, err
		}
		if game.Game, err = replay(d.Calendar.NewGame(review.Number), review.Perfect); err != nil {
			return review, err
		}
	}
	review.Everyone, _ = d.Store.DailyTally(ctx, review.Number) // the review is whole without it
	review.Review, err = d.Coach.Critique(ctx, game.Game, critique.Help{Helped: review.Own && game.Helped})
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
