package web_test

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"image/png"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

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

func recoveryLink(p *webtest.Player) string {
	return p.Get("/stats").Submit("form[action$='/stats/recovery']").Want(200).Text("[data-link]")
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

func TestStatsComeBackThroughARecoveryLinkAndMerge(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		old, phone, cleared := site.Player(t), site.Player(t), site.Player(t)
		playSolo(old, "280", "280")
		winDaily(old, "/daily", 0)
		link := recoveryLink(old)
		must(png.Decode(strings.NewReader(old.Open(old.Open(link).Attr("img.qr", "src")).Want(200).Body)))

		playSolo(phone, "743", "743")
		site.Advance(time.Second)
		phone.Get("/daily").Submit("form[action$='/give-up']")
		offer := phone.Open(link).Want(200)
		equal(t, "before confirming", games(phone)+" "+streak(phone), "2 0")
		lacks(t, "the preview", must(offer.Find("head").Html()), link[len(link)-20:])
		for range 2 {
			equal(t, "merged, with the daily once", offer.Submit("main form").Data("games"), "3")
		}
		equal(t, "the daily's first result", phone.Get("/daily").State(), "won")
		equal(t, "in a cleared browser", cleared.Open(link).Submit("main form").Data("games"), "3")
		playSolo(cleared, "534", "534")
		equal(t, "one player", games(old)+games(phone), "44")
	})
}

func TestARecoveryLinkIsStoredHashedAndCanBeReplaced(t *testing.T) {
	site := newSite(t)
	owner, other := site.Player(t), site.Player(t)
	playSolo(owner, "280", "280")
	first, second := owner.PathOf(recoveryLink(owner)), owner.PathOf(recoveryLink(owner))
	for _, path := range []string{first, second[:len(second)-1], second + "a"} {
		equal(t, path, other.Get(path).Want(404).Alert(), english().Record.BadLink)
		other.Post(path).Want(404)
		other.Get(path + "/qr.png").Want(404)
	}
	equal(t, "caching", other.Get(second+"/qr.png").Want(200).Header.Get("Cache-Control"), "no-store")
	equal(t, "games", games(other), "0")
	site.Stop()
	lacks(t, "the database", string(must(os.ReadFile(site.Database()))), strings.TrimPrefix(second, "/recover/"))
}

func TestTheRecordDownloadsWithItsLeadingZerosAndOnlyItsOwnersGames(t *testing.T) {
	site := newSite(t)
	p := site.Player(t)
	playSolo(site.Player(t), "743", "743")
	playSolo(p, "028", "134", "028")
	var record struct {
		Games []struct{ Secret, Outcome string }
	}
	file := p.Get("/stats").Click("a[href$='.json']").Want(200)
	must(0, json.Unmarshal([]byte(file.Body), &record))
	equal(t, "JSON", fmt.Sprint(record.Games), "[{028 won}]")

	file = p.Get("/stats").Click("a[href$='.csv']").Want(200)
	rows := must(csv.NewReader(strings.NewReader(file.Body)).ReadAll())
	equal(t, "CSV rows", len(rows), 2)
	contains(t, "CSV", strings.Join(rows[1], ","), `="028"`)
	contains(t, "its name", file.Header.Get("Content-Disposition"), "attachment")
	equal(t, "caching", file.Header.Get("Cache-Control"), "no-store")
	lacks(t, "a stranger's", site.Player(t).Get("/stats/record.json").Want(200).Body, "secret")
}

func TestErasingRemovesAllThatIsThePlayersAndNothingElse(t *testing.T) {
	site := newSite(t)
	p, friend := site.Player(t), site.Player(t)
	playSolo(p, "280", "280")
	playSolo(friend, "743", "743")
	link, room := recoveryLink(p), makeRoom(friend, "race")
	p.Post(room+"/join", "name", "Forget-me")
	sendChallenge(p, "028", "name", "Forget-me")
	p.Get(sendChallenge(friend, "028")).Submit(guessField, "guess", "028")
	id := playerOf(p)

	page := p.Get("/stats").Submit("details.confirm form[action='/stats/erase']").Want(200)
	contains(t, "the page", page.Text("main"), english().Record.Erased)
	equal(t, "games", games(p)+games(friend), "01")
	friend.Open(link).Want(404)
	lacks(t, "the lobby", p.Get("/rooms").Body, "Forget-me")
	site.Stop()
	stored := string(must(os.ReadFile(site.Database())))
	lacks(t, "the database", stored, "Forget-me")
	lacks(t, "the database", stored, string(id[:]))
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
