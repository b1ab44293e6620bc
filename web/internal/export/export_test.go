package export

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"errors"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"numberbaseball/engine"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/record"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func listed(results ...record.Result) Results {
	return func(yield func(record.Result, error) bool) {
		for _, result := range results {
			if !yield(result, nil) {
				return
			}
		}
	}
}

func sample() Results {
	var rules engine.Rules
	finished := time.Date(2026, 12, 25, 21, 0, 0, 0, time.FixedZone("KST", 9*60*60))
	game := must(engine.NewGame(rules, must(rules.ParseCode("028"))))
	game = must(must(game.Guess(must(rules.ParseCode("082")))).Guess(game.Secret()))
	challenge := record.NewResult(2, record.ModeChallenge, game, finished)
	challenge.ID, challenge.Name = 14<<5|5, `=민지, "⚾"`
	return listed(record.NewResult(1, record.ModeSolo, game, finished), challenge, record.Result{
		Mode: record.ModeDaily, Rules: must(engine.NewRules(4, engine.ZeroToNine, 0)),
		Attempts: 7, Outcome: record.Lost, Finished: finished, ID: record.DailyGame(25), OnDay: true,
	})
}

func TestDownloadsKeepTheirFormat(t *testing.T) {
	for name, write := range map[string]func(io.Writer, Results) error{"v1.json": gamesJSON, "v1.csv": CSV} {
		var got bytes.Buffer
		if err := write(&got, sample()); err != nil {
			t.Fatal(err)
		}
		matchesFixture(t, got.String(), name)
	}
}

func matchesFixture(t *testing.T, got, name string) {
	t.Helper()
	// A checkout may change line ends.
	unix := strings.NewReplacer("\r\n", "\n").Replace
	if want := string(must(os.ReadFile("testdata/" + name))); unix(got) != unix(want) {
		t.Errorf("%s:\n%s\nwant:\n%s", name, got, want)
	}
}

func TestJSONIsValidWithAnyNumberOfGames(t *testing.T) {
	for games, results := range map[int]Results{0: listed(), 3: sample()} {
		var out bytes.Buffer
		var file struct {
			Version int
			Games   []game
		}
		err := errors.Join(JSON(&out, results), json.Unmarshal(out.Bytes(), &file))
		if err != nil || file.Version != 1 || len(file.Games) != games {
			t.Errorf("%d games read back as %+v, %v", games, file, err)
		}
	}
}

func TestUnavailableDatabaseWritesNothing(t *testing.T) {
	failing := func(yield func(record.Result, error) bool) { yield(record.Result{}, store.ErrUnavailable) }
	for _, write := range []func(io.Writer, Results) error{gamesJSON, CSV} {
		var out bytes.Buffer
		if err := write(&out, failing); !errors.Is(err, store.ErrUnavailable) || out.Len() > 0 {
			t.Errorf("wrote %q, then %v", &out, err)
		}
	}
}

func TestAPlayersOwnDownloadKeepsANameFromBecomingANumber(t *testing.T) {
	for name, want := range map[string]string{"007": "'007", "3-12": "'3-12", "1,000": "'1,000", "민지": "민지"} {
		var out bytes.Buffer
		err := CSV(&out, listed(record.Result{Mode: record.ModeChallenge, Outcome: record.Won, Name: name}))
		if got := must(csv.NewReader(&out).ReadAll())[1][11]; err != nil || got != want {
			t.Errorf("%s is written as %s, want %s (%v)", name, got, want, err)
		}
	}
}

func FuzzNameNeverBecomesAFormula(f *testing.F) {
	for _, name := range []string{"=1+1", "+1", "-1", "@A1", " =1", "\t=1", "a\r=1", "a;=1", `a;"=1`, `",=1`, "민지"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		var out bytes.Buffer
		if err := CSV(&out, listed(record.Result{Mode: record.ModeSolo, Outcome: record.Won, Name: name})); err != nil {
			t.Fatal(err)
		}
		cell := must(csv.NewReader(&out).ReadAll())[1][11]
		for part := range strings.FieldsFuncSeq(cell, func(char rune) bool { return strings.ContainsRune(",;\t\n", char) }) {
			if strings.IndexAny(strings.TrimLeft(part, ` "`), "=+-@") == 0 {
				t.Errorf("%q became %q", name, cell)
			}
		}
	})
}

func gamesJSON(w io.Writer, results Results) error { return JSON(w, results) }
