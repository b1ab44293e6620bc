package clubs

import (
	"context"
	"errors"
	"strings"
	"time"

	"numberbaseball/web/internal/calendar"
	"numberbaseball/web/internal/play"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/club"
	"numberbaseball/web/model/games"
	"numberbaseball/web/model/record"
)

// ParseWeek reads a date such as 2026-12-28, and returns its week. With a refusal, or for "", that is this week.
func (s *Clubs) ParseWeek(text string) (club.Week, error) {
	this := s.ThisWeek()
	if text == "" {
		return this, nil
	}
	date, err := time.Parse(time.DateOnly, strings.TrimSpace(text))
	daily := calendar.Number(date, time.UTC)
	if err != nil || daily < 0 || club.WeekOf(daily) > this {
		return this, club.ErrNoWeek
	}
	return club.WeekOf(daily), nil
}

// Season returns a week of a club of friends, for a member.
func (s *Clubs) Season(ctx context.Context, view club.View, week club.Week) (club.Season, error) {
	season, err := s.Store.Season(ctx, view, week, s.Calendar.Today())
	season.Monday = calendar.Date(week.Daily(0))
	return season, err
}

// Games returns the members' games of one daily, or [play.ErrNotFinished] until the viewer has finished it.
func (s *Clubs) Games(ctx context.Context, view club.View, daily int) ([]club.Game, error) {
	today := s.Calendar.Today()
	if daily > today {
		return nil, play.ErrFutureDaily
	}
	_, err := s.Store.Result(ctx, view.You.Player, record.ModeDaily, record.DailyGame(daily))
	if errors.Is(err, store.ErrNotFound) {
		return nil, play.ErrNotFinished
	} else if err != nil {
		return nil, err
	}
	return s.Store.ClubGames(ctx, view, daily, today)
}

// Feats returns the viewer's win of last week, if they won it.
func (s *Clubs) Feats(ctx context.Context, view club.View) []games.Feat {
	return play.LastWeekWon(ctx, s.Store, club.Membership{ID: view.ID, Title: view.Title, You: view.You}, s.Calendar.Today())
}
