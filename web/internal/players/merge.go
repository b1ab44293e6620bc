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
	browser, _ := v.Player()
	cost, err := p.Store.MergeCost(ctx, browser, owner)
	if err != nil || v.ByCard() { // the games in a card's cookies take no part
		return cost, err
	}
	today := p.Calendar.Today()
	here, hereErr := play.DaysOf(ctx, p.Store, v, today)
	there, thereErr := p.Store.Days(ctx, owner)
	cost.StreakBefore = max(record.StreakOf(here, today).Current, record.StreakOf(there, today).Current)
	cost.StreakAfter = record.StreakOf(mergeDays(here, there, cost.Overlaps), today).Current
	cost.Replaced, err = p.replacedDailies(ctx, v, owner)
	return cost, errors.Join(hereErr, thereErr, err)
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
