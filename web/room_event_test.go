package web_test

import (
	"testing"
)

func TestAnEventCountsDownOnEveryScreenAndEndsWithAChampion(t *testing.T) {
	site := newSite(t)
	path, p := gatherClass(t, site, 3)
	hostARound(site, path, p) // a warm-up, which the event does not count
	left := func(when, want string) {
		t.Helper()
		for _, page := range []string{"", "/screen", "/details"} {
			equal(t, when+" on "+page, p[3].Get(path+page).Data("rounds-left"), want)
		}
	}
	p[0].Post(path+"/settings", "rounds", "2").Want(303)
	left("before it", "2")
	for _, after := range []string{"1", "0"} {
		p[0].Post(path + "/start").Want(303)
		site.Restart()
		hitAfter(p[3], path, 0)
		hitAfter(p[2], path, 1)
		hitAfter(p[1], path, 2)
		left("after a round", after)
	}
	screen, phone := p[0].Get(path+"/screen"), p[1].Get(path)
	equal(t, "the champion", screen.Text("[data-champion] bdi")+"; "+phone.Text(".result h2"), "P3; Champion: P3")
	equal(t, "the phone's standings", racers(phone), "P3 P2 P1")
	lacks(t, "the projector, of the last", screen.Text(".screen-result"), "P1")
	contains(t, "what is shared", phone.Text(".share textarea"), "P2 · 4")
	equal(t, "where it leads", racers(site.Player(t).Open(phone.Data("share"))), "P3 P2 P1")
	equal(t, "the report", cellsOf(p[0].Get(path+"/report"), "#totals tbody tr"), "P1 1 1 3 | P2 1 1 2 | P3 1 0 0 | P3 2 2 6 | P2 2 2 4 | P1 2 2 2")

	equal(t, "the host's button", screen.Text(".screen-dock .wide .primary"), english().Class.NewEvent)
	hostARound(site, path, p)
	left("in the next event", "1")
	equal(t, "its scores", cellsOf(p[0].Get(path+"/screen"), ".line-score tbody tr"), "P1 3 3 | P2 2 2")
}

func TestAnEventCanBeCutShortOrCalledOff(t *testing.T) {
	site := newSite(t)
	for rounds, champions := range map[string]int{"1": 1, "0": 0, "3": 0} {
		path, p := gatherClass(t, site, 3, "rounds", "5")
		hostARound(site, path, p)
		hostARound(site, path, p)
		screen := p[0].Get(path+"/screen").Submit("form.setup", "rounds", rounds).Want(200)
		equal(t, rounds+": champions", screen.Find("[data-champion]").Length(), champions)
		equal(t, rounds+": the leader's points", screen.Data("points"), "6")
	}
}

func TestAnEventsLengthIsChecked(t *testing.T) {
	path, p := gatherClass(t, newSite(t), 2, "rounds", "20")
	for _, rounds := range []string{"21", "-1", "two"} {
		equal(t, rounds, p[0].Post(path+"/settings", "rounds", rounds).Want(422).Alert(), english().Class.BadRounds(20))
	}
}
