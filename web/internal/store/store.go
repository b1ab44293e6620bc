// Package store keeps what outlives a cookie: finished games, recovery links,
// challenges and rooms. It is one SQLite file, queried in plain SQL.
//
// A method that writes returns only after its change is on disk. A method that
// reads creates nothing. Any of them fails with [ErrUnavailable] while the
// database is locked, full or gone.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"sync"
	"sync/atomic"
)

// maxReaders bounds memory too: each connection has a page cache of its own.
const maxReaders = 3

// Store is the database. It is safe for concurrent use.
type Store struct {
	db      *sql.DB // migrates, and then lends the writer its connection
	readers *sql.DB
	files   []openFile

	writer  chan *conn  // holds the one writing connection while nobody uses it
	queue   chan change // hands a change to whoever holds the writer
	failing atomic.Bool // a write has failed, and Ready has not seen one succeed since

	closed    chan struct{}
	closeOnce sync.Once
}

// Open opens the database at path, creating it if need be, and brings its
// tables up to date. It refuses a file with [ErrNewer], [ErrForeign] or
// [ErrDamaged], and leaves such a file as it is.
func Open(ctx context.Context, path string) (*Store, error) {
	s, err := open(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", path, classifyFileError(err))
	}
	return s, nil
}

func open(ctx context.Context, path string) (*Store, error) {
	if err := createPrivate(path); err != nil && !errors.Is(err, os.ErrExist) {
		return nil, err
	}
	db, err := openDB(path, "rw")
	if err != nil {
		return nil, err
	}
	readers, err := openDB(path, "rw", "query_only(ON)")
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	readers.SetMaxOpenConns(maxReaders)
	readers.SetMaxIdleConns(maxReaders)
	s := &Store{
		db:      db,
		readers: readers,
		writer:  make(chan *conn, 1),
		queue:   make(chan change),
		closed:  make(chan struct{}),
	}
	if err := s.start(ctx, path); err != nil {
		return nil, errors.Join(err, readers.Close(), db.Close())
	}
	return s, nil
}

func (s *Store) start(ctx context.Context, path string) error {
	if err := migrate(ctx, s.db); err != nil {
		return err
	}
	pinned, err := s.db.Conn(ctx)
	if err != nil {
		return err
	}
	writer := &conn{pinned}
	// The writer waits for a lock in begin, where it can watch a context.
	if err := writer.exec(`PRAGMA busy_timeout = 0`); err != nil {
		return errors.Join(err, pinned.Close())
	}
	if s.files, err = trackFiles(path); err != nil {
		return errors.Join(err, pinned.Close())
	}
	s.writer <- writer
	return nil
}

// Close waits for a write under way, and lets reads finish. Later calls fail with [ErrUnavailable].
func (s *Store) Close() error {
	var err error
	s.closeOnce.Do(func() {
		close(s.closed)
		writer := <-s.writer
		err = errors.Join(s.readers.Close(), writer.sql.Close(), s.db.Close())
	})
	return err
}

// Ready reports whether a result could be saved now. It takes the write lock,
// but touches the disk only to see whether a failure has passed.
func (s *Store) Ready(ctx context.Context) error {
	return s.write(ctx, func(c *conn) error {
		if !s.failing.Swap(false) {
			return nil
		}
		return c.exec(setApplicationID) // rewrites the header as it is; a failure sets failing again
	})
}

// read runs queries that see one moment of the database.
func read[T any](ctx context.Context, s *Store, queries func(*conn) (T, error)) (none T, err error) {
	// Before taking a connection: a new one would open whatever file is there now.
	if err := s.checkFiles(); err != nil {
		return none, err
	}
	reader, err := s.readers.Conn(ctx)
	if err != nil {
		return none, unavailable(err)
	}
	defer func() { _ = reader.Close() }() // returns it to the pool
	c := &conn{reader}
	if err := c.exec(`BEGIN`); err != nil {
		return none, classifyError(err)
	}
	defer c.rollback()
	value, err := queries(c)
	return value, classifyError(err)
}
