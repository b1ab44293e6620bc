package store

import (
	"context"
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
	erased := false
	err = s.writeAs(ctx, player, func(c *conn, player record.PlayerID) error {
		dropped, err := c.editClub(id, func(found *club.Club) error { return change(found, player) })
		if err != nil {
			return err
		}
		for _, m := range dropped {
			if m.Card {
				rooms, err := c.erase(m.Player, now)
				if err != nil {
					return err
				}
				changed, erased = append(changed, rooms...), true
			}
		}
		return c.dropAbsentFromWeek(id, week)
	})
	if err == nil && erased {
		s.truncateWAL(ctx)
	}
	return changed, err
}

// clubData comes after resultData, since it scores the merged dailies.
func clubData() playerData {
	return playerData{
		beforeMerge: func(c *conn, from, into record.PlayerID) error {
			return c.mergeWeeks(from, into, func() error {
				return c.editClubsOf(from, func(found *club.Club) { found.Merge(from, into) })
			})
		},
		mergeCost: func(c *conn, from, into record.PlayerID, cost *record.MergeCost) error {
			both, err := c.countOwned([]owned{{holding: record.HeldClubs, rows: `club_members WHERE player = $1 AND status = 1
				AND club IN (SELECT club FROM club_members WHERE player = $2 AND status = 1)`}}, from[:], into[:])
			cost.Doubled = append(cost.Doubled, both...)
			return err
		},
		merge: []string{
			`UPDATE club_members SET player = $2 WHERE player = $1`,
			`UPDATE clubs SET titled_by = $2 WHERE titled_by = $1`,
		},
		beforeErase: func(c *conn, player record.PlayerID) error {
			return c.editClubsOf(player, func(found *club.Club) { found.Erase(player) })
		},
		owns: []owned{
			{holding: record.HeldClubs, rows: `club_members WHERE player = $1 AND status = 1`},
			{holding: record.Bookkeeping, rows: `club_members WHERE player = $1`},
		},
		erase: []string{
			// An id that nobody holds, so that the title can still be complained of.
			`UPDATE clubs SET titled_by = randomblob(16) WHERE titled_by = $1`,
		},
	}
}
