package play

import (
	"context"
	"errors"
	"slices"
	"time"

	"numberbaseball/engine"
	"numberbaseball/web/internal/calendar"
	"numberbaseball/web/internal/coach"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/games"
	"numberbaseball/web/model/move"
	"numberbaseball/web/model/record"
)

var (
	// ErrFutureDaily refuses a daily whose day has not come.
	ErrFutureDaily = errors.New("that daily is not open yet")
	// ErrDayOver refuses a move from a page that was drawn while its daily still counted for the streak.
	ErrDayOver = errors.New("the daily no longer counts for its day")
)

// CurrentDaily stands for today's daily, or for yesterday's while that is begun and still counts.
const CurrentDaily = 0

// midnightGrace lets a daily opened just before midnight count for its day, though the first guess comes after.
const midnightGrace = 10 * time.Minute

// Dailies is the game with one secret a day for everyone.
type Dailies struct {
	Calendar calendar.Calendar
	Recorder *Recorder
	Store    *store.Store
	Coach    *coach.Coach
}

// Table returns the table of the daily with a number, or of [CurrentDaily].
// Promised says that the page which sends the moves told its player that the game counts for the streak.
func (d *Dailies) Table(number int, promised bool) Table[games.Daily] {
	table := Table[games.Daily]{mode: dailyMode{d, number}, cookie: session.Daily(), recorder: d.Recorder}
	if promised {
		table.prepare = stillCounts
	}
	return table
}

func stillCounts(game games.Play, _ move.Move) (games.Play, error) {
	if !game.OnDay && !game.Over() {
		return game, ErrDayOver
	}
	return game, nil
}

// onDay is the one rule of whether a daily counts for its day, and so for the streak:
// it must begin on that day, or within the grace, and end by the end of the next.
func (d *Dailies) onDay(game games.Play) bool {
	switch {
	case game.Over():
		return game.OnDay
	case game.Game.Attempts() == 0:
		return game.ID.Daily() >= d.Calendar.At(d.Calendar.Now().Add(-midnightGrace))
	}
	return game.OnDay && game.ID.Daily() >= d.Calendar.Today()-1
}

// current returns the number that [CurrentDaily] stands for.
func (d *Dailies) current(ctx context.Context, v *session.Visitor, held []games.Play) int {
	today := d.Calendar.Today()
	game, _ := heldGame(held, record.DailyGame(today-1))
	if !game.UnderWay() || !d.onDay(game) {
		return today
	}
	if d.finished(ctx, v, today-1) { // in another browser
		return today
	}
	return today - 1
}

func (d *Dailies) finished(ctx context.Context, v *session.Visitor, number int) bool {
	_, found := findResult(ctx, d.Store, v, record.ModeDaily, record.DailyGame(number))
	return found
}

type dailyMode struct {
	*Dailies
	number int
}

func (d dailyMode) pick(ctx context.Context, v *session.Visitor, held []games.Play) (games.Play, error) {
	number := d.number
	if number == CurrentDaily {
		number = d.current(ctx, v, held)
	}
	if number > d.Calendar.Today() {
		return games.Play{}, ErrFutureDaily
	}
	game, ok := heldGame(held, record.DailyGame(number))
	if !ok {
		game = games.Play{ID: record.DailyGame(number), Game: d.Calendar.NewGame(number)}
	}
	game.OnDay = d.onDay(game)
	if !game.Over() && slices.Contains(v.Days(session.RevealedDays()), number) {
		game.Helped = true
	}
	return d.Recorder.firstPlay(ctx, v, record.ModeDaily, game)
}

func (d dailyMode) results(game games.Play) []record.Result {
	return []record.Result{game.Result(record.ModeDaily, d.Calendar.Now())}
}

func (d dailyMode) describe(ctx context.Context, v *session.Visitor, state games.State) games.Daily {
	daily := games.Daily{State: state, Date: calendar.Date(state.ID.Daily()), Today: d.Calendar.Today(), UntilNext: d.Calendar.UntilNext()}
	if state.ID.Daily() != daily.Today {
		daily.TodayDone = d.finished(ctx, v, daily.Today)
	}
	if state.OnDay && state.UnderWay() {
		// Here and not with the first guess, so that a game begun under an earlier release is listed too.
		_ = v.AddDay(session.BegunDays(), state.ID.Daily()) // a few bytes always seal
	}
	if !state.Over() {
		return daily
	}
	// Without the database, the game only shows less.
	if days, err := DaysOf(ctx, d.Store, v, daily.Today); err == nil {
		if state.OnDay { // its result may wait in a cookie that only this reply sets
			days = slices.Insert(days, 0, record.Day{Number: state.ID.Daily(), Outcome: d.results(state.Play)[0].Outcome})
		}
		daily.Streak = record.StreakOf(days, daily.Today)
	}
	daily.Everyone, _ = d.Store.DailyTally(ctx, state.ID.Daily())
	if state.OnDay {
		daily.Clubs, _ = d.Store.Standings(ctx, v.ID(), state.ID.Daily(), daily.Today, d.Calendar.Now())
		daily.Feats = append(daily.Feats, d.feats(ctx, daily)...)
	}
	daily.Week = d.week(ctx, v, state.Play)
	daily.Perfect = perfectAttempts(ctx, d.Coach, state.Game)
	return daily
}

// perfectAttempts is how many attempts perfect play takes on a game's secret, or 0 if the coach is busy.
func perfectAttempts(ctx context.Context, c *coach.Coach, game engine.Game) int {
	perfect, _ := c.PerfectGame(ctx, game.Rules(), game.Secret())
	return len(perfect)
}
