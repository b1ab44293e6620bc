package store

import (
	"errors"
	"fmt"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

var (
	// ErrUnavailable means that the database is locked, full, gone or damaged.
	// The call may be made again later. The cause is wrapped with it.
	ErrUnavailable = errors.New("the database is unavailable")
	// ErrNotFound means that there is no such result, link, challenge or room.
	ErrNotFound = errors.New("not found")

	errClosed = errors.New("it is closed")
)

// The reasons for which a file is refused.
var (
	ErrNewer   = errors.New("the database is from a newer release")
	ErrForeign = errors.New("not a Number Baseball database")
	ErrDamaged = errors.New("the database is damaged")
)

func unavailable(cause error) error { return fmt.Errorf("%w: %w", ErrUnavailable, cause) }

// classifyError wraps in [ErrUnavailable] the errors that come from the state of the disk or the file,
// as opposed to a refusal or a fault in a query.
func classifyError(err error) error {
	switch resultCode(err) {
	case sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL,
		sqlite3.SQLITE_FULL, sqlite3.SQLITE_NOMEM, sqlite3.SQLITE_IOERR,
		sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM, sqlite3.SQLITE_CANTOPEN,
		sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
		return unavailable(err)
	}
	return err
}

// classifyFileError names what is wrong with a file that has not been accepted yet.
func classifyFileError(err error) error {
	switch resultCode(err) {
	case sqlite3.SQLITE_NOTADB:
		return ErrForeign
	case sqlite3.SQLITE_CORRUPT:
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return classifyError(err)
}

// resultCode returns SQLite's primary result code, or 0 for any other error.
func resultCode(err error) int {
	if cause, ok := errors.AsType[*sqlite.Error](err); ok {
		return cause.Code() & 0xff
	}
	return 0
}
