package store

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"numberbaseball/engine/match"
	"numberbaseball/engine/rating"
	"numberbaseball/web/model/nickname"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// openVersion8 fills a database of schema 8 with the fixture, and then opens it as a later release would.
// Never edit the fixture: every later release must migrate it and find the same things.
func openVersion8(t *testing.T, more ...string) *Store {
	path := filepath.Join(t.TempDir(), "baseball.db")
	ok(t, createPrivate(path))
	db := must(openDB(path, "rw", "synchronous(OFF)"))
	must(db.Exec(setApplicationID))
	must(must(newMigrator(db)).UpTo(t.Context(), 8))
	must(db.Exec(string(must(os.ReadFile("testdata/v8.sql"))) + strings.Join(more, ";")))
	ok(t, db.Close())
	return openAt(t, path)
}

func TestVersion8TrainingStillOpens(t *testing.T) {
	s := openVersion8(t)
	ctx := t.Context()
	equal(t, "erased", must(s.Erased(ctx, cho)), true)
	equal(t, "standing", must(s.PuzzleStanding(ctx, ann)), record.PuzzleStanding{
		Player: ann, Dealt: 4, Hints: 1, Rating: rating.Rating{Value: 950.5, Deviation: 200, Volatility: 0.06}, Rated: 3, Updated: noon,
		Due: record.PuzzleAttempt{
			Clues: "123:1B0S,456:0B1S", Answer: "028", Level: 2, Guess: "082", Rating: 951, Change: -12, Lap: 1, Due: 4, Finished: noon,
		},
	})
	run, _, err := s.LatestRun(ctx, ann)
	ok(t, err)
	equal(t, "run", run, record.Run{
		Started: noon, Ends: noon.Add(3 * time.Minute), Seed: 7, Repeated: true,
		Answers: []record.RunAnswer{{Guess: "472", Solved: true}, {Guess: "158"}},
	})
	equal(t, "lessons", must(s.Lessons(ctx, ann)), []record.LessonProgress{{Lesson: "outs", Drills: 2, Updated: noon}})
}

func TestAVersion8ClassReportStillOpens(t *testing.T) {
	report := must(openVersion8(t).Report(t.Context(), ann, "4CDDJ7"))[0]
	equal(t, "kind", report.Kind, room.PuzzleRound)
	equal(t, "time", report.Took, 90*time.Second)
	row := report.Rows[0]
	equal(t, "puzzle", row.Plays[0].Solved(), true)
	row.Plays = nil
	equal(t, "row", row, room.ReportRow{Player: bob, Name: "민수", Team: 2, Outcome: room.Won, Attempts: 1, Took: 30 * time.Second, Points: 5})
}

func TestAVersion8ReportStillHasATableForEachDealOfTheTeams(t *testing.T) {
	// The third pupil changes teams in round 3, and leaves a team empty in round 5. Round 2 is played together.
	s := openVersion8(t, fmt.Sprintf(`
		INSERT INTO class_rounds SELECT value, x'%x', 'K7MX4A', value, iif(value = 2, 2, 0), rules, value, 0, x'0100'
		FROM json_each('[1, 2, 3, 4, 5]'), (SELECT rules FROM class_rounds LIMIT 1)`, ann[:]), `
		INSERT INTO class_rows
		SELECT class_rounds.id, value, CAST(value AS BLOB), value, iif(value = 3 AND number < 3, 1, value), 'won', 1, 0, value, x'0100'
		FROM class_rounds, json_each('[1, 2, 3]') WHERE room = 'K7MX4A' AND (value < 3 OR number < 5)`)
	equal(t, "the tables", fmt.Sprint((room.ReportView{Rounds: must(s.Report(t.Context(), ann, "K7MX4A"))}).TeamScores()),
		"[{[1] [{1  [20] 20} {2  [20] 20}]} {[3 4 5] [{2  [20 20 20] 60} {3  [30 30 0] 60} {1  [10 10 10] 30}]}]")
}

func TestVersion8RivalsStillOpen(t *testing.T) {
	s := openVersion8(t)
	ctx := t.Context()
	history := must(s.Rivalry(ctx, ann))
	equal(t, "curve", history.Curve, []record.RatingPoint{{Points: 1620, At: noon}})
	equal(t, "rivals", history.Rivals, []record.Rival{{Name: "민수", Games: record.HeadToHead{Losses: 1}, Series: record.HeadToHead{Wins: 1}}})
	equal(t, "duel", history.Duels[6].Match.State(history.Duels[6].Seat), match.Lost)
	equal(t, "ladder", must(s.Ladder(ctx, ann, noon)), record.Ladder{
		Top: []record.Rung{{Place: 1, Points: 1620, Series: 12, Name: "민지", You: true}}, Players: 1, Place: 1,
		Own: record.MatchRating{Name: "민지", Rating: rating.Rating{Value: 1620.25, Deviation: 90, Volatility: 0.06}, Series: 12, Latest: noon, Listed: true},
	})
	equal(t, "ticket", must(s.Ticket(ctx, ann)), record.Ticket{Player: ann, Points: 1620, Joined: noon, First: true})
}

func TestTheAdminsVersion8CountsAndDecisionsStillOpen(t *testing.T) {
	s := openVersion8(t)
	ctx := t.Context()
	s.SetZone(time.UTC)
	ok(t, s.FillUsage(ctx, noon)) // finds its zone, and so recounts nothing
	equal(t, "counts", must(s.Usage(ctx, noon)).Today(), map[record.Activity]record.UsageCount{record.PuzzleActivity: {Games: 3, Players: 1}})
	desk := must(s.NameOverview(ctx, noon))
	desk.Recent = nil
	equal(t, "names", desk, nickname.Overview{
		SuggestedOnly: true,
		Complaints:    []nickname.Placed{{Name: "민수", Place: nickname.Place{Kind: nickname.InRoom, Key: "4CDDJ7"}, Complaints: 2}},
		Replaced:      []nickname.Replacement{{Name: "Rude", With: "Otter"}},
		Restricted:    []nickname.Restriction{{ID: 1, Name: "Rude"}},
		Log:           []nickname.LogEntry{{At: noon, Action: nickname.Restrict, Subject: "Rude"}},
	})
	equal(t, "the likeness", must(s.NameRules(ctx, bob, "RUDE")).Replaced, map[string]string{"RUDE": "Otter"})
}
