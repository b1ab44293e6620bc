package release_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"testing/synctest"
	"time"

	"numberbaseball/web"
	"numberbaseball/web/internal/tests/webtest"
)

// release is the commit whose binary wrote a folder under testdata.
type release string

const (
	first  release = "a2e5952"
	second release = "0581b82"
)

func (r release) file(name string) string { return filepath.Join("testdata", string(r), name) }

// downtime is how long the upgrade takes: longer than any room's clock, and within the daily's day.
const downtime = time.Hour

// contents is the first release's contents.json.
type contents struct {
	Games         []game
	Evasive, Pair game
	Settings      struct{ Browser, Language, Theme, Nickname string }
	Duel          struct {
		Page               string
		Histories, Targets map[string]string // by browser
	}
	Race struct {
		Page, Secret string
		Histories    map[string]string // by browser
		Points       []int
	}
	Challenge struct {
		Page, Secret string
		Players      []string
	}
	Recovery struct{ Page string }
	Review   struct {
		Page string
		Rows []string
	}
}

// game is a game in progress in a browser's cookies.
type game struct {
	About, Browser        string
	Page                  string
	History, Secret, Hint string
	HintStep              int    `json:"hint_step"`
	RecordedAs            string `json:"recorded_as"`
}

// result is a game in the record's download, without the fields that later releases add.
type result struct {
	Finished                time.Time
	Mode, Digits, Outcome   string
	Length, Innings         int
	Attempts                int
	Helped                  bool
	Challenge, Name, Secret string
	Daily                   struct {
		Number int
		OnDay  bool `json:"on_day"`
	}
	Guesses []struct{ Guess, Score string }
}

type record struct{ Games []result }

// server is today's server on a release's data.
type server struct {
	t       *testing.T
	site    *webtest.Site
	cookies map[string][]struct{ Name, Path, Value string }
}

// upgraded is the server on the first release's data.
type upgraded struct {
	contents
	*server
}

func afterUpgrade(t *testing.T, test func(*testing.T, *upgraded)) {
	first.open(t, downtime, func(t *testing.T, s *server) {
		u := &upgraded{server: s}
		readJSON(t, first.file("contents.json"), &u.contents)
		test(t, u)
	})
}

// open runs a test on a copy of the data folder, and again on a restore of the backup.
//
// The cookie library checks a cookie's age against time.Now, whatever the site's clock says.
// So the test runs under synctest, whose clock is moved to the day the fixtures were made.
func (r release) open(t *testing.T, down time.Duration, test func(*testing.T, *server)) {
	for name, fill := range map[string]func(*testing.T, string){"data folder": r.copyDataFolder, "backup": r.restoreBackup} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := &server{t: t}
				var stopped struct{ Made time.Time }
				readJSON(t, r.file("contents.json"), &stopped)
				readJSON(t, r.file("cookies.json"), &s.cookies)
				time.Sleep(time.Until(stopped.Made.Add(down)))
				dir := t.TempDir()
				fill(t, dir)
				s.site = webtest.New(t, web.Config{DataDir: dir, Now: time.Now})
				test(t, s)
			})
		})
	}
}

func (r release) copyDataFolder(t *testing.T, dir string) {
	check(t, os.CopyFS(dir, os.DirFS(r.file("data"))))
}

func (r release) restoreBackup(t *testing.T, dir string) {
	_, err := web.Restore(t.Context(), web.Config{DataDir: dir}, r.file("backup.tar.gz"))
	check(t, err)
}

// browser returns a browser with the cookies that the release left in the named one.
func (s *server) browser(name string) *webtest.Player {
	s.t.Helper()
	if len(s.cookies[name]) == 0 {
		s.t.Fatalf("cookies.json has no browser named %q", name)
	}
	player := s.site.Player(s.t)
	for _, cookie := range s.cookies[name] {
		player.SetCookie(cookie.Name, cookie.Path, cookie.Value)
	}
	return player
}

// resume opens a page, and wants a running game with these rows.
func resume(t *testing.T, player *webtest.Player, path, history string) *webtest.Reply {
	t.Helper()
	page := player.Get(path).Want(200)
	equal(t, path+": state", page.State(), "playing")
	equal(t, path+": history", page.History(), history)
	return page
}

// guess plays through the page's own form, and returns the page after it.
func guess(page *webtest.Reply, code string) *webtest.Reply {
	return page.Submit("input[name=guess]", "guess", code).Want(200)
}

func recordOf(t *testing.T, player *webtest.Player) []result {
	t.Helper()
	var download record
	check(t, json.Unmarshal([]byte(player.Get("/stats/record.json").Want(200).Body), &download))
	return download.Games
}

// releasedRecord reads a download that the first release served.
func releasedRecord(t *testing.T, name string) []result {
	t.Helper()
	var download record
	readJSON(t, first.file(name), &download)
	return download.Games
}

func latestResult(t *testing.T, player *webtest.Player) result {
	t.Helper()
	results := recordOf(t, player)
	if len(results) == 0 {
		t.Fatal("the record is empty")
	}
	return results[len(results)-1]
}

func readJSON[T any](t *testing.T, path string, into *T) {
	t.Helper()
	check(t, json.Unmarshal([]byte(readFile(t, path)), into))
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return string(data)
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
