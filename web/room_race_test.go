package web_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"numberbaseball/engine"
	"numberbaseball/web/internal/tests/webtest"
	"numberbaseball/web/model/room"
)

// gatherRace makes a race whose host is Ann, and has the others join it as P1, P2 and so on.
func gatherRace(t *testing.T, site *webtest.Site, size int, fields ...string) (path string, players []*webtest.Player) {
	players = []*webtest.Player{site.Player(t)}
	path = makeRoom(players[0], "race", fields...)
	for i := 1; i < size; i++ {
		players = append(players, site.Player(t))
		players[i].Post(path+"/join", "name", "P"+strconv.Itoa(i)).Want(303)
	}
	return path, players
}

// raceSecret reads the round's secret from the database.
func raceSecret(site *webtest.Site, path string) engine.Code {
	var state []byte
	must(0, site.SQL().QueryRow(`SELECT state FROM rooms WHERE code = $1`, strings.TrimPrefix(path, "/rooms/")).Scan(&state))
	return must(room.FromBytes(state)).Match().Game(0).Secret()
}

// hitAfter makes some misses and then the hit.
func hitAfter(p *webtest.Player, path string, missed int) {
	secret := raceSecret(p.Site, path)
	for _, guess := range append(misses(engine.Rules{}, missed, secret), secret.String()) {
		p.Post(path+"/guess", "guess", guess).Want(303)
	}
}

func racers(page *webtest.Reply) string {
	var names []string
	for _, name := range page.Find(".racers bdi").EachIter() {
		names = append(names, name.Text())
	}
	return strings.Join(names, " ")
}

func TestARaceRanksByAttemptsThenTimeAndAddsUpOverRounds(t *testing.T) {
	site := newSite(t)
	path, p := gatherRace(t, site, 3)
	equal(t, "before the start", p[1].Post(path+"/guess", "guess", "134").Want(422).State(), "waiting")
	p[0].Get(path).Submit("form[action$='/start']").Want(200)
	late := site.Player(t)
	contains(t, "a latecomer", late.Get(path).Submit("#join", "name", "Late").Text("#dock"), "next round")
	equal(t, "a latecomer's guess", late.Post(path+"/guess", "guess", "134").Want(422).Alert(), english().Room.NotSeated)
	for _, each := range [][2]int{{0, 3}, {2, 1}, {1, 1}} {
		site.Advance(time.Second)
		hitAfter(p[each[0]], path, each[1])
	}
	first := p[2].Get(path)
	equal(t, "the first round", states(path, p...), "lost lost won")
	contains(t, "its standings", racers(first), "P2 P1 Ann")
	equal(t, "the review", len(reviewRows(first.Click("#dock a[href*='/review/']"))), 2)

	next := p[0].Get(path)
	next.Submit("form[action$='/start']")
	secret := raceSecret(site, path)
	next.Submit("form[action$='/start']").Want(200)
	equal(t, "a doubled start", raceSecret(site, path), secret)
	hitAfter(p[1], path, 0)
	hitAfter(late, path, 1)
	p[2].Post(path + "/resign").Want(303)
	p[0].Post(path + "/resign").Want(303)
	equal(t, "the leader over both", strings.Fields(racers(late.Get(path)))[0], "P1")
	equal(t, "the record", figures(p[1].Get("/stats"), "Race")+" "+games(late), "1 won, 0 drawn, 1 lost 1")
}

