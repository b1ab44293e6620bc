package store

import (
	"database/sql"
	"time"
)

func fromMillis(millis int64) time.Time { return time.UnixMilli(millis).UTC() }

// scanTime reads NULL as the zero time.
func scanTime(rows *sql.Rows) (time.Time, error) {
	millis, err := column[sql.NullInt64](rows)
	if !millis.Valid {
		return time.Time{}, err
	}
	return fromMillis(millis.Int64), err
}
