package store

import (
	"bytes"
	"context"
	"database/sql"
	"errors"

	"numberbaseball/web/model/record"
	"numberbaseball/web/model/signin"
)

// hashedWayIn is a whole row of ways_in.
type hashedWayIn struct {
	signin.WayIn

	hash []byte
}

const selectWaysIn = `SELECT hash, way, player, created, serial, spent_by FROM ways_in `

func scanHashedWayIn(rows *sql.Rows) (w hashedWayIn, err error) {
	err = rows.Scan(&w.hash, &w.Way, playerIn(&w.Player), millis(&w.Created), &w.Serial, &w.SpentBy)
	return w, err
}

// replaceWaysIn changes each link, code and card in the backup for what has taken its place. One that the
// present database merely lacks stays, since that database may be an empty one, or older than the backup.
func (r restoring) replaceWaysIn(ctx context.Context) error {
	ways, err := readAll(ctx, r.backup, scanHashedWayIn, selectWaysIn)
	for _, old := range ways {
		latest, err := readAs(ctx, r.present, old.Player, func(c *conn, player record.PlayerID) (hashedWayIn, error) {
			return one(c, scanHashedWayIn, selectWaysIn+`WHERE player = $1 AND way = $2 AND created >= $3 ORDER BY hash = $4 DESC, created DESC LIMIT 1`,
				player[:], old.Way, old.Created.UnixMilli(), old.hash)
		})
		if errors.Is(err, ErrNotFound) || err == nil && bytes.Equal(latest.hash, old.hash) && latest.SpentBy == 0 {
			continue
		} else if err != nil {
			return err
		}
		err = r.backup.write(ctx, func(c *conn) error {
			return c.execEach([]string{
				`DELETE FROM ways_in WHERE hash = $1`,
				`INSERT OR IGNORE INTO ways_in (hash, way, player, created, serial, spent_by) VALUES ($2, $3, $4, $5, $6, $7)`,
			}, old.hash, latest.hash, old.Way, old.Player[:], latest.Created.UnixMilli(), latest.Serial, latest.SpentBy)
		})
		if err != nil {
			return err
		}
	}
	return err
}
