package store

import (
	"database/sql"
	"path/filepath"
	"testing"

	"numberbaseball/engine/rating"
	"numberbaseball/web/model/record"
)

func TestAnUpgradeSettlesRatingsByDeviationAndLiftsThemToTheFloor(t *testing.T) {
	db := must(sql.Open("sqlite", filepath.Join(t.TempDir(), "old.db")))
	t.Cleanup(func() { ok(t, db.Close()) })
	db.SetMaxOpenConns(1)
	must(db.Exec(`PRAGMA synchronous = OFF`))
	migrator := must(newMigrator(db))
	must(migrator.UpTo(t.Context(), 8))
	deviations := []float64{60, 109, 175}
	for i, deviation := range deviations {
		must(db.Exec(`INSERT INTO ratings VALUES ($1, 1500, $2, 0.06, 10, $3, TRUE, 1500, $3 / 86400000, TRUE)`, []byte{byte(i)}, deviation, noon.UnixMilli()))
	}
	must(db.Exec(`INSERT INTO puzzle_standings (player, ` + standingColumns + `) VALUES (x'01', 215, 0, 0, -12, 60, 0.06, 215, 0)`))
	must(db.Exec(`INSERT INTO puzzle_attempts (player, ` + attemptColumns + `) VALUES (x'01', 1, '', '280', 1, '', FALSE, 390, -15, 0, 0, 0)`))
	must(migrator.Up(t.Context()))

	for i, deviation := range deviations {
		want := record.MatchRating{Rating: rating.Rating{Deviation: deviation, Volatility: 0.06}, Series: 10, Latest: noon, Listed: true}
		var ranked bool
		var until int64
		ok(t, db.QueryRow(`SELECT ranked, until / 1000 FROM ratings WHERE player = $1`, []byte{byte(i)}).Scan(&ranked, &until))
		equal(t, "ranked", ranked, want.Ranked())
		if ranked {
			equal(t, "until", until, want.OnLadderUntil().Unix())
		}
	}
	var got [3]int
	ok(t, db.QueryRow(`SELECT s.rating, a.rating, change FROM puzzle_standings s, puzzle_attempts a`).Scan(&got[0], &got[1], &got[2]))
	equal(t, "the puzzle rating, and an answer's", got, [3]int{400, 400, -5})
}
