package play

import (
	"context"

	"numberbaseball/web/internal/calendar"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/model/games"
	"numberbaseball/web/model/record"
)

// Archive lists a page of days, from the one numbered last down. Any number out of range means today.
func (d *Dailies) Archive(ctx context.Context, v *session.Visitor, last int) (days []games.ArchiveDay, today int) {
	const daysPerPage = 30
	today = d.Calendar.Today()
	if last < 1 || last > today {
		last = today
	}
	first := max(1, last-daysPerPage+1)
	for number := last; number >= first; number-- {
		days = append(days, games.ArchiveDay{Number: number, Date: calendar.Date(number), Counts: number == today})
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
