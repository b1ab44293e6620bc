package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"numberbaseball/web/internal/store/storetest"
	"numberbaseball/web/model/record"
)

func TestLockedDatabaseRefusesEveryWriterWithinASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, path := newStore(t)
		save(t, s, ann, solo(1, 5))
		unlock := storetest.Lock(t, path)

		start := time.Now()
		var writers sync.WaitGroup
		for range 20 {
			writers.Go(func() { wantError(t, errorOf(s.SaveResults(t.Context(), ann, solo(2, 5))), ErrUnavailable) })
		}
		writers.Wait()
		equal(t, "wait", time.Since(start), lockWait+lockRetry)
		wantError(t, s.Ready(t.Context()), ErrUnavailable)
		equal(t, "games read meanwhile", len(resultsOf(t, s, ann)), 1)

		time.AfterFunc(lockWait/2, unlock)
		save(t, s, ann, solo(2, 5))
		ok(t, s.Ready(t.Context()))
	})
}

func TestLockedWriteHonoursItsDeadline(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, path := newStore(t)
		storetest.Lock(t, path)
		const patience = 25 * time.Millisecond
		ctx, cancel := context.WithTimeout(t.Context(), patience)
		defer cancel()

		start := time.Now()
		var writers sync.WaitGroup
		for range 2 { // one waits for the lock, and one for the first
			writers.Go(func() { wantError(t, errorOf(s.SaveResults(ctx, ann, solo(1, 5))), ErrUnavailable) })
		}
		writers.Wait()
		equal(t, "wait", time.Since(start), patience)
	})
}

func limitPages(t *testing.T, s *Store, pages int) {
	t.Helper()
	c := <-s.writer
	defer func() { s.writer <- c }()
	ok(t, c.exec(fmt.Sprintf(`PRAGMA max_page_count = %d`, pages)))
}

func TestFullDatabaseKeepsExactlyWhatItAcknowledged(t *testing.T) {
	s, _ := newStore(t)
	limitPages(t, s, 1) // SQLite raises this to the present size
	acknowledged := make([]int, 8)
	var writers sync.WaitGroup
	for i := range acknowledged {
		writers.Go(func() {
			for id := range record.GameID(1000) {
				if err := errorOf(s.SaveResults(t.Context(), record.PlayerID{byte(i)}, solo(id, 20))); err != nil {
					wantError(t, err, ErrUnavailable)
					return
				}
				acknowledged[i]++
			}
			t.Error("the database never filled")
		})
	}
	writers.Wait()
	for i, want := range acknowledged {
		equal(t, "games", len(resultsOf(t, s, record.PlayerID{byte(i)})), want)
	}
	limitPages(t, s, 1<<20)
	ok(t, s.Ready(t.Context()))
	save(t, s, ann, solo(1001, 20))
}

func TestGoneDatabaseSwallowsNoWrite(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows does not let an open file go")
	}
	for _, suffix := range []string{"", "-wal", "-shm"} {
		s, path := newStore(t)
		path += suffix
		ok(t, os.Rename(path, path+".away"))
		wantError(t, errorOf(s.SaveResults(t.Context(), ann, solo(1, 5))), ErrUnavailable)

		ok(t, os.WriteFile(path, nil, 0o600))
		wantError(t, errorOf(s.SaveResults(t.Context(), ann, solo(1, 5))), ErrUnavailable)
		wantError(t, s.Ready(t.Context()), ErrUnavailable)
		_, err := s.Record(t.Context(), ann)
		wantError(t, err, ErrUnavailable)

		ok(t, os.Rename(path+".away", path))
		save(t, s, ann, solo(1, 5))

		wantError(t, s.write(t.Context(), func(*conn) error { return os.Remove(path) }), ErrUnavailable)
	}
}

// inOneBatch runs writes so that they share a transaction, and returns their errors.
func inOneBatch(t *testing.T, s *Store, applies ...func(*conn) error) []error {
	t.Helper()
	errs := make([]error, len(applies))
	var writers sync.WaitGroup
	_ = s.write(t.Context(), func(*conn) error {
		for i, apply := range applies {
			writers.Go(func() { errs[i] = s.write(t.Context(), apply) })
			synctest.Wait()
		}
		return nil
	})
	writers.Wait()
	return errs
}

func saveThen(id record.GameID, end func() error) func(*conn) error {
	return func(c *conn) error { return errors.Join(c.saveResult(ann, solo(id, 5)), end()) }
}

func TestRefusedChangeSparesTheOthersOfItsBatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, _ := newStore(t)
		errs := inOneBatch(t, s,
			saveThen(1, func() error { return nil }),
			saveThen(2, func() error { return ErrNotFound }),
			saveThen(3, func() error { panic("a fault") }),
			saveThen(4, func() error { return nil }),
		)
		ok(t, errors.Join(errs[0], errs[3]))
		wantError(t, errs[1], ErrNotFound)
		equal(t, "names the panic", strings.Contains(errs[2].Error(), "a fault"), true)
		equal(t, "results", resultsOf(t, s, ann), []record.Result{solo(1, 5), solo(4, 5)})
	})
}

func TestFailedBatchAcknowledgesNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, _ := newStore(t)
		limitPages(t, s, 1)
		huge := solo(2, 5)
		huge.Name = strings.Repeat("x", 1<<16)
		for _, err := range inOneBatch(t, s,
			saveThen(1, func() error { return nil }),
			func(c *conn) error { return c.saveResult(ann, huge) },
		) {
			wantError(t, err, ErrUnavailable)
		}
		equal(t, "results", resultsOf(t, s, ann), nil)
	})
}

func TestSimultaneousRetriesCountOnce(t *testing.T) {
	s, _ := newStore(t)
	var players sync.WaitGroup
	for range 16 {
		players.Go(func() {
			for day := range 10 {
				equal(t, "saving", errorOf(s.SaveResults(t.Context(), ann, daily(record.GameID(day), day, 5))), nil)
				equal(t, "the day's players", must(s.DailyTally(t.Context(), day)).Games, 1)
			}
		})
	}
	players.Wait()
	equal(t, "games", must(s.Record(t.Context(), ann)).Games, 10)
}
