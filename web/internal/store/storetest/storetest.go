// Package storetest does to a database file what the store itself never would,
// for tests and benchmarks: it locks the file, or fills it with made-up games.
package storetest

import (
	"database/sql"
	"sync"
	"testing"

	_ "modernc.org/sqlite" // the driver

	"numberbaseball/engine"
)

// Exec runs a statement on the file at path, as another program would.
func Exec(tb testing.TB, path, statement string, args ...any) {
	tb.Helper()
	db := open(tb, path)
	_, err := db.Exec(statement, args...)
	check(tb, err)
	check(tb, db.Close())
}

// Lock holds the write lock of the database at path until unlock is called or the test ends.
func Lock(tb testing.TB, path string) (unlock func()) {
	tb.Helper()
	db := open(tb, path)
	_, err := db.Exec(`BEGIN IMMEDIATE`)
	check(tb, err)
	unlock = sync.OnceFunc(func() { check(tb, db.Close()) })
	tb.Cleanup(unlock)
	return unlock
}

// Seed adds games to a database that the store has made. One in every
// total/own is the player's, so theirs lie all over the file as they would after
// years; the rest belong to players with 50 each. A tenth are dailies, up to today's.
func Seed(tb testing.TB, path string, player [16]byte, own, total, today int) {
	tb.Helper()
	game, err := engine.NewGame(engine.Rules{}, engine.Rules{}.CodeAt(4))
	check(tb, err)
	for i := range 5 {
		game, err = game.Guess(engine.Rules{}.CodeAt(i))
		check(tb, err)
	}
	Exec(tb, path, seedResults, player[:], total/own, total, today, game.Bytes())
	Exec(tb, path, `
		INSERT OR REPLACE INTO daily_counts
		SELECT slot, outcome, attempts, count(*) FROM results WHERE on_day GROUP BY 1, 2, 3`)
}

// n counts a player's own games. Every row carries the same game, for its size.
const seedResults = `
	WITH RECURSIVE games (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM games WHERE i + 1 < $3),
	owned (i, player, n) AS (
		SELECT i,
			iif(i % $2 = 0, $1, CAST(printf('%016d', i / 50) AS BLOB)),
			iif(i % $2 = 0, i / $2, i % 50)
		FROM games)
	INSERT INTO results (player, mode, slot, game, rules, attempts, outcome, helped, on_day, finished, name, played)
	SELECT player,
		CASE n % 10 WHEN 1 THEN 3 WHEN 2 THEN 2 WHEN 3 THEN 5 + n % 3 ELSE 1 END,
		iif(n % 10 = 1, $4 - n / 10, i), i,
		iif(n % 10 = 1, 1, n % 3 + 4 * (n / 7 % 3)),
		3 + i / 11 % 5 + n / 13 % 6, iif(n % 17 = 0, 2, 1), n % 10 = 4, n % 10 = 1,
		1796050800000 + i * 1000, '', $5
	FROM owned`

func open(tb testing.TB, path string) *sql.DB {
	tb.Helper()
	db, err := sql.Open("sqlite", path+"?_pragma=busy_timeout(5000)&_pragma=cache_size(-65536)")
	check(tb, err)
	db.SetMaxOpenConns(1)
	return db
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
