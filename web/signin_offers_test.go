package web_test

import (
	"net/url"
	"strings"
	"testing"

	"numberbaseball/web/internal/tests/webtest"
)

const wayBack = "[data-way-back]"

func TestAStreakOfThreeIsOfferedAWayBackOnce(t *testing.T) {
	site := newSite(t)
	p, linked := site.Player(t), site.Player(t)
	recoveryLink(linked)
	for days := 1; days <= 4; days++ {
		result := winDaily(p, "/daily", 0)
		equal(t, "offered", result.Has(wayBack), days == 3)
		equal(t, "offered again", p.Get("/stats").Has(wayBack), false)
		equal(t, "offered in spite of a link", winDaily(linked, "/daily", 0).Has(wayBack), false)
		site.Advance(day)
	}
	p.DropCookies("nb_offered")
	equal(t, "taken up", p.Get("/stats").Submit(wayBack).Has("[data-link]"), true)
}

// hostLesson plays one round of a race, and returns the path of its report.
func hostLesson(t *testing.T, host *webtest.Player) string {
	room := makeRoom(host, "race")
	pupil := host.Site.Player(t)
	pupil.Post(room+"/join", "name", "Minjun").Want(303)
	host.Post(room + "/start").Want(303)
	pupil.Post(room+"/guess", "guess", "123")
	host.Post(room + "/end").Want(303)
	return room + "/report"
}

func TestAClassReportAndAClubAreOfferedAWayBackOnce(t *testing.T) {
	site := newSite(t)
	teacher, friend := site.Player(t), site.Player(t)
	club := friend.Post("/clubs", "title", "Lunch", "kind", "friends", "name", "Bo").Want(303).Header.Get("Location")
	for p, page := range map[*webtest.Player]string{teacher: hostLesson(t, teacher), friend: club} {
		equal(t, page, p.Get(page).Want(200).Has(wayBack), true)
		equal(t, page+" again", p.Get(page).Has(wayBack) || p.Get("/stats").Has(wayBack), false)
	}
}

func TestANewcomerWhoHasPlayedBeforeComesBackToTheInvitation(t *testing.T) {
	site := newSite(t)
	phone, friend := veteran(t, site, 1), site.Player(t)
	club := friend.Post("/clubs", "title", "Lunch", "kind", "friends", "name", "Bo").Want(303).Header.Get("Location")
	for _, page := range []string{makeRoom(friend, "race"), sendChallenge(friend, "028"), club, "/versus", "/challenges", "/clubs"} {
		p := site.Player(t)
		back := p.Get(page).Click("a[href^='/signin']").Submit("main form", "code", signInCode(phone)).Submit("main form")
		equal(t, "back, with the record", back.Path+" "+games(p), page+" 1")
	}
}

func TestAChatAppsBrowserOffersToCarryThePlayerOut(t *testing.T) {
	site := newSite(t)
	const exit = "form[action='/stats/code']"
	inApp, outside := site.Player(t).With("User-Agent", "Mozilla/5.0 (iPhone) Mobile/15E148 KAKAOTALK 10.4.5"), site.Player(t)
	room := makeRoom(site.Player(t), "race")
	equal(t, "in an ordinary browser", outside.Get(room).Has(exit), false)
	inApp.Post(room+"/join", "name", "Bo").Want(303)
	way := must(url.Parse(inApp.Get(room).Submit(exit).Attr("a[href^='kakaotalk:']", "href")))
	page := outside.Open(way.Query().Get("url")).Submit("main form")
	equal(t, "seated", page.Path == room && !page.Has("#join"), true)

	code := site.Player(t).With("User-Agent", "Mozilla/5.0 Safari Line/13.1.0").Get("/help").Submit(exit).Want(200)
	equal(t, "another app's way", strings.Contains(code.Text("textarea"), "/signin/") && !code.Has("a[href^='kakaotalk:']"), true)
}
