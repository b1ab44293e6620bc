package web_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"numberbaseball/web"
	"numberbaseball/web/internal/tests/webtest"
)

func TestTheSitesNameNoticeAndContactShowEverywhereAsText(t *testing.T) {
	const name, notice, contact = `<b>"3반"</b> & 야구 %s`, `<script>alert(1)</script> 금요일`, `javascript:x"><img src=x>`
	site := webtest.New(t, web.Config{SiteName: name, Notice: " " + notice + "\n", Contact: contact})
	for _, language := range []string{"en", "ko"} {
		p := site.Player(t).With("Accept-Language", language)
		for _, path := range []string{"/", "/help", "/nowhere", makeRoom(p, "race")} {
			page := p.Get(path)
			equal(t, path+" name", page.Text(".brand"), name)
			contains(t, path+" title", page.Text("head title"), name)
			equal(t, path+" preview's title ends with it", strings.HasSuffix(previewed(page, "title"), name), true)
			contains(t, path+" preview", page.Attr("meta[property='og:description']", "content"), notice+" · "+contact)
			equal(t, path+" notice", page.Text(".site-notice"), notice)
			equal(t, path+" contact", page.Text(".menu .site-contact bdi"), contact)
			equal(t, path+" markup", page.Has(".brand b, body script, img[src=x], [href^=javascript]"), false)
		}
		var manifest struct{ Name, Description string }
		must(0, json.Unmarshal([]byte(p.Get("/manifest.webmanifest").Body), &manifest))
		equal(t, "the manifest", manifest.Name+"|"+manifest.Description, name+"|"+notice+" · "+contact)
	}
	lacks(t, "a site with no name", newSite(t).Player(t).Get("/").Body, "branding")
}

func TestAClubsInvitationNamesTheSiteAsItsAdminHas(t *testing.T) {
	path, p := gatherClub(t, webtest.New(t, web.Config{SiteName: "Room 3"}), "friends", "Annika")
	contains(t, "the invitation", p[0].Get(path).Text(".club-invitation textarea"), "Room 3 · Join “Lunch”")
}

func TestTheHostsTextsHaveStatedLengths(t *testing.T) {
	long := func(n int) string { return strings.Repeat("뷁", n) }
	webtest.New(t, web.Config{SiteName: long(40), Notice: long(200), Contact: long(100)})
	for want, config := range map[string]web.Config{
		"at most 40":  {SiteName: long(41)},
		"at most 200": {Notice: long(201)},
		"at most 100": {Contact: "a" + strings.Repeat("\u0301", 5000)},
		"--notice":    {Notice: "a\x1b[31m"},
		"--site-name": {SiteName: "\xff"},
	} {
		config.DataDir = t.TempDir()
		_, err := web.New(t.Context(), config)
		if !errors.Is(err, web.ErrSetting) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a bad setting that says %q", err, want)
		}
	}
}

func TestShareTextsAndWorksheetsBearTheSitesName(t *testing.T) {
	site := webtest.New(t, web.Config{SiteName: "Dugout"})
	for _, language := range []string{"en", "ko"} {
		p := site.Player(t).With("Accept-Language", language)
		for what, text := range map[string]string{
			"a puzzle":    solvePuzzle(p.Get("/puzzles")).Text(".share textarea"),
			"a run":       p.Get("/puzzles/run").Submit(startRun).Submit("#quit form button").Text(".share textarea"),
			"a room":      p.Get(makeRoom(p, "duel")).Text(".share textarea"),
			"a challenge": p.Get(sendChallenge(p, "280")).Text(".share textarea"),
			"a worksheet": p.Get("/puzzles/sheet?count=1").Follow().Text("main h2"),
		} {
			contains(t, what, text, "Dugout")
			lacks(t, what, text, "숫자 야구")
		}
	}
}

func TestTheManifestIsInTheChosenLanguageWithoutCookies(t *testing.T) {
	site := newSite(t)
	link := site.Player(t).Post("/settings", "lang", "ko").Follow().Attr("link[rel=manifest]", "href")
	contains(t, "the manifest", site.Player(t).Open(link).Body, `"name":"숫자 야구","lang":"ko"`)
}
