package web_test

import (
	"crypto/rand"
	"os"
	"strings"
	"testing"
	"time"

	"numberbaseball/web/internal/store/storetest"
	"numberbaseball/web/internal/tests/webtest"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/signin"
)

// issueCard gives a pupil a card, in place of any that they had, and returns its page.
func issueCard(t *testing.T, site *webtest.Site, pupil byte) string {
	key := signin.Key(site.Keys().Daily)
	card := must(key.NewCard(record.PlayerID{pupil}, rand.Reader))
	storetest.Exec(t, site.Database(), `DELETE FROM ways_in WHERE player = $1; INSERT INTO ways_in (player, hash, way, serial, created) VALUES ($1, $2, $3, $4, $5)`,
		card.Player[:], card.Hash, signin.ByCard, card.Serial, site.Now().UnixMilli())
	code, _ := key.CodeOf(card)
	return "/signin/" + string(code)
}

func holdsCard(p *webtest.Player) bool { return p.Get("/").Want(200).Has("header [data-card-holder]") }

func TestTwoCardsShareATabletAndTakeNothingFromEachOther(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		ann, bo, tablet := issueCard(t, site, 1), issueCard(t, site, 2), site.Player(t)
		equal(t, "signed in", tablet.Get(ann).Submit("main form").Has("[data-card-holder]"), true)
		playSolo(tablet, "280", "280")
		makeRoom(tablet, "race", "name", "Forget-me")
		beginDaily(tablet, "/daily")

		tablet.Post(bo, "merge", "true").Want(303)
		equal(t, "the next pupil's", games(tablet)+tablet.Get("/daily").History(), "0")
		lacks(t, "the lobby", tablet.Get("/rooms").Body, "Forget-me")
		tablet.Get("/").Click("[data-card-holder]").Submit("main form").Want(200)
		equal(t, "after leaving", holdsCard(tablet), false)

		home := site.Player(t)
		home.Post(ann).Want(303)
		equal(t, "on another device", games(home), "1")
		site.Stop()
		lacks(t, "the database", string(must(os.ReadFile(site.Database()))), strings.TrimPrefix(ann, "/signin/"))
	})
}

func TestACardCoversARecordWithNoWayBackAndSignsAnyOtherOut(t *testing.T) {
	site := newSite(t)
	card, parent, teacher := issueCard(t, site, 1), veteran(t, site, 2), veteran(t, site, 3)
	recoveryLink(teacher)
	for _, c := range []struct {
		browser     *webtest.Player
		told, after string
	}{{parent, english().SignIn.CardCovers, "2"}, {teacher, english().SignIn.CardSignsOut, "0"}} {
		offer := c.browser.Get(card)
		contains(t, "the offer", offer.Text("main"), c.told)
		offer.Submit("main form")
		equal(t, "the card's games", games(c.browser), "0")
		c.browser.Post("/signout").Want(303)
		equal(t, "afterwards", games(c.browser), c.after)
	}
}

func TestACardLapsesWhenIdleOrClosedOnUnlessItStays(t *testing.T) {
	site := newSite(t)
	card, tablet, closed, own := issueCard(t, site, 1), site.Player(t), site.Player(t), site.Player(t)
	tablet.Post(card)
	own.Post(card, "stay", "true")
	for _, cookie := range closed.Post(card).Cookies {
		if cookie.MaxAge == 0 {
			closed.DropCookies(cookie.Name)
		}
	}
	equal(t, "after closing", closed.Get("/").Alert(), english().SignIn.CardEnded)
	equal(t, "and later", holdsCard(closed), false)

	playSolo(tablet, "280")
	for _, guess := range []string{"134", "567"} {
		site.Advance(59 * time.Minute)
		tablet.HTMX().Post("/guess", "guess", guess).Want(200)
	}
	site.Advance(59 * time.Minute)
	tablet.Get("/manifest.webmanifest").Want(200)
	site.Advance(time.Minute)
	equal(t, "a late guess", tablet.Post("/guess", "guess", "280").Follow().Alert(), english().SignIn.CardEnded)
	equal(t, "what is left", games(tablet)+tablet.Get("/").History(), "0")

	site.Advance(30 * day)
	own.DropCookies("nb_awake")
	equal(t, "on one's own device", holdsCard(own), true)
}

func TestReplacingACardSignsOutItsHolderWhoCouldKeepNoOtherWayIn(t *testing.T) {
	site := newSite(t)
	lost, finder, pupil := issueCard(t, site, 1), site.Player(t), site.Player(t)
	finder.Post(lost, "stay", "true")
	playSolo(finder, "280", "280")
	for _, path := range []string{"/stats/code", "/stats/recovery", "/stats/erase"} {
		equal(t, path, finder.Post(path).Want(422).Alert(), english().SignIn.CardPlayer)
	}
	other := veteran(t, site, 2)
	finder.Post(finder.PathOf(recoveryLink(other)), "merge", "true").Want(303)
	equal(t, "a link takes nothing of the card's", games(finder), "2")

	finder.Post(lost, "stay", "true")
	pupil.Post(issueCard(t, site, 1)).Want(303)
	page := finder.Get("/stats")
	equal(t, "the finder", page.Alert()+page.Data("games"), english().SignIn.CardReplaced+"0")
	equal(t, "the lost card", finder.Post(lost).Want(404).Alert(), english().SignIn.WrongCard)
	equal(t, "the pupil", games(pupil), "1")
}
