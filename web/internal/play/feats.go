package play

import (
	"context"

	"numberbaseball/web/internal/session"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/club"
	"numberbaseball/web/model/games"
)

// earlierBest returns the feat of a game that an earlier request saved, if it is still the player's best.
func (t Table[G]) earlierBest(ctx context.Context, v *session.Visitor, state games.State) (feats []games.Feat) {
	if state.HomeRun() == 0 {
		return nil
	}
	for _, win := range t.mode.results(state.Play) {
		if best, _ := t.recorder.Store.IsBest(ctx, v.ID(), win); best { // without the database, nothing is claimed
			feats = append(feats, games.BestFeat(win))
		}
	}
	return feats
}

// feats returns what a finished daily that counted is the occasion for: a milestone, and last week's wins.
func (d *Dailies) feats(ctx context.Context, daily games.Daily) (feats []games.Feat) {
	number := daily.ID.Daily()
	endsStreak := number == daily.Today || number == daily.Today-1 && !daily.TodayDone
	if feat, is := games.StreakFeat(daily.Streak.Current, number); is && endsStreak {
		feats = append(feats, feat)
	}
	for _, standing := range daily.Clubs {
		if standing.Kind == club.Friends {
			feats = append(feats, LastWeekWon(ctx, d.Store, standing.Membership, daily.Today)...)
		}
	}
	return feats
}

// LastWeekWon returns the feat of a member who won the week before today's, or none.
func LastWeekWon(ctx context.Context, s *store.Store, m club.Membership, today int) []games.Feat {
	week := club.WeekOf(today) - club.DaysInWeek
	if won, _ := s.WonWeek(ctx, m.ID, m.You.Number, week); !won { // without the database, a later page marks it
		return nil
	}
	return []games.Feat{games.WeekFeat(m.ID, m.Title, week)}
}
