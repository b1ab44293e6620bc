package play

import (
	"context"
	"slices"

	"numberbaseball/web/internal/session"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/record"
)

// DaysOf returns the dailies that count for a visitor's streak: those in the record, and then
// those that only their browser knows of. Without the database it returns the latter, and the error.
func DaysOf(ctx context.Context, s *store.Store, v *session.Visitor, today int) ([]record.Day, error) {
	days, err := s.Days(ctx, v.ID())
	for _, result := range v.Waiting() {
		if result.OnDay {
			days = append(days, record.Day{Number: result.ID.Daily(), Outcome: result.Outcome})
		}
	}
	if slices.Contains(v.Days(session.BegunDays()), today-1) {
		if _, finished := findResult(ctx, s, v, record.ModeDaily, record.DailyGame(today-1)); !finished {
			days = append(days, record.Day{Number: today - 1, Outcome: record.Unfinished})
		}
	}
	return days, err
}
