package store

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// Holdings counts all that [Store.Erase] would drop.
func (s *Store) Holdings(ctx context.Context, player record.PlayerID) ([]record.Held, error) {
	return readAs(ctx, s, player, func(c *conn, player record.PlayerID) ([]record.Held, error) {
		held, err := c.countOwned(allOwned(), player[:])
		if err != nil {
			return nil, err
		}
		seats, err := c.countSeats(player, player)
		return slices.Concat(held, seats), err
	})
}

// MergeCost returns all that a merge would drop.
func (s *Store) MergeCost(ctx context.Context, from, into record.PlayerID) (record.MergeCost, error) {
	return readAs(ctx, s, into, func(c *conn, into record.PlayerID) (cost record.MergeCost, err error) {
		from, err := c.resolve(from)
		if err != nil || from == into {
			return cost, err
		}
		var drops, doubles []owned
		for _, data := range allPlayerData() {
			drops = append(drops, data.mergeDrops...)
			doubles = append(doubles, data.mergeDoubles...)
			if data.mergeCost == nil {
				continue
			}
			if err := data.mergeCost(c, from, into, &cost); err != nil {
				return cost, err
			}
		}
		between, betweenErr := c.countOwned(drops, from[:], into[:])
		doubled, doubledErr := c.countOwned(doubles, from[:], into[:])
		seats, seatsErr := c.countSeats(from, into)
		cost.Between, cost.Doubled = between, slices.Concat(doubled, seats)
		return cost, cmp.Or(betweenErr, doubledErr, seatsErr)
	})
}

// countOwned leaves out bookkeeping, and what there is none of.
func (c *conn) countOwned(list []owned, players ...any) (held []record.Held, err error) {
	for _, o := range list {
		if o.holding == record.Bookkeeping {
			continue
		}
		count, err := o.count(c, players...)
		if err != nil {
			return nil, err
		}
		held = record.AddHeld(held, record.Held{Holding: o.holding, Count: count})
	}
	return held, nil
}

// countSeats counts the rooms that two players are both in, and the series being played there.
func (c *conn) countSeats(one, other record.PlayerID) (held []record.Held, err error) {
	codes, err := all(c, column[room.Code], `
		SELECT room FROM seats WHERE player = $1 AND present INTERSECT SELECT room FROM seats WHERE player = $2 AND present`, one[:], other[:])
	held = record.AddHeld(held, record.Held{Holding: record.HeldSeats, Count: len(codes)})
	for _, code := range codes {
		found, err := c.room(one, code)
		if err != nil && !errors.Is(err, room.ErrDamaged) {
			return nil, err
		}
		if err == nil && found.InSeries() {
			held = record.AddHeld(held, record.Held{Holding: record.HeldSeriesInPlay, Count: 1})
		}
	}
	return held, err
}
