package web_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"numberbaseball/web"
	"numberbaseball/web/internal/store/storetest"
	"numberbaseball/web/internal/tests/webtest"
)

func commandConfig(site *webtest.Site) web.Config {
	return web.Config{DataDir: filepath.Dir(site.Database()), BaseURL: site.Origin + site.BasePath, Now: site.Now}
}

// adminPath is what baseball admin prints, as a path of the site.
func adminPath(site *webtest.Site) string {
	return strings.TrimPrefix(must(web.AdminLink(commandConfig(site))), site.Origin+site.BasePath)
}

func signInAdmin(tb testing.TB, site *webtest.Site) *webtest.Player {
	tb.Helper()
	admin := site.Player(tb)
	admin.Get(adminPath(site)).Want(200).Submit("main .primary").Want(200)
	return admin
}

func TestASignInLinkWorksOnceForTenMinutesAndLastsADay(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		link, late := adminPath(site), adminPath(site)
		admin, other := site.Player(t), site.Player(t)
		other.Get(link).Want(200) // a chat app's preview
		other.Get("/admin").Want(404)
		for _, file := range must(filepath.Glob(filepath.Join(commandConfig(site).DataDir, "admin-link-*"))) {
			lacks(t, "a stored link", file+string(must(os.ReadFile(file))), filepath.Base(link))
		}
		crossSite := admin.Request("POST", link, "")
		crossSite.Header.Set("Origin", "http://other.test")
		admin.Do(crossSite).Want(403)

		site.Advance(10*time.Minute - time.Second)
		equal(t, "it leads to", admin.Post(link).Want(303).Header.Get("Location"), site.BasePath+"/admin")
		admin.Post(link).Want(303) // a double tap
		other.Post(link).Want(404)
		other.Get(link).Want(404)
		site.Advance(time.Second)
		other.Post(late).Want(404)

		site.Restart()
		site.Advance(24*time.Hour - 2*time.Second)
		admin.Get("/admin").Want(200)
		site.Advance(time.Second)
		admin.Get("/admin").Want(404)

		admin = signInAdmin(t, site)
		admin.Get("/admin").Submit(`[action$="/sign-out"] button`)
		admin.Get("/admin").Want(404)
	})
}

func TestASignInLinkSentByManyAtOnceLetsOneIn(t *testing.T) {
	site := newSite(t)
	link := adminPath(site)
	var signedIn atomic.Int32
	var racing sync.WaitGroup
	for range 8 {
		racing.Go(func() {
			if site.Player(t).Post(link).Status == http.StatusSeeOther {
				signedIn.Add(1)
			}
		})
	}
	racing.Wait()
	equal(t, "signed in", signedIn.Load(), 1)
}

func TestNotesOfVersion1AreRead(t *testing.T) {
	site := newSite(t)
	config := commandConfig(site)
	for name, line := range map[string]string{
		"admin-link-ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad": "1 2026-12-10T03:05:00Z\n",
		"last-backup": "1 2026-12-09T19:17:00Z\n",
		"address":     "1 https://example.com/ball/\n",
	} {
		must(0, os.WriteFile(filepath.Join(config.DataDir, name), []byte(line), 0o600))
	}
	equal(t, "the backup", site.Player(t).Post("/admin/abc").Follow().Text("#last-backup"), "2026-12-10 04:17")
	config.BaseURL = ""
	contains(t, "a link", must(web.AdminLink(config)), "https://example.com/ball/admin/")
	if _, err := web.AdminLink(web.Config{DataDir: t.TempDir()}); err == nil {
		t.Error("a folder that no server has used gives a link")
	}
}

func TestEveryAdminRouteIsAnUnknownPageToAnyoneElse(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		player, expired, forger := site.Player(t), signInAdmin(t, site), site.Player(t)
		site.Advance(24 * time.Hour)
		playSolo(player, "280", "280")
		forger.SetCookie("nb_admin", "/admin", player.Cookie("nb_player", "/"))
		paths := map[string]bool{}
		for _, route := range site.Server().Routes() {
			if path := strings.TrimPrefix(route.Path, site.BasePath); strings.HasPrefix(path, "/admin") {
				paths[path] = true
				paths[path+"/"] = true
			}
		}
		equal(t, "the walk finds the routes", paths["/admin"] && paths["/admin/:token"] && paths["/admin/names/replace"], true)
		fresh := filepath.Base(adminPath(site)) // opens only its own page
		for _, p := range []*webtest.Player{site.Player(t), player, player.HTMX(), expired, forger} {
			for _, method := range []string{"GET", "HEAD", "POST", "PUT", "OPTIONS"} {
				unknown := p.Do(p.Request(method, "/nowhere", "")).Want(404)
				for path := range paths {
					reply := p.Do(p.Request(method, path+"?token="+fresh, ""))
					if reply.Status != 404 || reply.Body != unknown.Body || len(reply.Header) != len(unknown.Header) {
						t.Fatalf("%s %s: %d with %v is not an unknown page", method, path, reply.Status, reply.Header)
					}
				}
			}
		}
	})
}

// usageToday reads a mode's players and games today, and its games in all the days shown.
func usageToday(page *webtest.Reply, mode string) string {
	cells := page.Find(`[data-mode="` + mode + `"] td`)
	return cells.Eq(1).Text() + " " + cells.Eq(2).Text() + " " + cells.Eq(3).Text()
}

