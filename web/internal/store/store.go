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

// readers bounds memory too: each connection has a page cache of its own.
const readers = 3

// Store is the database. It is safe for concurrent use.
type Store struct {
	db    *sql.DB
	files []openFile

	writer  chan *conn  // holds the one writing connection while nobody uses it
	queue   chan change // hands a change to whoever holds the writer
	readers chan *conn  // nil stands for a connection not yet needed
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
		return nil, fmt.Errorf("open %s: %w", path, explainFile(err))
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
	s := &Store{
		db:      db,
		writer:  make(chan *conn, 1),
		queue:   make(chan change),
		readers: make(chan *conn, readers),
		closed:  make(chan struct{}),
	}
	if err := s.start(ctx, path); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return s, nil
}

func (s *Store) start(ctx context.Context, path string) error {
	if err := migrate(ctx, s.db); err != nil {
		return err
	}
	// The writer waits for a lock in begin, where it can watch a context.
	writer, err := newConn(ctx, s.db, `PRAGMA busy_timeout = 0`)
	if err != nil {
		return err
	}
	if s.files, err = adoptFiles(path); err != nil {
		return errors.Join(err, writer.close())
	}
	s.writer <- writer
	for range readers {
		s.readers <- nil
	}
	return nil
}

// Close waits for the calls under way. Later ones fail with [ErrUnavailable].
func (s *Store) Close() error {
	var err error
	s.closeOnce.Do(func() {
		close(s.closed)
		for range readers {
			if reader := <-s.readers; reader != nil {
				err = errors.Join(err, reader.close())
			}
		}
		err = errors.Join(err, (<-s.writer).close(), s.db.Close())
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
		return c.exec(markAsOurs) // rewrites the header as it is; a failure sets failing again
	})
}

// read runs queries that see one moment of the database.
func read[T any](ctx context.Context, s *Store, queries func(*conn) (T, error)) (none T, err error) {
	var c *conn
	select {
	case c = <-s.readers:
		defer func() { s.readers <- c }()
	case <-ctx.Done():
		return none, unavailable(ctx.Err())
	case <-s.closed:
		return none, unavailable(errClosed)
	}
	if err := s.checkFiles(); err != nil {
		return none, err
	}
	if c == nil {
		if c, err = newConn(ctx, s.db, `PRAGMA query_only = ON`); err != nil {
			return none, unavailable(err)
		}
	}
	if err := c.exec(`BEGIN`); err != nil {
		return none, explain(err)
	}
	defer c.rollback()
	value, err := queries(c)
	return value, explain(err)
}
