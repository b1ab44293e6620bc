package store

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"testing"
	"time"

	"numberbaseball/engine"
	"numberbaseball/web/internal/store/storetest"
	"numberbaseball/web/model/record"
)

var (
	ann, bob, cho = record.PlayerID{1}, record.PlayerID{2}, record.PlayerID{3}
	noon          = time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func errorOf[T any](_ T, err error) error { return err }

func ok(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func equal[T any](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if !reflect.DeepEqual(got, want) {
		tb.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

func wantError(tb testing.TB, err, want error) {
	tb.Helper()
	if !errors.Is(err, want) {
		tb.Errorf("got the error %v, want %v", err, want)
	}
}

func seeded() *rand.ChaCha8 { return rand.NewChaCha8([32]byte{}) }

func openAt(tb testing.TB, path string) *Store {
	tb.Helper()
	s, err := Open(tb.Context(), path)
	ok(tb, err)
	tb.Cleanup(func() { ok(tb, s.Close()) })
	return s
}

func newStore(tb testing.TB) (s *Store, path string) {
	tb.Helper()
	path = filepath.Join(tb.TempDir(), "baseball.db")
	return openAt(tb, path), path
}

// wonIn returns a classic game that was won in so many attempts.
func wonIn(attempts int) engine.Game {
	var rules engine.Rules
	game := must(engine.NewGame(rules, rules.CodeAt(attempts-1)))
	for i := range attempts {
		game = must(game.Guess(rules.CodeAt(i)))
	}
	return game
}

// solo returns a win that finished id minutes after noon.
func solo(id record.GameID, attempts int) record.Result {
	return record.NewResult(id, record.ModeSolo, wonIn(attempts), noon.Add(time.Duration(id)*time.Minute))
}

func daily(id record.GameID, number, attempts int) record.Result {
	r := solo(id, attempts)
	r.Mode, r.ID, r.OnDay = record.ModeDaily, record.DailyGame(number), true
	return r
}

func challenged(id record.GameID, challenge record.ChallengeID, attempts int) record.Result {
	r := solo(id, attempts)
	r.Mode, r.ID = record.ModeChallenge, record.ChallengeGame(challenge)
	return r
}

func save(tb testing.TB, s *Store, player record.PlayerID, results ...record.Result) {
	tb.Helper()
	ok(tb, errorOf(s.SaveResults(tb.Context(), player, results...)))
}

func resultsOf(tb testing.TB, s *Store, player record.PlayerID) (results []record.Result) {
	tb.Helper()
	for result, err := range s.Results(tb.Context(), player) {
		ok(tb, err)
		results = append(results, result)
	}
	return results
}

// rowCounts counts the rows of each of the store's own tables.
func rowCounts(tb testing.TB, s *Store) map[string]int {
	tb.Helper()
	return must(read(tb.Context(), s, func(c *conn) (map[string]int, error) {
		counts := map[string]int{}
		for _, table := range must(all(c, column[string], `
			SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('goose_db_version', 'sqlite_sequence')`)) {
			counts[table] = must(one(c, column[int], `SELECT count(*) FROM `+table))
		}
		return counts, nil
	}))
}

func TestResultsSurviveARestartUnderAnyFileName(t *testing.T) {
	path := filepath.Join(t.TempDir(), "숫자 야구 #1 100%.db")
	s := openAt(t, path)
	save(t, s, ann, solo(1, 5))
	ok(t, s.Close())
	wantError(t, s.Ready(t.Context()), ErrUnavailable)
	equal(t, "results", resultsOf(t, openAt(t, path), ann), []record.Result{solo(1, 5)})
	equal(t, "the file has that name", must(os.Stat(path)).Size() > 0, true)
}

func TestFilesArePrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no file modes")
	}
	_, path := newStore(t)
	ok(t, Snapshot(t.Context(), path, path+".copy"))
	for _, suffix := range []string{"", "-wal", "-shm", ".copy"} {
		equal(t, "the mode of "+path+suffix, must(os.Stat(path+suffix)).Mode().Perm(), 0o600)
	}
}

func TestWriterFlushesEveryCommit(t *testing.T) {
	s, _ := newStore(t)
	ok(t, s.write(t.Context(), func(c *conn) error {
		for pragma, want := range map[string]string{"journal_mode": "wal", "synchronous": "2", "foreign_keys": "1"} {
			equal(t, pragma, must(one(c, column[string], `PRAGMA `+pragma)), want)
		}
		return nil
	}))
}

func TestUnusableFilesAreRefusedAndLeftAlone(t *testing.T) {
	s, live := newStore(t)
	save(t, s, ann, solo(1, 5))
	tests := map[string]struct {
		spoil func(path string)
		want  error
	}{
		"from a newer release": {func(path string) {
			storetest.Exec(t, path, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)`)
		}, ErrNewer},
		"of another program": {func(path string) { storetest.Exec(t, path, `PRAGMA application_id = 0`) }, ErrForeign},
		"text":               {func(path string) { ok(t, os.WriteFile(path, bytes.Repeat([]byte("text"), 99), 0o600)) }, ErrForeign},
		"cut in half":        {func(path string) { ok(t, os.Truncate(path, must(os.Stat(path)).Size()/2)) }, ErrDamaged},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "spoilt.db")
			ok(t, Snapshot(t.Context(), live, path))
			test.spoil(path)
			before := must(os.ReadFile(path))

			_, err := Open(t.Context(), path)
			wantError(t, err, test.want)
			wantError(t, Check(t.Context(), path), test.want)
			wantError(t, Snapshot(t.Context(), path, path+".copy"), test.want)
			equal(t, "unchanged", bytes.Equal(must(os.ReadFile(path)), before), true)
			equal(t, "files", len(must(os.ReadDir(filepath.Dir(path)))), 1)
		})
	}
}

func TestReadingCreatesNothing(t *testing.T) {
	s, _ := newStore(t)
	ctx := t.Context()
	equal(t, "record", must(s.Record(ctx, ann)), record.Record{})
	equal(t, "id", must(s.Player(ctx, ann)), ann)
	equal(t, "day", must(s.DailyTally(ctx, 1)), record.Tally{})
	equal(t, "link", must(s.HasRecoveryLink(ctx, ann)), false)
	equal(t, "challenges", must(s.Challenges(ctx, ann)), nil)
	for table, rows := range rowCounts(t, s) {
		equal(t, table, rows, 0)
	}
}
