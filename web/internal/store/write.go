package store

import (
	"context"
	"errors"
	"runtime"
	"time"

	sqlite3 "modernc.org/sqlite/lib"

	"numberbaseball/web/internal/server/panics"
)

const (
	lockWait  = time.Second // for another process to release the lock
	lockRetry = 10 * time.Millisecond
	queueWait = 5 * time.Second // for this process's own writes, on a stalled disk
	batchSize = 64
)

// change is one caller's part of a transaction.
type change struct {
	apply func(*conn) error
	done  chan error
}

// run may be called on another caller's goroutine, which the change's panic must not take down.
func (ch change) run(c *conn) error {
	return classifyError(panics.Catch(func() error { return ch.apply(c) }))
}

// write applies a change whole or not at all, and returns once it is on disk.
//
// Whoever gets the writer also applies the changes that queued up meanwhile, so
// that they share one flush of the disk. The context bounds only the wait: a
// change that has begun runs to its end, so its caller always learns whether it was saved.
func (s *Store) write(ctx context.Context, apply func(*conn) error) error {
	if err := ctx.Err(); err != nil {
		return unavailable(err)
	}
	if err := s.resume(ctx); err != nil {
		return err
	}
	lockDeadline := time.Now().Add(lockWait)
	ctx, cancel := context.WithTimeout(ctx, queueWait)
	defer cancel()

	own := change{apply: apply, done: make(chan error, 1)}
	select {
	case c := <-s.writer:
		defer func() { s.writer <- c }()
		if err := s.begin(ctx, c, lockDeadline); err != nil {
			return s.diagnose(err)
		}
		s.runBatch(c, own)
	case s.queue <- own:
	case <-ctx.Done():
		return unavailable(ctx.Err())
	case <-s.closed:
		return unavailable(errClosed)
	}
	return s.diagnose(<-own.done)
}

// begin takes the write lock, for which another process may make it wait.
func (s *Store) begin(ctx context.Context, c *conn, deadline time.Time) error {
	if err := s.checkFiles(); err != nil {
		return err
	}
	for {
		err := c.exec(`BEGIN IMMEDIATE`)
		if resultCode(err) != sqlite3.SQLITE_BUSY || time.Now().After(deadline) {
			return classifyError(err)
		}
		select {
		case <-time.After(lockRetry):
		case <-ctx.Done():
			return unavailable(errors.Join(err, ctx.Err()))
		}
	}
}

// runBatch fills the open transaction, commits it and answers every caller.
func (s *Store) runBatch(c *conn, first change) {
	// The first change, which is mostly the only one, needs no savepoint: the transaction holds nothing else.
	failure := first.run(c)
	if failure != nil && !errors.Is(failure, ErrUnavailable) {
		c.rollback()
		first.done <- failure
		return
	}
	runtime.Gosched() // on one core, requests that are ready could not otherwise join this flush; see `bench guess`
	batch, refusals := []change{first}, []error{nil}
	for failure == nil && len(batch) < batchSize {
		next, waiting := s.queued()
		if !waiting {
			break
		}
		var refusal error
		refusal, failure = applyInSavepoint(c, next)
		batch = append(batch, next)
		refusals = append(refusals, refusal)
	}
	if failure == nil {
		failure = s.commit(c)
	}
	if failure != nil {
		s.failing.Store(true)
		c.rollback()
	}
	for i, change := range batch {
		// The failure replaces refusals too: one may have been caused by a change that is now rolled back.
		if failure != nil {
			change.done <- failure
		} else {
			change.done <- refusals[i]
		}
	}
}

func (s *Store) queued() (change, bool) {
	select {
	case next := <-s.queue:
		return next, true
	default:
		return change{}, false
	}
}

// applyInSavepoint applies one change. A refusal undoes that change alone, whereas a
// failure of the database ends the whole transaction.
func applyInSavepoint(c *conn, next change) (refusal, failure error) {
	if err := c.exec(`SAVEPOINT change`); err != nil {
		return nil, unavailable(err)
	}
	refusal = next.run(c)
	if errors.Is(refusal, ErrUnavailable) {
		return nil, refusal
	}
	if refusal != nil {
		if err := c.exec(`ROLLBACK TO change`); err != nil {
			return nil, unavailable(err)
		}
	}
	if err := c.exec(`RELEASE change`); err != nil {
		return nil, unavailable(err)
	}
	return refusal, nil
}

func (s *Store) commit(c *conn) error {
	if err := c.exec(`COMMIT`); err != nil {
		return unavailable(err)
	}
	return s.checkFiles()
}
