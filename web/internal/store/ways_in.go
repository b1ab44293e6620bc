package store

import (
	"context"
	"database/sql"
	"time"

	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
	"numberbaseball/web/model/signin"
)

const (
	selectWaysIn = `SELECT hash, way, player, created, serial, spent_by FROM ways_in `
	hasWayIn     = `SELECT EXISTS (SELECT 1 FROM ways_in WHERE player = $1 AND way = $2)`
)

func scanWayIn(rows *sql.Rows) (w signin.WayIn, err error) {
	err = rows.Scan(&w.Hash, &w.Way, playerIn(&w.Player), millis(&w.Created), &w.Serial, &w.SpentBy)
	return w, err
}

func wayInData() playerData {
	return playerData{
		merge: []string{`UPDATE ways_in SET player = $2 WHERE player = $1`},
		owns: []owned{
			{holding: record.HeldRecoveryLink, rows: `ways_in WHERE player = $1 AND way = 0`},
			{holding: record.Bookkeeping, rows: `ways_in WHERE player = $1`},
		},
	}
}

// SaveWayIn gives a player a recovery link or a code, and ends their earlier ones of that kind.
// A card's player can have neither, since it would outlast the card.
func (s *Store) SaveWayIn(ctx context.Context, player record.PlayerID, way signin.Way, hash []byte, now time.Time) error {
	return s.writeAs(ctx, player, func(c *conn, player record.PlayerID) error {
		if err := c.refuseCard(player); err != nil {
			return err
		}
		if err := c.exec(`DELETE FROM ways_in WHERE player = $1 AND way = $2`, player[:], way); err != nil {
			return err
		}
		// A new code may, very rarely, be one that somebody had long ago.
		return c.exec(`INSERT OR REPLACE INTO ways_in (hash, player, way, created) VALUES ($1, $2, $3, $4)`, hash, player[:], way, now.UnixMilli())
	})
}

// WayIn finds a secret by its hash, or returns [ErrNotFound].
func (s *Store) WayIn(ctx context.Context, hash []byte) (signin.WayIn, error) {
	return readOne(ctx, s, scanWayIn, selectWaysIn+`WHERE hash = $1`, hash)
}

// UseWayIn spends a code, and merges the browser's player into the secret's if asked to: both or neither.
// It returns the rooms that changed.
func (s *Store) UseWayIn(ctx context.Context, hash []byte, browser record.PlayerID, merge bool, now time.Time) (changed []room.Code, err error) {
	err = s.write(ctx, func(c *conn) error {
		way, err := one(c, scanWayIn, selectWaysIn+`WHERE hash = $1`, hash)
		if err != nil {
			return err
		}
		if !way.OpenTo(browser, now) {
			return signin.ErrSpent
		}
		err = c.exec(`UPDATE ways_in SET spent_by = $1 WHERE hash = $2 AND way = $3`, signin.Tag(browser), hash, signin.ByCode)
		if err == nil && merge && !browser.IsZero() {
			changed, err = c.merge(browser, way.Player, now)
		}
		return err
	})
	return changed, err
}

// HasRecoveryLink reports whether a player has made one.
func (s *Store) HasRecoveryLink(ctx context.Context, player record.PlayerID) (bool, error) {
	return readOneAs(ctx, s, player, column[bool], hasWayIn, signin.ByLink)
}
