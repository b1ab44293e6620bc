package store

import (
	"bytes"
	"context"
	"database/sql"
	"sort"
	"time"

	"numberbaseball/web/model/record"
)

// zoneSetting names, in site_settings, the zone by whose days usage was counted.
const zoneSetting = "usage-zone"

// SetZone starts the running counts, by the days of a zone.
func (s *Store) SetZone(zone *time.Location) { s.zone.Store(zone) }

// FillUsage counts the stored games again after an upgrade or a change of zone. A migration
// cannot, as SQL knows no zones. The zone must have been set.
func (s *Store) FillUsage(ctx context.Context, now time.Time) error {
	zone := s.zone.Load()
	counted, err := readOne(ctx, s, column[bool], `SELECT EXISTS (SELECT 1 FROM site_settings WHERE name = $1 AND value = $2)`, zoneSetting, zone.String())
	if err != nil || counted {
		return err
	}
	return s.write(ctx, func(c *conn) error {
		if err := c.recountUsage(now.In(zone)); err != nil {
			return err
		}
		return c.exec(`INSERT OR REPLACE INTO site_settings (name, value) VALUES ($1, $2)`, zoneSetting, zone.String())
	})
}

type usageCell struct {
	day      int // an index into the tally's midnights
	activity record.Activity
}

// usageTally counts rows that come player by player, so that it needs no memory for each.
type usageTally struct {
	midnights []time.Time
	cells     map[usageCell]*cellTally
}

type cellTally struct {
	record.UsageCount
	latest []byte // player
}

func (t usageTally) scan(rows *sql.Rows) error {
	var (
		player   []byte
		activity int64
		finished int64
	)
	if err := rows.Scan(&player, &activity, &finished); err != nil {
		return err
	}
	day := sort.Search(len(t.midnights), func(i int) bool { return t.midnights[i].UnixMilli() > finished }) - 1
	t.add(usageCell{day, record.AnyActivity}, player)
	t.add(usageCell{day, record.Activity(activity)}, player)
	return nil
}

func (t usageTally) add(cell usageCell, player []byte) {
	count := t.cells[cell]
	if count == nil {
		count = new(cellTally)
		t.cells[cell] = count
	}
	count.Games++
	if !bytes.Equal(count.latest, player) {
		count.Players++
		count.latest = player
	}
}

var playedByPlayer = `SELECT player, activity, finished FROM ` + everythingPlayed + ` WHERE finished >= $1 AND finished < $2 ORDER BY player`

func (c *conn) recountUsage(now time.Time) error {
	tally := usageTally{cells: map[usageCell]*cellTally{}}
	for i := range daysShown {
		tally.midnights = append(tally.midnights, midnight(now, i+1-daysShown))
	}
	err := c.each(tally.scan, playedByPlayer, tally.midnights[0].UnixMilli(), midnight(now, 1).UnixMilli())
	if err != nil {
		return err
	}
	if err := c.exec(`DELETE FROM usage_counts`); err != nil {
		return err
	}
	for cell, count := range tally.cells {
		err := c.exec(`INSERT INTO usage_counts (day, activity, games, players) VALUES ($1, $2, $3, $4)`,
			dateOf(tally.midnights[cell.day]), cell.activity, count.Games, count.Players)
		if err != nil {
			return err
		}
	}
	return nil
}
