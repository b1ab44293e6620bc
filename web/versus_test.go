package web_test

import (
	"testing"

	"numberbaseball/web/internal/store/storetest"
	"numberbaseball/web/internal/tests/webtest"
)

func TestOnePageStartsEachMatchAtBothItsAddresses(t *testing.T) {
	site := newSite(t)
	for _, path := range []string{"/versus", "/rooms"} {
		p := site.Player(t)
		page := p.Get(path).Want(200)
		equal(t, "its tab", page.Attr(".tabs [aria-current]", "href"), "/versus")
		duel := page.Submit(`[value=duel]`).Want(200)
		equal(t, "a duel", duel.State(), "waiting")
		equal(t, "by its code", page.Submit("[name=code]", "code", duel.Data("room")).Path, duel.Path)
		equal(t, "by its pasted link", page.Submit("[name=code]", "code", duel.Data("share")).Path, duel.Path)
		pair := page.Submit(`[formaction="/pair"]`, "length", "4").Want(200)
		equal(t, "one phone, under the chosen rules", pair.Find(".slots span").Length(), 4)
		equal(t, "a challenge", page.Click(`main a[href="/challenges"]`).Has("[name=secret]"), true)
		equal(t, "the computer's tab", page.Click(`main a[href="/computer"]`).Attr(".tabs [aria-current]", "href"), "/versus")
		equal(t, "a rival", page.Submit(`[formaction="/queue"]`).Path, "/queue")
		p.Post("/queue/leave")
	}
}

func TestVersusBeginsWithTheRoomThatWaitsForMe(t *testing.T) {
	site := newSite(t)
	ann, bo := site.Player(t), site.Player(t)
	duel := makeRoom(ann, "duel")
	bo.Post(duel+"/join", "name", "Bo").Want(303)
	ann.Post(duel+"/secret", "secret", "280").Want(303)
	bo.Post(duel+"/secret", "secret", "567").Want(303)
	makeRoom(ann, "race")
	makeRoom(bo, "race")
	const first = ".links li:first-child .due"
	equal(t, "whose turn it is", ann.Get("/versus").Text(first+" small")+bo.Get("/versus").Text(first+" small"), english().Match.YourTurn)
}

func TestANameTypedForARoomIsOfferedAgainButNotMadePublic(t *testing.T) {
	p := newSite(t).Player(t)
	makeRoom(p, "race")
	page := p.Get("/versus")
	equal(t, "for another room", page.Attr("#name", "value"), "Ann")
	page.Submit(`[formaction="/queue"]`).Want(200)
	lacks(t, "the public name", p.Get("/ladder").Attr("#name", "value"), "Ann")
	page.Submit(`[formaction="/queue"]`, "name", "Ace").Want(200)
	equal(t, "one typed for the queue", p.Get("/ladder").Attr("#name", "value"), "Ace")
}

func TestTheLadderAndANewcomersRatingWaitForSomeoneToRank(t *testing.T) {
	withRivals(t, func(t *testing.T, site *webtest.Site, ann, bo *webtest.Player) {
		const ladder, shown = "main a[href$='/ladder']", ".match-rating:not([hidden])"
		newcomer := site.Player(t)
		for _, path := range []string{"/versus", "/ladder"} {
			page := newcomer.Get(path)
			equal(t, path+" for programs", page.Data("rating"), "1500")
			equal(t, path+" for people", page.Has(shown) || page.Has(ladder), false)
		}
		sweep(quickMatch(t, ann, bo), ann, bo)
		equal(t, "after a series", ann.Get("/versus").Has(ladder) && ann.Get("/versus").Has(shown), true)
		equal(t, "with nobody listed", newcomer.Get("/versus").Has(ladder), false)
		storetest.Exec(t, site.Database(), `UPDATE ratings SET deviation = 60`)
		ann.Post("/ladder").Want(303)
		equal(t, "with someone listed", newcomer.Get("/versus").Has(ladder), true)
	})
}
