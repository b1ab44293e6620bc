package web_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"numberbaseball/engine"
	"numberbaseball/web"
	"numberbaseball/web/internal/live"
	"numberbaseball/web/internal/store/storetest"
	"numberbaseball/web/internal/tests/webtest"
	"numberbaseball/web/model/room"
)

func TestARivalWhoGoesIsReportedAndLosesEvenInTheLastAtBat(t *testing.T) {
	withTimers(t, func(t *testing.T, site *webtest.Site) {
		ann, bo := site.Player(t), site.Player(t)
		path := startDuel(ann, bo, "280", "743")
		anns, bos := ann.Listen(path+"/events"), bo.Listen(path+"/events")
		ann.Post(path+"/guess", "guess", "743").Want(303)
		pass(site, room.RivalPatience)
		equal(t, "while he thinks", ann.Post(path+"/claim").Want(422).Alert(), english().Room.RivalPresent)

		bos.Close()
		pass(site, live.AwayAfter)
		equal(t, "the news", anns.Shows("[data-away]").Text("[data-away]"), "Bo has gone offline.")
		bo.Get(path)
		anns.Until(func(event webtest.Event) bool { return !event.Has("[data-away]") })

		pass(site, room.RivalPatience-time.Second)
		ann.Post(path + "/claim").Want(422)
		pass(site, time.Second)
		offer := anns.Shows("form[action$='/claim']")
		for range 2 {
			contains(t, "the end", offer.Submit("form[action$='/claim']").Want(200).Text("#dock"), "Bo left and did not come back")
		}
		equal(t, "both sides", states(path, ann, bo), "won lost")
		equal(t, "his record", figures(bo.Get("/stats"), "Duel"), "0 won, 0 drawn, 1 lost")
	})
}

func TestADuelThatIsCalledOffIsInNobodysRecord(t *testing.T) {
	site := newSite(t)
	ann, bo := site.Player(t), site.Player(t)
	path := startDuel(ann, bo, "280", "743")
	site.Advance(room.RivalPatience)
	offer := bo.Get(path)
	for range 2 {
		equal(t, "the page", offer.Submit("input[value=off]").Want(200).Text("#news"), english().Room.CalledOff)
	}
	equal(t, "games", games(ann)+games(bo), "00")
	equal(t, "she can come back", ann.Get(path).Submit("#join").Has(secretField), true)
}

func TestADuelsClockIsStatedAndStartsOnceBothHaveSeenTheBoard(t *testing.T) {
	withTimers(t, func(t *testing.T, site *webtest.Site) {
		ann, bo := site.Player(t), site.Player(t)
		path := makeRoom(ann, "duel", "clock", "30")
		contains(t, "the invitation", ann.Post(path+"/secret", "secret", "280").Follow().Text(".share textarea"), "30 s a turn")
		ann.Listen(path + "/events?live=1") // behind the chat app
		contains(t, "its page", bo.Get(path).Text("#dock"), "30 s a turn")
		contains(t, "the friend", bo.Get(path).Submit("#join").Submit(secretField, "secret", "743").Text("#news"), english().Room.ClockHeld)
		pass(site, time.Minute)
		equal(t, "her first look", ann.Get(path).Text("[role=timer]"), "0:30")
		pass(site, 29*time.Second)
		equal(t, "just within", states(path, ann), "playing")
		pass(site, time.Second)
		equal(t, "just after", states(path, ann), "lost")
	})
}

func TestTheBestRemainingRacerWinsEverywhere(t *testing.T) {
	site := newSite(t)
	path, p := gatherRace(t, site, 4)
	p[0].Post(path + "/start")
	hitAfter(p[1], path, 0)
	hitAfter(p[2], path, 1)
	p[3].Post(path + "/resign")
	p[0].Post(path+"/remove", "member", "2").Want(303)
	equal(t, "during the round", p[0].Get(path).Text(".racers .place"), "#1")
	end := p[0].Post(path + "/end").Follow()
	equal(t, "the host's headline", end.Text(".result h2"), "P2 wins!")
	contains(t, "one who resigned", end.Text(".racers li:contains('P3')"), "Resigned")
	equal(t, "the winner's", p[2].Get(path).Text(".result h2")+states(path, p[2]), "You finished #1!won")
	equal(t, "the projector", p[0].Get(path+"/screen").Text(".racers li:first-child .place, .racers li:first-child bdi"), "#1P2")
	equal(t, "the record", figures(p[2].Get("/stats"), "Race"), "1 won, 0 drawn, 0 lost")
}

