package store

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// playerData is one feature's part in a merge and in an erasure. Each list runs in order.
type playerData struct {
	// beforeMerge, which is optional, settles what both players have in a way that SQL alone cannot.
	beforeMerge func(c *conn, from, into record.PlayerID) error
	merge       []string // $1 is the id that goes, and $2 the one that stays
	// mergeCost says beforehand what is lost where both players have one of a thing.
	mergeCost func(c *conn, from, into record.PlayerID, cost *record.MergeCost) error
	// mergeDoubles is the places in which both are, and only one stays. A merge counts them when it asks.
	mergeDoubles []owned
	// mergeDrops is what the two played against each other. A merge counts it when it asks, and deletes it first of all.
	mergeDrops []owned
	// dependants is a query for the players whose records go with that of $1. A holding in owns must name them.
	dependants string
	// beforeErase, which is optional, runs while all of the player's rows are still there.
	beforeErase func(c *conn, player record.PlayerID) error
	// owns is the player's rows. An erasure counts them when it asks, and deletes them when it acts.
	owns []owned
	// erase takes the player ($1) out of rows that stay. It runs before owns, and deletes nothing.
	erase []string
}

// owned is rows of one table that go with a player.
type owned struct {
	holding record.Holding
	rows    string // what follows FROM; $1 is the player
	per     string // a column whose values are counted, where many rows make one thing
}

func (o owned) count(c *conn, players ...any) (int, error) {
	counted := "1"
	if o.per != "" {
		counted = "DISTINCT " + o.per
	}
	return one(c, column[int], fmt.Sprintf(`SELECT count(*) FROM (SELECT %s FROM %s LIMIT %d)`, counted, o.rows, record.MostHeld), players...)
}

func (c *conn) deleteOwned(list []owned, players ...any) error {
	for _, o := range list {
		if err := c.exec(`DELETE FROM `+o.rows, players...); err != nil {
			return err
		}
	}
	return nil
}

// allPlayerData has a line for each feature that stores a player's id. Seats are
// apart, since they are also inside a room's state, and their rooms must be announced.
func allPlayerData() []playerData {
	return []playerData{
		resultData(),
		challengeData(),
		trainingData(),
		wayInData(),
		rivalData(),
		moderationData(),
		reportData(),
		clubData(),
		workData(),
		aliasData(),
	}
}

func allOwned() (list []owned) {
	for _, data := range allPlayerData() {
		list = append(list, data.owns...)
	}
	return list
}

// merge makes two players one: into gets all that is from's, and from's id becomes another
// name for into. Where both finished the same daily or challenge, the earlier result stays.
// It returns the rooms that changed.
func (c *conn) merge(from, into record.PlayerID, now time.Time) ([]room.Code, error) {
	from, err := c.resolve(from)
	if err != nil || from == into {
		return nil, err
	}
	if err := cmp.Or(c.refuseCard(from), c.refuseCard(into), c.refuseTwoSeries(from, into)); err != nil {
		return nil, err
	}
	changed, err := c.editRoomsOf(from, now, func(r room.Room) room.Room { return r.Replace(from, into, now) })
	if err != nil {
		return nil, err
	}
	for _, data := range allPlayerData() {
		if err := c.deleteOwned(data.mergeDrops, from[:], into[:]); err != nil {
			return nil, err
		}
		if data.beforeMerge != nil {
			if err := data.beforeMerge(c, from, into); err != nil {
				return nil, err
			}
		}
		if err := c.execEach(data.merge, from[:], into[:]); err != nil {
			return nil, err
		}
	}
	return changed, c.markRemovedIn(changed)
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
		rooms, err := c.eraseDependants(data, player, now)
		if err == nil && data.beforeErase != nil {
			err = data.beforeErase(c, player)
		}
		if err != nil {
			return nil, err
		}
		changed = append(changed, rooms...)
	}
	for _, data := range allPlayerData() {
		if err := c.execEach(data.erase, player[:]); err != nil {
			return nil, err
		}
		if err := c.deleteOwned(data.owns, player[:]); err != nil {
			return nil, err
		}
	}
	return changed, nil
}

func (c *conn) eraseDependants(data playerData, player record.PlayerID, now time.Time) ([]room.Code, error) {
	if data.dependants == "" {
		return nil, nil
	}
	players, err := all(c, scanPlayer, data.dependants, player[:])
	if err != nil {
		return nil, err
	}
	return c.eraseEach(players, now)
}

func (c *conn) eraseEach(players []record.PlayerID, now time.Time) (changed []room.Code, err error) {
	for _, player := range players {
		rooms, err := c.erase(player, now)
		if err != nil {
			return nil, err
		}
		changed = append(changed, rooms...)
	}
	return changed, nil
}
