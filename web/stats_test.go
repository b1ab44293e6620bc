package web_test

import (
	"net/http"
	"strings"
	"testing"

	"numberbaseball/web"
	"numberbaseball/web/internal/store/storetest"
	"numberbaseball/web/internal/tests/webtest"
)

// figures is a row of the record, as "games wins mean best".
func figures(page *webtest.Reply, name string) string {
	var cells []string
	for _, cell := range page.Find("tr:has(th:contains('" + name + "')) td").EachIter() {
		cells = append(cells, cell.Text())
	}
	return strings.TrimSpace(strings.Join(cells, " "))
}

func TestANewPlayerSeesAnInvitationAndNoZeros(t *testing.T) {
	page := newSite(t).Player(t).Get("/stats").Want(200)
	equal(t, "games", page.Data("games"), "0")
	lacks(t, "the page", page.Text("main"), "0")
	equal(t, "the next step", page.Click("main a").State(), "playing")
}

func TestTheRecordSetsEachKindOfGameBesidePerfectPlay(t *testing.T) {
	p := newSite(t).Player(t)
	playSolo(p, "280", "134", "238", "820", "028", "280")
	playSolo(p, "743", "125", "743")
	playSolo(p, "534", "123") // abandoned, so it does not count
	playSolo(p, "534", "123")
	p.Post("/give-up")
	deal(p, "028")
	p.Post("/hint", "step", "1")
	p.Post("/guess", "guess", "028")
	p.Post("/computer/duel").Follow().Submit(secretField, "secret", "987").Submit("form[action$='/resign']")
	startPair(p, "123", "456").Submit("form[action$='/resign']")

	page := p.Get("/stats")
	equal(t, "games", page.Data("games"), "5")
	for name, want := range map[string]string{"Unaided": "3 2 3.50 2", "With hints": "1 1 1.00 1", "Perfect play": "4.97", "Computer": "0 won, 0 drawn, 1 lost"} {
		equal(t, name, figures(page, name), want)
	}
	equal(t, "a histogram", page.Has("svg[data-chart]"), true)
	for _, link := range page.Find(".links a").EachIter() {
		p.Open(link.AttrOr("href", "")).Want(200)
	}
	equal(t, "links to reviews", page.Find(".links a[href^='/review/']").Length(), 5)
}

func TestAGameCountsOnceByItsFirstResult(t *testing.T) {
	inEveryGameForOne(t, func(t *testing.T, g gameForOne) {
		win := func() *http.Request { return g.Request(http.MethodPost, g.moves+"/guess", "seen=0&guess="+g.secret()) }
		replays := []*http.Request{win(), win()}
		g.Lose(g.Request(http.MethodPost, g.moves+"/give-up", ""))
		for _, replay := range replays {
			g.Do(replay)
		}
		equal(t, "games and wins", figures(g.Get("/stats"), "Unaided"), "1 0 – –")
	})
}

func TestAGetCreatesNoRow(t *testing.T) {
	site := newSite(t)
	owner := site.Player(t)
	room, challenge, recovery := makeRoom(owner, "duel"), sendChallenge(owner, "280"), owner.PathOf(recoveryLink(owner))
	writes := func() (version int) {
		must(0, site.SQL().QueryRow(`PRAGMA data_version`).Scan(&version))
		return version
	}
	before := writes()
	for _, p := range []*webtest.Player{owner, site.Player(t)} {
		for _, path := range append(mainPages(), room, room+"/details", challenge, recovery, "/daily/3", "/daily/3/review", "/stats/record.csv") {
			p.Get(path).Want(200)
		}
		p.Listen(room + "/events").Shows("#board")
		playSolo(p, "280", "134") // nor does a game in progress
	}
	equal(t, "written", writes() != before, false)
	owner.Post("/give-up")
	equal(t, "written by a finished game", writes() != before, true)
}

func BenchmarkStatsAmongAMillionGames(b *testing.B) {
	site := webtest.New(b, web.Config{})
	site.Advance(1000 * day)
	p := site.Player(b).With("Accept-Encoding", "gzip")
	p.Get("/")
	site.Stop()
	storetest.Seed(b, site.Database(), playerOf(p), 10_000, 1_000_000, 1010)
	site.Start()
	equal(b, "games", games(p), "10000")
	for b.Loop() {
		p.Get("/stats").Want(200)
	}
}

func TestARuleSetHasAChartOnlyOnceItHasAWin(t *testing.T) {
	p := newSite(t).Player(t)
	playSolo(p, "280", "134")
	p.Post("/give-up").Want(303)
	lacks(t, "with no win", p.Get("/stats").Text("figcaption"), english().Record.Histogram)
	playSolo(p, "280", "280")
	contains(t, "with one", p.Get("/stats").Text("figcaption"), english().Record.Histogram)
}
