package players

import (
	"context"
	"errors"
	"slices"

	"numberbaseball/web/internal/play"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/record"
)

// mergeCost works out what merging the browser's own player into another would drop.
func (p *Players) mergeCost(ctx context.Context, v *session.Visitor, owner record.PlayerID) (record.MergeCost, error) {
	overlaps, err := p.Store.Overlaps(ctx, v.ID(), owner)
	if err != nil {
		return record.MergeCost{}, err
	}
	today := p.Calendar.Today()
	here, hereErr := play.DaysOf(ctx, p.Store, v, today)
	there, thereErr := p.Store.Days(ctx, owner)
	replaced, replacedErr := p.replacedDailies(ctx, v, owner)
	kept, dropped, ratingErr := p.mergedRatings(ctx, v.ID(), owner)
	return record.MergeCost{
		RatingKept:    kept,
		RatingDropped: dropped,
		Overlaps:      overlaps,
		Replaced:      replaced,
		StreakBefore:  max(record.StreakOf(here, today).Current, record.StreakOf(there, today).Current),
		StreakAfter:   record.StreakOf(mergeDays(here, there, overlaps), today).Current,
	}, errors.Join(hereErr, thereErr, replacedErr, ratingErr)
}

// mergeDays returns the days of both, with each overlap settled.
func mergeDays(here, there []record.Day, overlaps []record.Overlap) []record.Day {
	days := slices.Concat(there, here)
	for _, overlap := range overlaps {
		kept := overlap.Kept()
		if kept.Mode != record.ModeDaily {
			continue
		}
		days = slices.DeleteFunc(days, func(day record.Day) bool { return day.Number == kept.ID.Daily() })
		if kept.OnDay {
			days = append(days, record.Day{Number: kept.ID.Daily(), Outcome: kept.Outcome})
		}
	}
	return days
}

func (p *Players) replacedDailies(ctx context.Context, v *session.Visitor, owner record.PlayerID) ([]int, error) {
	var replaced []int
	for _, number := range v.Days(session.BegunDays()) {
		_, hereErr := p.Store.Result(ctx, v.ID(), record.ModeDaily, record.DailyGame(number))
		_, thereErr := p.Store.Result(ctx, owner, record.ModeDaily, record.DailyGame(number))
		if err := errors.Join(hereErr, thereErr); errors.Is(err, store.ErrUnavailable) {
			return nil, err
		}
		if hereErr != nil && thereErr == nil {
			replaced = append(replaced, number)
		}
	}
	return replaced, nil
}

// mergedRatings returns the match rating that a merge keeps and the one that it drops, or zeros unless both players have one.
func (p *Players) mergedRatings(ctx context.Context, from, into record.PlayerID) (kept, dropped int, err error) {
	here, hereErr := p.Store.Standing(ctx, from)
	there, thereErr := p.Store.Standing(ctx, into)
	switch err := errors.Join(hereErr, thereErr); {
	case err != nil || here.Series == 0 || there.Series == 0:
		return 0, 0, err
	case here.Outranks(there):
		return here.Points(), there.Points(), nil
	}
	return there.Points(), here.Points(), nil
}
