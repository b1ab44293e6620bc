package store

import (
	"context"
	"database/sql"
	"time"
)

const (
	// truncateHold is how long writes wait for the readers that were under way. Readers who begin
	// after a checkpoint do not use the log, so even a steady stream of them lets it be emptied.
	truncateHold  = 20 * time.Millisecond
	truncateRetry = 500 * time.Millisecond
)

// truncateWAL drops the old versions of pages that the write-ahead log still holds.
// If a long read is in the way, such as a backup, it goes on trying in the background.
func (s *Store) truncateWAL(ctx context.Context) {
	if s.tryTruncate(ctx) || s.truncating.Swap(true) {
		return
	}
	go func() {
		for s.truncating.Load() {
			select {
			case <-time.After(truncateRetry):
				s.tryTruncate(context.WithoutCancel(ctx))
			case <-s.closed:
				return
			}
		}
	}()
}

func (s *Store) tryTruncate(ctx context.Context) (emptied bool) {
	select {
	case c := <-s.writer:
		defer func() { s.writer <- c }()
		if s.checkFiles() != nil {
			return false // the log must not be written into another database
		}
		for began := time.Now(); time.Since(began) < truncateHold; time.Sleep(time.Millisecond) {
			if busy, err := one(c, scanBusy, `PRAGMA wal_checkpoint(TRUNCATE)`); err == nil && !busy {
				s.truncating.Store(false)
				return true
			}
		}
	case <-ctx.Done():
	case <-s.closed:
	}
	return false
}

// scanBusy reads a checkpoint's answer: SQLite reports a reader in the way there, and not as an error.
func scanBusy(rows *sql.Rows) (busy bool, err error) {
	var logged, copied int
	err = rows.Scan(&busy, &logged, &copied)
	return busy, err
}
