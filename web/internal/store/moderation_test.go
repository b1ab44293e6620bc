package store

import (
	"context"
	"encoding/binary"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"numberbaseball/engine/match"
	"numberbaseball/web/internal/store/storetest"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// seedNames gives one row in every so many the name "Kim", and each of the others its own.
func seedNames(tb testing.TB, s *Store, path string, players, every int) {
	tb.Helper()
	const numbered = `WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < $1),
		people AS (SELECT i, CAST(printf('%016d', i) AS BLOB) AS player, iif(i % $2 = 0, 'Kim', 'Kim ' || i) AS name FROM n) `
	for _, table := range []struct {
		rows   int
		insert string
	}{
		{players, `INSERT INTO nicknames SELECT player, name FROM people`},
		{players / 2, `INSERT INTO challenges SELECT i, player, name, zeroblob(16), i FROM people`},
		{players, `INSERT INTO results SELECT player, 4, i / 2, i / 2, 1, 5, 1, FALSE, FALSE, i, name, zeroblob(16) FROM people`},
		{players * 5, `INSERT INTO class_rounds SELECT i, player, 'ABCDE', 1, 0, 1, i, 0, x'', 0, 0, 0, NULL FROM people WHERE i % 25 = 0`},
		{players * 5, `INSERT INTO class_rows SELECT i / 25 * 25, i % 25, player, name, 0, 'won', 5, 0, 0, zeroblob(20), FALSE FROM people`},
	} {
		storetest.Exec(tb, path, numbered+table.insert, table.rows, every)
	}
	const seats = 10
	random := seeded()
	ok(tb, s.write(tb.Context(), func(c *conn) error {
		for first := 0; first < players/5; first += seats {
			class := must(room.New(must(c.unusedCode(random)), room.Settings{Kind: match.Race}, ann, "Ann", noon))
			for i := first; i < first+seats; i++ {
				var player record.PlayerID
				binary.BigEndian.PutUint64(player[:], uint64(i+1))
				name := "Kim"
				if i%every != 0 {
					name = fmt.Sprint("Kim ", i)
				}
				class = must(class.Join(player, name, noon))
			}
			must(c.saveRoom(Room{}, class, noon))
		}
		return nil
	}))
}

func TestReplacingANameReachesMoreRowsThanABatchAndNoLongerName(t *testing.T) {
	s, path := newStore(t)
	seedNames(t, s, path, 600, 2)
	storetest.Exec(t, path, `UPDATE class_rows SET name = CASE place WHEN 0 THEN 'Kim (12)' WHEN 1 THEN 'Kim (Jr)' ELSE name END WHERE round = 0`)
	count := func(name string) (rows int) {
		return must(read(t.Context(), s, func(c *conn) (int, error) {
			return one(c, column[int], `SELECT count(*) FROM (SELECT name FROM nicknames UNION ALL SELECT name FROM challenges
				UNION ALL SELECT name FROM results UNION ALL SELECT name FROM class_rows) WHERE name = $1`, name)
		}))
	}
	before := count("Kim")
	effect := must(s.replaceName(t.Context(), "Kim", "Lee", noon))
	equal(t, "rooms changed", len(effect.Rooms), 12)
	for _, code := range effect.Rooms {
		others := func(held record.HeldName) bool { return held.Name != "Lee" }
		equal(t, "holders in a room", len(slices.DeleteFunc(must(s.Room(t.Context(), ann, code)).Names(), others)), 5)
	}
	for name, want := range map[string]int{"Kim": 0, "Lee": before, "Lee (12)": 1, "Kim (Jr)": 1, "Kim 3": 4} {
		equal(t, name, count(name), want)
	}
	equal(t, "done again", must(s.replaceName(t.Context(), "Kim", "Lee", noon)).Done, false)
}

// longestWait returns how long a write had to wait at most while a job ran.
func longestWait(tb testing.TB, s *Store, job func()) (longest time.Duration) {
	ctx, stop := context.WithCancel(tb.Context())
	var probing sync.WaitGroup
	probing.Go(func() {
		for ctx.Err() == nil {
			began := time.Now()
			_ = s.Ready(ctx) // it fails only once the job is done
			longest = max(longest, time.Since(began))
			time.Sleep(time.Millisecond)
		}
	})
	job()
	stop()
	probing.Wait()
	return longest
}

// BenchmarkReplaceName has a million games, 100,000 plays of 50,000 challenges, 100,000
// nicknames, 500,000 rows of class reports and 2,000 rooms. One name in 250 is the one to replace.
func BenchmarkReplaceName(b *testing.B) {
	s, path := newStore(b)
	storetest.Seed(b, path, ann, 10_000, 1_000_000, 1000)
	seedNames(b, s, path, 100_000, 250)
	s.truncateWAL(b.Context())
	name, with := "Kim", "Lee"
	var waits time.Duration
	for b.Loop() {
		waits += longestWait(b, s, func() { must(s.replaceName(b.Context(), name, with, noon)) })
		name, with = with, with+"e"
	}
	b.ReportMetric(float64(waits.Microseconds())/1000/float64(b.N), "longest-wait-ms")
}
