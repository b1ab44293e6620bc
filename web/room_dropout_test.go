package web_test

import (
	"testing"
	"time"

	"numberbaseball/web/internal/live"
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
	equal(t, "the winner's", p[2].Get(path).Text(".result h2")+states(path, p[2]), "Out of the park! #1 this round!won")
	equal(t, "the projector", p[0].Get(path+"/screen").Text(".racers li:first-child .place, .racers li:first-child bdi"), "#1P2")
	equal(t, "the record", figures(p[2].Get("/stats"), "Race"), "1 won, 0 drawn, 0 lost")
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
