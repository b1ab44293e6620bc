package play

import (
	"context"
	"errors"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/solver"
	"numberbaseball/web/internal/calendar"
	"numberbaseball/web/internal/record"
	"numberbaseball/web/internal/session"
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
		review.Game = d.Calendar.NewGame(review.Number)
		for _, clue := range review.Perfect {
			if review.Game, err = review.Game.Guess(clue.Guess); err != nil {
				return review, err
			}
		}
	}
	review.Everyone, _ = d.Store.DailyTally(ctx, review.Number) // the review is whole without it
	review.Steps, err = d.Coach.Review(ctx, review.Game.Rules(), review.Game.Clues())
	return review, err
}

// Day is a daily in the archive.
type Day struct {
	Number      int
	Date        time.Time
	Played, Won bool
	Attempts    int
	Begun       bool // and not finished
	Counts      bool // for the streak, if it is played on from here
}

// Archive lists a page of days, from the one numbered last down. Any number out of range means today.
func (d *Dailies) Archive(ctx context.Context, v *session.Visitor, last int) (days []Day, today int) {
	const daysAPage = 30
	today = d.Calendar.Today()
	if last < 1 || last > today {
		last = today
	}
	first := max(1, last-daysAPage+1)
	for number := last; number >= first; number-- {
		days = append(days, Day{Number: number, Date: calendar.Date(number), Counts: number == today})
	}
	listed := func(number int) bool { return first <= number && number <= last }
	held, _ := v.Plays(session.Daily()) // without it, no day is begun
	for _, game := range held {
		if game.UnderWay() && listed(game.ID.Daily()) {
			day := &days[last-game.ID.Daily()]
			day.Begun = true
			day.Counts = d.onDay(game)
		}
	}
	stored, _ := d.Store.DailyResults(ctx, v.ID(), first, last) // the days can be played without it
	for _, result := range append(v.Waiting(), stored...) {
		if result.Mode != record.ModeDaily || !listed(result.ID.Daily()) {
			continue
		}
		day := &days[last-result.ID.Daily()]
		day.Begun = false
		day.Counts = day.Number == today
		day.Played = true
		day.Won = result.Outcome == record.Won
		day.Attempts = result.Attempts
	}
	return days, today
}
