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
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"
)

// maxReaders bounds memory too: each connection has a page cache of its own.
const maxReaders = 3

// Backups is what a store needs from whoever backs it up.
type Backups interface {
	// BeforeUpgrade must succeed before tables of an earlier version are changed.
	BeforeUpgrade(ctx context.Context, schema int) error
	// RestoreCommand is what an admin should run once the file is beyond use.
	RestoreCommand() string
}

type noBackups struct{}

func (noBackups) BeforeUpgrade(context.Context, int) error { return nil }
func (noBackups) RestoreCommand() string                   { return "baseball restore" }

// Store is the database. It is safe for concurrent use.
type Store struct {
	db      *sql.DB // migrates, and then lends the writer its connection
	readers *sql.DB

	path     string
	file     *os.File // the database itself; open until SQLite has closed it, since a close drops the process's locks
	strayLog string
	backups  Backups

	starting sync.Mutex
	started  atomic.Bool // the two below are set, and the writer exists
	files    []openFile
	stamp    uint32

	writer  chan *conn  // holds the one writing connection while nobody uses it
	queue   chan change // hands a change to whoever holds the writer
	failing atomic.Bool // a write has failed, and Ready has not seen one succeed since
	damaged atomic.Bool

	truncating atomic.Bool // a goroutine waits to empty the write-ahead log

	closed    chan struct{}
	closeOnce sync.Once

	zone  atomic.Pointer[time.Location] // whose days usage is counted by
	marks erasedMarks
}

// Open opens the database at path, creating it if need be, and brings its
// tables up to date. It refuses a file with [ErrNewer], [ErrForeign] or
// [ErrDamaged], and leaves such a file as it is. On a full disk it succeeds,
// and the store is unavailable until there is room.
func Open(ctx context.Context, path string) (*Store, error) {
	return OpenWithBackups(ctx, path, noBackups{})
}

// OpenWithBackups is [Open] for a database that is backed up. It can also fail with [ErrNoBackup].
func OpenWithBackups(ctx context.Context, path string, backups Backups) (*Store, error) {
	s, err := open(ctx, path, backups)
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", path, classifyFileError(err))
	}
	return s, nil
}

func open(ctx context.Context, path string, backups Backups) (*Store, error) {
	if err := createPrivate(path); err != nil && !errors.Is(err, os.ErrExist) {
		return nil, err
	}
	// SQLite keeps the log beside the file itself, not beside a link to it.
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, err
	}
	s := &Store{path: path, backups: backups, writer: make(chan *conn, 1), queue: make(chan change), closed: make(chan struct{})}
	if s.db, err = openDB(path, "rw", writersCache); err != nil {
		return nil, err
	}
	if s.readers, err = openDB(path, "rw", readersCache, "query_only(ON)"); err != nil {
		return nil, errors.Join(err, s.db.Close())
	}
	s.readers.SetMaxOpenConns(maxReaders)
	s.readers.SetMaxIdleConns(maxReaders)
	if s.file, err = os.Open(target); err == nil {
		s.strayLog, err = setAsideStrayLog(s.file)
	}
	if err == nil {
		err = s.start(ctx)
	}
	if errors.Is(err, ErrNoBackup) || err != nil && !lacksSpace(err) {
		_ = s.Close() // it holds no change
		return nil, err
	}
	return s, nil
}

// StrayLog returns where [Open] put the write-ahead log of a database that this one replaced, or "".
func (s *Store) StrayLog() string { return s.strayLog }

// start readies the tables and the writer, unless an earlier call has.
func (s *Store) start(ctx context.Context) error {
	if s.started.Load() {
		return nil
	}
	s.starting.Lock()
	defer s.starting.Unlock()
	if s.started.Load() {
		return nil
	}
	if err := migrate(ctx, s.db, s.backups); err != nil {
		return err
	}
	pinned, err := s.db.Conn(ctx)
	if err != nil {
		return err
	}
	writer := &conn{sql: pinned, zone: &s.zone, marks: &s.marks}
	if s.files, err = trackFiles(s.path, s.file.Name()); err != nil {
		return errors.Join(err, pinned.Close())
	}
	// A database that is locked or full can still be read, and so it goes without a stamp.
	if s.stamp, err = writeStamp(writer, s.file); err != nil {
		s.failing.Store(true)
	}
	// The writer waits for a lock in begin, where it can watch a context.
	if err := writer.exec(`PRAGMA busy_timeout = 0`); err != nil {
		return errors.Join(err, pinned.Close())
	}
	s.marks.load(writer)
	s.writer <- writer
	s.started.Store(true)
	return nil
}

// resume finishes a start that a full disk put off.
func (s *Store) resume(ctx context.Context) error {
	if err := s.start(ctx); err != nil {
		return s.diagnose(unavailable(err))
	}
	return nil
}

// Close waits for a write under way, and lets reads finish. Later calls fail with [ErrUnavailable].
func (s *Store) Close() error {
	var err error
	s.closeOnce.Do(func() { err = s.close() })
	return err
}

func (s *Store) close() (err error) {
	s.starting.Lock()
	defer s.starting.Unlock()
	close(s.closed)
	if s.started.Load() {
		writer := <-s.writer
		if s.overwritten() {
			return nil // closing would write the log into the other database
		}
		// SQLite does this itself, except for a file that was moved, which it would leave without its latest changes.
		_ = writer.exec(`PRAGMA wal_checkpoint(TRUNCATE)`)
		err = writer.sql.Close()
	}
	err = errors.Join(err, s.readers.Close(), s.db.Close())
	if s.file == nil {
		return err
	}
	if log, absent := os.Stat(s.file.Name() + "-wal"); absent != nil || log.Size() == 0 {
		err = errors.Join(err, removeStamp(s.file))
	}
	return errors.Join(err, s.file.Close())
}