func TestUsageCountsEachDayByModeInThePageAndTheMetrics(t *testing.T) {
	site := webtest.New(t, web.Config{MetricsAddr: "127.0.0.1:0"})
	ann, bob := site.Player(t), site.Player(t)
	playSolo(ann, "280", "280")
	site.Advance(12*time.Hour - time.Millisecond)
	playSolo(ann, "280", "280")
	site.Advance(time.Millisecond) // midnight in Seoul
	admin := signInAdmin(t, site)
	page := admin.Get("/admin")
	equal(t, "a new day", page.Data("games-today")+" "+page.Text("#last-backup"), "0 "+english().Admin.NoBackup)

	playSolo(ann, "280", "280")
	playSolo(ann, "280", "280")
	playSolo(bob, "280", "280")
	solvePuzzle(ann.Get("/puzzles"))
	ann.Post("/puzzles/run")
	makeRoom(bob, "race")
	must(0, web.Backup(t.Context(), commandConfig(site), filepath.Join(t.TempDir(), "backup")))
	check := func(when string) {
		t.Helper()
		page := admin.Get("/admin").Want(200)
		equal(t, when, page.Data("games-today")+" "+page.Data("players-today")+" "+page.Data("rooms-open"), "5 2 1")
		equal(t, when+", by mode", usageToday(page, "solo")+", "+usageToday(page, "puzzle")+", "+usageToday(page, "run"), "2 3 5, 1 1 1, 1 1 1")
		equal(t, when+", charts", page.Find("svg.chart").Length(), 4)
		equal(t, when+", the backup", page.Text("#last-backup"), "2026-12-11 00:00")
	}
	check("as played")

	site.Stop()
	storetest.Exec(t, site.Database(), `DELETE FROM usage_counts; DELETE FROM site_settings`)
	site.Start()
	check("filled after an upgrade")

	bob.Post(bob.PathOf(recoveryLink(ann))).Want(303)
	equal(t, "merged", rowsIn(site, "aliases"), 1)
	check("after a merge")
	ann.Post("/stats/erase").Want(303)
	equal(t, "erased", rowsIn(site, "results"), 0)
	check("after an erasure")

	metrics := scrape(site)
	for _, line := range []string{
		`baseball_games_today{mode="solo"} 3`, `baseball_games_today{mode="puzzle"} 1`, `baseball_mode_players_today{mode="solo"} 2`,
		"baseball_players_today 2", "baseball_rooms_open 1", "baseball_last_backup_timestamp_seconds 1.7969148e+09", "\nbaseball_database_bytes ",
	} {
		contains(t, "the metrics", metrics, line)
	}
}

func TestAClassRoundCountsThoseWhoTookPartOnce(t *testing.T) {
	site := newSite(t)
	path, p := gatherClass(t, site, 2, "round", "puzzle")
	p[0].Post(path + "/start")
	solvePuzzles(t, p[1], path, 1)
	p[0].Post(path + "/end").Want(303)
	admin := signInAdmin(t, site)
	equal(t, "as played", usageToday(admin.Get("/admin"), "class")+", "+admin.Get("/admin").Data("games-today"), "1 1 1, 1")
	site.Stop()
	storetest.Exec(t, site.Database(), `DELETE FROM site_settings`)
	site.Start()
	equal(t, "counted again", usageToday(admin.Get("/admin"), "class"), "1 1 1")
}

func TestALessonCountsOnceWhenItIsFinished(t *testing.T) {
	site := webtest.New(t, web.Config{MetricsAddr: "127.0.0.1:0"})
	ann, admin := site.Player(t), signInAdmin(t, site)
	example := ann.Get("/learn").Click("main .primary")
	finishDrill(t, example.Click("main .primary"))
	equal(t, "begun", usageToday(admin.Get("/admin"), "lesson"), "0 0 0")
	finishLesson(t, example)
	finishLesson(t, finishLesson(t, example).Click("main .primary"))
	playSolo(ann, "280", "280")
	check := func(when string) {
		t.Helper()
		page := admin.Get("/admin")
		equal(t, when, usageToday(page, "lesson")+", "+page.Data("games-today")+" "+page.Data("players-today"), "1 2 2, 3 1")
		metrics := scrape(site)
		for _, row := range page.Find("[data-mode]").EachIter() {
			label := `{mode="` + row.AttrOr("data-mode", "") + `"} `
			contains(t, when, metrics, "baseball_mode_players_today"+label+row.Find("td").Eq(1).Text()+"\n")
			contains(t, when, metrics, "baseball_games_today"+label+row.Find("td").Eq(2).Text()+"\n")
		}
	}
	check("as played")
	site.Stop()
	storetest.Exec(t, site.Database(), `DELETE FROM site_settings`)
	site.Start()
	check("counted again")
}

func scrape(site *webtest.Site) string {
	reply := httptest.NewRecorder()
	site.Server().Metrics().ServeHTTP(reply, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	return reply.Body.String()
}

// BenchmarkAdminPage has a million games in the days shown, and also reports the start that counts them.
func BenchmarkAdminPage(b *testing.B) {
	site := webtest.New(b, web.Config{})
	site.Stop()
	storetest.Seed(b, site.Database(), [16]byte{1}, 10_000, 1_000_000, 10)
	storetest.Exec(b, site.Database(), `DELETE FROM site_settings`)
	site.Advance(5 * 24 * time.Hour)
	began := time.Now()
	site.Start()
	filled := time.Since(began)
	var games int
	must(0, site.SQL().QueryRow(`SELECT sum(games) FROM usage_counts WHERE activity = 0`).Scan(&games))
	equal(b, "games counted", games, 1_000_000)
	admin := signInAdmin(b, site).With("Accept-Encoding", "gzip")
	for b.Loop() {
		admin.Get("/admin").Want(200)
	}
	b.ReportMetric(filled.Seconds(), "first-start-s")
}