func TestWhoeverCannotJoinIsToldWhyInEveryPhaseOnEveryPage(t *testing.T) {
	site, says := newSite(t), english().Room
	path, p := gatherRace(t, site, 3)
	p[0].Post(path+"/remove", "member", "3")
	stranger := site.Player(t)
	for _, move := range []string{"/lock", "/start", "/end"} {
		p[0].Post(path + move).Want(303)
		for _, page := range []string{"", "/details", "/screen"} {
			contains(t, move+page, stranger.Get(path+page).Text("main"), says.Locked)
			contains(t, move+page, p[2].Get(path+page).Text("main"), says.Removed)
		}
	}
	duel := startDuel(p[0], p[1], "280", "743")
	p[0].Post(duel + "/resign")
	contains(t, "a finished duel", stranger.Get(duel).Text("#dock"), says.Full)
}

func TestTheDetailsAreLiveAndKeepTheirHostPresent(t *testing.T) {
	site := newSite(t)
	path, p := gatherRace(t, site, 2)
	stream := p[0].Listen(p[0].Get(path+"/details").Attr("#stream", "hx-sse:connect"))
	site.Advance(room.HostPatience)
	equal(t, "a pupil's claim", p[1].Post(path+"/claim").Want(422).Alert(), english().Room.HostPresent)
	site.Player(t).Post(path+"/join", "name", "Late")
	stream.Shows(".members :contains('Late')")
}

func TestADrawSaysWhy(t *testing.T) {
	site := newSite(t)
	ann, bo := site.Player(t), site.Player(t)
	path := startDuel(ann, bo, "987", "986", "innings", "9")
	for _, guess := range misses(engine.Rules{}, 9) {
		ann.Post(path+"/guess", "guess", guess).Want(303)
		bo.Post(path+"/guess", "guess", guess).Want(303)
	}
	contains(t, "the end", ann.Get(path).Text(".result"), "Neither side hit in 9 innings.")
}

func TestARefusalNamesItsCauseAndLeavesAnAddressThatOpens(t *testing.T) {
	site := newSite(t)
	p, path := site.Player(t), makeRoom(site.Player(t), "duel")
	equal(t, "look-alikes", p.Get("/rooms?code=O0O0O0").Alert(), english().Room.LookAlike)
	refused := p.Get(path).Submit("#join", "name", strings.Repeat("a", 17)).Want(422)
	equal(t, "its address", p.Get(refused.Path).Follow().Want(200).Path, path)
}

func TestAFormSentTwiceMakesOneRoom(t *testing.T) {
	site := newSite(t)
	ann := site.Player(t)
	lobby := ann.Get("/rooms")
	const duel = "button[value=duel]"
	equal(t, "at once", together(t, site, lobby.Form(duel), lobby.Form(duel))[http.StatusSeeOther], 2)
	first := lobby.Submit(duel).Path
	equal(t, "rooms", ann.Get("/rooms").Find(".links a").Length(), 1)
	equal(t, "another choice", lobby.Submit("button[value=race]").Path == first, false)
	equal(t, "another form", ann.Get("/rooms").Submit(duel).Path == first, false)
}

func TestOnlyAnInvitationThatPointsAtLoopbackCarriesAWarning(t *testing.T) {
	t.Parallel()
	for origin, warned := range map[string]bool{
		"http://localhost:8080": true, "http://127.0.0.1:8080": true, "http://[::1]:8080": true, "http://192.168.0.7:8080": false,
	} {
		ann := webtest.New(t, web.Config{BaseURL: origin}).Player(t)
		path := makeRoom(ann, "race")
		for _, page := range []string{"", "/details", "/screen"} {
			equal(t, origin+page, ann.Get(path+page).Has("[data-loopback]"), warned)
		}
	}
}

func TestARoomThatCannotBeSavedHoldsUpNoOtherClock(t *testing.T) {
	withTimers(t, func(t *testing.T, site *webtest.Site) {
		ann, bo := site.Player(t), site.Player(t)
		stuck, sound := startDuel(ann, bo, "280", "743", "clock", "30"), startDuel(ann, bo, "280", "743", "clock", "30")
		storetest.Exec(t, site.Database(), `CREATE TRIGGER refuse BEFORE UPDATE ON rooms
			WHEN old.code = '`+strings.TrimPrefix(stuck, "/rooms/")+`' BEGIN SELECT raise(ABORT, 'no'); END`)
		site.Advance(time.Second)
		site.Restart()
		pass(site, time.Second)
		pass(site, 30*time.Second)
		equal(t, "the other room", states(sound, ann), "lost")
	})
}

func TestAMoveThatFailsGivesTimeBackOnlyToItsOwnRoom(t *testing.T) {
	site := newSite(t)
	ann, bo := site.Player(t), site.Player(t)
	failed, other := startDuel(ann, bo, "280", "743", "clock", "60"), startDuel(ann, bo, "280", "743", "clock", "60")
	site.Advance(20 * time.Second)
	unlock := storetest.Lock(t, site.Database())
	ann.Post(failed+"/guess", "guess", "125").Want(503)
	unlock()
	equal(t, "its own clock", ann.Post(failed+"/join", "name", "Ann").Follow().Text("[role=timer]"), "1:00")
	equal(t, "the other's", ann.Post(other+"/join", "name", "Ann").Follow().Text("[role=timer]"), "0:40")
}
