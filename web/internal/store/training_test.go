package store

import (
	"database/sql"
	"fmt"
	"testing"

	"numberbaseball/web/model/record"
)

func TestTrainingRowsOfTheFirstLayoutOpen(t *testing.T) {
	s, path := newStore(t)
	db := must(sql.Open("sqlite", path))
	t.Cleanup(func() { ok(t, db.Close()) })
	for _, row := range []string{
		`INSERT INTO puzzle_standings VALUES ($1, 5, 0, 0, 624.6, 247.5, 0.06, 1, 1000)`,
		`INSERT INTO puzzle_attempts VALUES ($1, 0, '450:2B0S,861:0B1S,614:0B0S', '805', 1, '', FALSE, 625, -175, 0, 5, 1000)`,
		`INSERT INTO runs (player, started, ends, seed, answers, solved, repeated) VALUES ($1, 1000, 181000, 7, '028 !158 472', 2, FALSE)`,
		`INSERT INTO lessons VALUES ($1, 'outs', 3, 1000)`,
	} {
		must(db.Exec(row, ann[:]))
	}
	equal(t, "the miss that is due", must(s.PuzzleStanding(t.Context(), ann)).Due.Answer, "805")
	run, _, err := s.LatestRun(t.Context(), ann)
	ok(t, err)
	equal(t, "the run", fmt.Sprint(run.Answers), "[{028 true} {158 false} {472 true}]")
	training := must(s.Training(t.Context(), ann))
	equal(t, "the record", fmt.Sprint(training.Rating, training.Played, training.BestRun, training.Lessons[0].Done()), "625 1 2 true")
}

func TestAttemptsAreListedWholeAcrossPages(t *testing.T) {
	s, path := newStore(t)
	db := must(sql.Open("sqlite", path))
	t.Cleanup(func() { ok(t, db.Close()) })
	must(db.Exec(`
		WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < $2)
		INSERT INTO puzzle_attempts SELECT $1, i, '', '805', 1, '', FALSE, 800, 0, 0, 0, 0 FROM n`, ann[:], 2*rowsPerPage))
	var listed []record.PuzzleAttempt
	for attempt, err := range s.Attempts(t.Context(), ann) {
		equal(t, "number", must(attempt, err).Number, len(listed))
		listed = append(listed, attempt)
	}
	equal(t, "attempts", len(listed), 2*rowsPerPage+1)
}
