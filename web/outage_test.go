package web_test

import (
	"os"
	"strconv"
	"testing"

	"numberbaseball/web"
	"numberbaseball/web/internal/store/storetest"
	"numberbaseball/web/internal/tests/webtest"
)

// takeDatabaseAway returns the function that puts it back.
func takeDatabaseAway(site *webtest.Site) (mend func()) {
	must(0, os.Rename(site.Database(), site.Database()+".away"))
	return func() { must(0, os.Rename(site.Database()+".away", site.Database())) }
}

// playThroughOutage finishes games while the database cannot be written, and finds each counted once after.
func playThroughOutage(t *testing.T, site *webtest.Site, outage func() (mend func())) {
	p, rival := site.Player(t), site.Player(t)
	playSolo(p, "534", "534")
	room := startDuel(p, rival, "280", "743")
	mend := outage()

	playSolo(p, "280", "134")
	won := p.Get("/").Send(guessField, "guess", "280").Want(200)
	equal(t, "solo", won.Data("secret"), "280")
	contains(t, "solo", won.Text("body"), english().Record.Behind)
	daily := winDaily(p, "/daily", 1)
	equal(t, "daily", daily.State(), "won")
	contains(t, "daily", daily.Text("#dock"), english().Record.Behind)
	equal(t, "the record", p.Get("/stats").Data("waiting"), "2")
	equal(t, "a room's move", p.Post(room+"/guess", "guess", "125").Want(503).Alert(), english().Record.Unavailable)
	waiting := p.Cookie("nb_waiting", "/")

	mend()
	playSolo(p, "743", "125", "743")
	equal(t, "waiting after the next game", p.Cookie("nb_waiting", "/"), "")
	p.SetCookie("nb_waiting", "/", waiting)
	equal(t, "with the cookie replayed", games(p), "4")
	page := p.Get("/stats").Submit("[data-waiting]").Want(200)
	equal(t, "saved", page.Data("games")+" "+page.Data("streak")+page.Data("waiting"), "4 1")
	equal(t, "the refused move", p.Get(room).History(), "")
}

func TestGamesFinishAndWaitWhileTheDatabaseIsLocked(t *testing.T) {
	site := newSite(t)
	playThroughOutage(t, site, func() func() { return storetest.Lock(t, site.Database()) })
}

func TestGamesFinishAndWaitWhileTheDatabaseIsGone(t *testing.T) {
	site := newSite(t)
	playThroughOutage(t, site, func() func() { return takeDatabaseAway(site) })
}

func TestFortyResultsWaitInOneBoundedCookie(t *testing.T) {
	site := newSite(t)
	p, mend := site.Player(t), takeDatabaseAway(site)
	daily := openDaily(p, "/daily")
	secret, fresh := daily.secret(), p.Cookie("nb_daily", "/daily")
	p.Post("/daily/10/give-up")
	for range 39 {
		playSolo(p, "280", "134", "238", "820", "028", "280")
	}
	if size := len(p.Cookie("nb_waiting", "/")); size == 0 || size > 1800 {
		t.Errorf("the cookie takes %d bytes", size)
	}
	p.SetCookie("nb_daily", "/daily", fresh)
	daily.guess(secret).Want(422)
	p.Post("/stats/save").Want(503)
	mend()
	equal(t, "games", p.Post("/stats/save").Follow().Data("games"), "40")
	equal(t, "solo games", figures(p.Get("/stats"), "Unaided"), "39 39 5.00 5 1 0 – –")
}

func TestWithoutTheDatabaseOnlyWhatNeedsItIsRefused(t *testing.T) {
	t.Parallel()
	site := webtest.New(t, web.Config{})
	p, author := site.Player(t), site.Player(t)
	begun, unopened, room := sendChallenge(author, "280"), sendChallenge(author, "743"), makeRoom(author, "duel")
	p.Get(begun).Submit(guessField, "guess", "134")
	takeDatabaseAway(site)
	for path, want := range map[string]int{
		"/": 200, "/daily": 200, "/daily/archive": 200, "/daily/3/review": 200, "/help": 200, "/solver": 200, "/computer": 200, "/rooms": 200,
		begun: 200, unopened: 503, room: 503, "/stats": 503, "/stats/record.csv": 503, "/stats/record.json": 503,
		"/recover/3gdx5ttng2fkygtpigpmmj6hnmn7wh5d": 503, "/signin/AAAA3333": 503,
	} {
		page := p.Get(path)
		equal(t, path, strconv.Itoa(page.Status)+" "+page.Header.Get("Content-Type"), strconv.Itoa(want)+" text/html; charset=utf-8")
	}
	equal(t, "a challenge that was begun", p.Post(begun+"/guess", "guess", "280").Follow().State(), "won")
	for _, path := range []string{"/rooms", "/challenges", "/stats/recovery", "/stats/erase"} {
		equal(t, path, p.Post(path, "secret", "280").Want(503).Alert(), english().Record.Unavailable)
	}
}

func TestAFullWaitingCookieWarnsFirstAndDropsTheStreakLast(t *testing.T) {
	site := newSite(t)
	p, mend := site.Player(t), takeDatabaseAway(site)
	winDaily(p, "/daily", 0)
	equal(t, "with one waiting", p.Get("/").Alert(), "")
	for played := 1; played < 60; played++ {
		if played == 10 {
			equal(t, "the next game", p.HTMX().Post("/new").Alert(), english().Record.FillingUp)
		}
		playSolo(p, "280", "280")
	}
	mend()
	page := p.Post("/stats/save").Follow()
	equal(t, "all were kept", page.Data("games") == "60", false)
	equal(t, "streak and warning", page.Data("streak")+page.Alert(), "1")
}
