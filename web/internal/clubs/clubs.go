// Package clubs makes, finds and changes clubs. The rules are in package club.
package clubs

import (
	"context"
	"io"

	"numberbaseball/web/internal/calendar"
	"numberbaseball/web/internal/rooms"
	"numberbaseball/web/internal/server/limit"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/club"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// Clubs is the clubs of a server.
type Clubs struct {
	Store    *store.Store
	Rooms    *rooms.Rooms
	Calendar calendar.Calendar
	Random   io.Reader
	Turns    limit.Pool // in which puzzles are dealt and judged
}

// Change is something that a player asks of a club, by one of its methods.
type Change = func(c *club.Club, player record.PlayerID) error

// ThisWeek is the week of today's daily.
func (s *Clubs) ThisWeek() club.Week { return club.WeekOf(s.Calendar.Today()) }

// Make opens a club, with its maker as the owner.
func (s *Clubs) Make(ctx context.Context, maker record.PlayerID, order store.NewClub) (club.ID, error) {
	return s.Store.CreateClub(ctx, maker, order, s.ThisWeek(), s.Calendar.Now(), s.Random)
}

// Find returns the club in a link, as a player sees it.
func (s *Clubs) Find(ctx context.Context, player record.PlayerID, link string) (club.View, error) {
	id, err := club.ParseID(link)
	if err != nil {
		return club.View{}, err
	}
	return s.Store.Club(ctx, player, id, s.Calendar.Now())
}

// Of lists a player's clubs. Without the database there are none.
func (s *Clubs) Of(ctx context.Context, player record.PlayerID) []club.Standing {
	today := s.Calendar.Today()
	standings, _ := s.Store.Standings(ctx, player, today, today, s.Calendar.Now())
	return standings
}

// Join lets a player in, or changes the name of one who is in.
func (s *Clubs) Join(ctx context.Context, player record.PlayerID, id club.ID, name string) error {
	return s.Store.JoinClub(ctx, player, id, name, s.ThisWeek())
}

// Change applies a change in one transaction.
func (s *Clubs) Change(ctx context.Context, player record.PlayerID, id club.ID, change Change) error {
	return s.Rooms.Announce(s.Store.ChangeClub(ctx, player, id, s.ThisWeek(), s.Calendar.Now(), change))
}

// Reports lists the reports of a club's rooms, for an owner.
func (s *Clubs) Reports(ctx context.Context, view club.View) ([]room.ReportEntry, error) {
	if err := view.You.CheckOwner(); err != nil {
		return nil, err
	}
	return s.Store.ClubReports(ctx, view.ID)
}
