package store

import (
	"context"
	"fmt"
	"slices"
	"time"

	"numberbaseball/web/model/club"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// ChangeClub applies a change that a player asks for, and erases the record of each card that it drops.
// It returns the rooms that changed.
func (s *Store) ChangeClub(
	ctx context.Context, player record.PlayerID, id club.ID, week club.Week, now time.Time, change func(*club.Club, record.PlayerID) error,
) (changed []room.Code, err error) {
	var cards []record.PlayerID
	err = s.writeAs(ctx, player, func(c *conn, player record.PlayerID) error {
		var before, after club.Club
		dropped, err := c.editClub(id, func(found *club.Club) error {
			before.Members = slices.Clone(found.Members)
			err := change(found, player)
			after = *found
			return err
		})
		if err != nil {
			return err
		}
		for _, m := range dropped {
			if m.Card {
				cards = append(cards, m.Player)
			}
		}
		if changed, err = c.eraseEach(cards, now); err != nil {
			return err
		}
		rooms, err := c.followRemovals(before, after, now)
		if err != nil {
			return err
		}
		changed = append(changed, rooms...)
		return c.dropAbsentFromWeek(id, week)
	})
	if err == nil && len(cards) > 0 {
		s.truncateWAL(ctx)
	}
	return changed, err
}

// classesOwnedAlone are those that nobody could run without $1.
var classesOwnedAlone = fmt.Sprintf(`(
	SELECT club FROM club_members AS own JOIN clubs ON id = club WHERE player = $1 AND owner AND kind = %d
	AND NOT EXISTS (SELECT 1 FROM club_members WHERE club = own.club AND owner AND player != $1))`, club.Class)

// clubData comes after resultData, since it scores the merged dailies.
func clubData() playerData {
	cards := `club_members WHERE card AND club IN ` + classesOwnedAlone
	return playerData{
		dependants: `SELECT player FROM ` + cards,
		beforeMerge: func(c *conn, from, into record.PlayerID) error {
			return c.mergeWeeks(from, into, func() error {
				return c.editClubsOf(from, func(found *club.Club) { found.Merge(from, into) })
			})
		},
		mergeDoubles: []owned{{holding: record.HeldClubs, rows: `club_members WHERE player = $1 AND ` + isPresent + `
			AND club IN (SELECT club FROM club_members WHERE player = $2 AND ` + isPresent + `)`}},
		merge: []string{
			`UPDATE club_members SET player = $2 WHERE player = $1`,
			`UPDATE clubs SET titled_by = $2 WHERE titled_by = $1`,
		},
		beforeErase: func(c *conn, player record.PlayerID) error {
			return c.editClubsOf(player, func(found *club.Club) { found.Erase(player) })
		},
		owns: []owned{
			{holding: record.HeldCards, rows: cards},
			{holding: record.HeldClasses, rows: `clubs WHERE id IN ` + classesOwnedAlone},
			{holding: record.HeldClubs, rows: `club_members WHERE player = $1 AND ` + isPresent},
			{holding: record.Bookkeeping, rows: `club_members WHERE player = $1`},
		},
		erase: []string{
			// An id that nobody holds, so that the title can still be complained of.
			`UPDATE clubs SET titled_by = randomblob(16) WHERE titled_by = $1`,
		},
	}
}
