package store

import (
	"context"
	"time"

	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// playerData is one feature's part in a merge and in an erasure. Each list runs in order.
type playerData struct {
	// beforeMerge, which is optional, settles what both players have in a way that SQL alone cannot.
	beforeMerge func(c *conn, from, into record.PlayerID) error
	merge       []string // $1 is the id that goes, and $2 the one that stays
	// beforeErase, which is optional, runs while all of the player's rows are still there.
	beforeErase func(c *conn, player record.PlayerID) error
	erase       []string // $1 is the player
}

// allPlayerData has a line for each feature that stores a player's id. Seats are
// apart, since they are also inside a room's state, and their rooms must be announced.
func allPlayerData() []playerData {
	return []playerData{
		resultData(),
		challengeData(),
		trainingData(),
		recoveryData(),
		rivalData(),
		moderationData(),
		reportData(),
		clubData(),
		aliasData(),
	}
}

// Merge makes two players one: into gets all that is from's, and from's id becomes another
// name for into. Where both finished the same daily or challenge, the earlier result stays.
// It returns the rooms that changed.
func (s *Store) Merge(ctx context.Context, from, into record.PlayerID, now time.Time) (changed []room.Code, err error) {
	err = s.writeAs(ctx, into, func(c *conn, into record.PlayerID) error {
		from, err := c.resolve(from)
		if err != nil || from == into {
			return err
		}
		changed, err = c.editRoomsOf(from, now, func(r room.Room) room.Room { return r.Replace(from, into, now) })
		if err != nil {
			return err
		}
		for _, data := range allPlayerData() {
			if data.beforeMerge != nil {
				if err := data.beforeMerge(c, from, into); err != nil {
					return err
				}
			}
			if err := c.execEach(data.merge, from[:], into[:]); err != nil {
				return err
			}
		}
		return nil
	})
	return changed, err
}

// Erase removes all that is a player's. Those who played their challenges keep
// their own results. It returns the rooms that changed.
func (s *Store) Erase(ctx context.Context, player record.PlayerID, now time.Time) (changed []room.Code, err error) {
	err = s.writeAs(ctx, player, func(c *conn, player record.PlayerID) error {
		changed, err = c.erase(player, now)
		return err
	})
	if err == nil {
		s.truncateWAL(ctx)
	}
	return changed, err
}

func (c *conn) erase(player record.PlayerID, now time.Time) ([]room.Code, error) {
	if err := c.markErased(player, now); err != nil {
		return nil, err
	}
	changed, err := c.editRoomsOf(player, now, func(r room.Room) room.Room { return r.Erase(player, now) })
	if err != nil {
		return nil, err
	}
	for _, data := range allPlayerData() {
		if data.beforeErase == nil {
			continue
		}
		if err := data.beforeErase(c, player); err != nil {
			return nil, err
		}
	}
	for _, data := range allPlayerData() {
		if err := c.execEach(data.erase, player[:]); err != nil {
			return nil, err
		}
	}
	return changed, nil
}