func TestOnlyTheHostStartsLocksRemovesAndEnds(t *testing.T) {
	site := newSite(t)
	alone := site.Player(t)
	equal(t, "a race of one", alone.Post(makeRoom(alone, "race")+"/start").Want(422).Alert(), english().Room.TooFew)
	path, p := gatherRace(t, site, 4)
	refused := func(move string) {
		equal(t, move, p[1].Post(path+move, "member", "3").Want(422).Alert(), english().Room.NotHost)
		alone.Post(path+move, "member", "3").Want(422)
	}
	refused("/start")
	details := p[0].Get(path + "/details").Submit("form[action$='/play'] button").Submit("form[action$='/lock'] button")
	equal(t, "a locked room", alone.Post(path+"/join").Want(422).Alert(), english().Room.Locked)

	screen := details.Click("a[href$='/screen']")
	equal(t, "the projector's QR code", screen.Has("img.qr"), true)
	screen = screen.Submit("form[action*='/start']")
	equal(t, "a host who stays out", screen.Path+" "+racers(screen), path+"/screen P1 P2 P3")
	for _, move := range []string{"/lock", "/remove", "/end"} {
		refused(move)
	}
	details.Submit("li:contains('P3') form").Submit("form[action$='/lock'] button")
	equal(t, "removed", p[3].Post(path+"/join").Want(422).Alert(), english().Room.Removed)
	p[3].Post(path+"/guess", "guess", "134").Want(422)
	alone.Post(path + "/join").Want(303)

	hitAfter(p[2], path, 0)
	equal(t, "ended", screen.Submit("form[action*='/end']").Data("secret"), raceSecret(site, path).String())
	equal(t, "those who hit keep their rank", states(path, p[1], p[2]), "lost won")
}

func TestAnotherPlayerTakesOverFromAHostWhoIsGone(t *testing.T) {
	site := newSite(t)
	path, p := gatherRace(t, site, 3)
	stream := p[0].Listen(path + "/events")
	site.Advance(room.HostPatience)
	equal(t, "while the host's page is open", p[1].Post(path+"/claim").Want(422).Alert(), english().Room.HostPresent)
	stream.Close()
	site.Advance(room.HostPatience)
	p[1].Get(path).Submit("form[action$='/claim']").Want(200)
	p[0].Post(path + "/start").Want(422)
	p[1].Get(path + "/details").Submit("form[action$='/leave']").Want(200)
	equal(t, "after the host leaves", p[0].Post(path+"/start").Follow().State(), "playing")
}

func TestAClassOfFortyRacesAtOnce(t *testing.T) {
	site := newSite(t)
	path, players := gatherRace(t, site, 40)
	equal(t, "one more", site.Player(t).Post(path+"/join").Want(422).Alert(), english().Room.Full)
	stream := players[0].Listen(path + "/events")
	players[0].Post(path + "/start").Want(303)
	secret := raceSecret(site, path)
	for seen, guess := range append(misses(engine.Rules{}, 1, secret), secret.String()) {
		var doubled []*http.Request
		for _, p := range append(players, players...) {
			doubled = append(doubled, p.Request(http.MethodPost, path+"/guess", "guess="+guess+"&seen="+strconv.Itoa(seen)))
		}
		equal(t, "accepted", together(t, site, doubled...)[303], 80)
	}
	equal(t, "who got it in two", stream.Shows("[data-secret]").Find(".racers li:contains('in 2')").Length(), 40)
	equal(t, "games", games(players[39]), "1")
}

func TestAReaderWhoNeverReadsHoldsUpNobody(t *testing.T) {
	site := newSite(t)
	path, p := gatherRace(t, site, 2)
	stalled := &stalledWriter{ResponseWriter: httptest.NewRecorder(), writing: make(chan struct{}, 1), until: t.Context().Done()}
	var serving sync.WaitGroup
	t.Cleanup(serving.Wait)
	serving.Go(func() {
		site.ServeHTTP(stalled, p[0].Request(http.MethodGet, path+"/events", "").WithContext(t.Context()))
	})
	<-stalled.writing

	stream := p[1].Listen(path + "/events")
	p[0].Post(path + "/start").Want(303)
	hitAfter(p[0], path, 30)
	stream.Shows("[data-attempts='31']")
}

type stalledWriter struct {
	http.ResponseWriter

	writing chan struct{}
	until   <-chan struct{}
}

func (w *stalledWriter) Write([]byte) (int, error) {
	w.writing <- struct{}{}
	<-w.until
	return 0, io.ErrClosedPipe
}
