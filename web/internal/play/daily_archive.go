package play

import (
	"context"
	"errors"
	"slices"

	"numberbaseball/web/internal/calendar"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/club"
	"numberbaseball/web/model/games"
	"numberbaseball/web/model/record"
)

// Archive returns the month that holds a daily. Any number out of range means today's.
func (d *Dailies) Archive(ctx context.Context, v *session.Visitor, number int) games.Month {
	month := games.Month{Today: d.Calendar.Today()}
	if number < 1 || number > month.Today {
		number = month.Today
	}
	date := calendar.Date(number)
	first := number - date.Day() + 1
	month.Days = d.days(ctx, v, first, first+date.AddDate(0, 1, -date.Day()).Day()-1)
	held, _ := v.Plays(session.Daily()) // without it, no day is begun
	if current := d.current(ctx, v, held); current != month.Today {
		month.Unfinished = current
	}
	return month
}

// week returns the week of a finished daily, whose result may wait in a cookie that only this reply sets.
func (d dailyMode) week(ctx context.Context, v *session.Visitor, game games.Play) []games.ArchiveDay {
	week := club.WeekOf(game.ID.Daily())
	return d.days(ctx, v, week.Daily(0), week.Daily(club.DaysInWeek-1), d.results(game)...)
}

// days returns how the dailies from first to last went. The record's results prevail over any others.
func (d *Dailies) days(ctx context.Context, v *session.Visitor, first, last int, others ...record.Result) (days []games.ArchiveDay) {
	for number := first; number <= last; number++ {
		days = append(days, games.ArchiveDay{Number: number, Date: calendar.Date(number)})
	}
	listed := func(number int) bool { return first <= number && number <= last }
	held, _ := v.Plays(session.Daily()) // without it, no day is begun
	for _, game := range held {
		if game.UnderWay() && listed(game.ID.Daily()) {
			day := &days[game.ID.Daily()-first]
			day.Begun = true
			day.Counts = d.onDay(game)
		}
	}
	stored, _ := d.Store.DailyResults(ctx, v.ID(), first, last) // the days can be played without it
	for _, result := range slices.Concat(others, v.Waiting(), stored) {
		if result.Mode != record.ModeDaily || !listed(result.ID.Daily()) {
			continue
		}
		day := &days[result.ID.Daily()-first]
		day.Begun = false
		day.Counts = result.OnDay
		day.Played = true
		day.Won = result.Outcome == record.Won
		day.Attempts = result.Attempts
	}
	return days
}

// Unplayed reports whether a daily is known to be waiting for a visitor.
func (r *Recorder) Unplayed(ctx context.Context, v *session.Visitor, daily int) bool {
	if v.ID().IsZero() {
		return true
	}
	ctx, cancel := context.WithTimeout(ctx, saveTimeout)
	defer cancel()
	today := record.Result{ID: record.DailyGame(daily), Mode: record.ModeDaily}
	_, err := r.Store.Result(ctx, v.ID(), today.Mode, today.ID)
	return errors.Is(err, store.ErrNotFound) && !slices.ContainsFunc(v.Waiting(), today.SameGame)
}
