package store

import (
	"database/sql"
	"time"
)

func fromMillis(stored int64) time.Time { return time.UnixMilli(stored).UTC() }

// millis scans a column of Unix milliseconds into a time. It leaves the time alone for NULL.
type millis struct{ into *time.Time }

func (m millis) Scan(value any) error {
	var stored sql.NullInt64
	err := stored.Scan(value)
	if stored.Valid {
		*m.into = fromMillis(stored.Int64)
	}
	return err
}

// scanTime reads NULL as the zero time.
func scanTime(rows *sql.Rows) (at time.Time, err error) {
	err = rows.Scan(millis{&at})
	return at, err
}
