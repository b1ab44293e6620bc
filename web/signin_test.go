package web_test

import (
	"fmt"
	"image/png"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/width"

	"numberbaseball/web/internal/tests/webtest"
)

func signInCode(p *webtest.Player) string {
	return p.Get("/stats").Submit("form[action$='/stats/code']").Want(200).Data("signin-code")
}

// veteran is a player with so many finished games.
func veteran(t *testing.T, site *webtest.Site, finished int) *webtest.Player {
	p := site.Player(t)
	for range finished {
		playSolo(p, "280", "280")
	}
	return p
}

func TestACodeCarriesAPlayerOnceAndOnlyByAPost(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		phone, laptop, late := veteran(t, site, 2), site.Player(t), site.Player(t)
		code := signInCode(phone)
		equal(t, "length", len(code), 8)
		must(png.Decode(strings.NewReader(phone.Open(phone.Get("/signin/"+code).Attr("img.qr", "src")).Want(200).Body)))
		phone.Post("/signin/" + code).Want(303)
		late.Get("/signin/" + code).Want(200)
		equal(t, "after a preview", games(late), "0")

		offer := laptop.Get("/signin").Submit("main form", "code", code).Want(200)
		lacks(t, "the preview", must(offer.Find("head").Html()), code)
		laptop.Lose(offer.Form("main form")).Want(303)
		for range 2 {
			equal(t, "after a lost reply and a second tap", offer.Submit("main form").Data("games"), "2")
		}
		equal(t, "spent", late.Post("/signin/"+code).Want(404).Alert(), english().SignIn.Spent)
		equal(t, "on its owner's page", phone.Get("/signin/"+code).Want(404).Alert(), english().SignIn.Spent)

		phone.Post("/stats/erase").Want(303)
		equal(t, "an erasure reaches it", laptop.Get("/stats").Alert(), english().Record.ErasedElsewhere)
	})
}

func TestACodeLastsTenMinutesOrUntilTheNextAndIsStoredHashed(t *testing.T) {
	site := newSite(t)
	phone, laptop := veteran(t, site, 1), site.Player(t)
	first, code := signInCode(phone), signInCode(phone)
	equal(t, "replaced", laptop.Get("/signin/"+first).Want(404).Alert(), english().SignIn.WrongCode)
	site.Advance(10*time.Minute - time.Second)
	site.Restart()
	laptop.Get("/signin/" + code).Want(200)
	site.Advance(time.Second)
	equal(t, "too old", laptop.Post("/signin/"+code).Want(404).Alert(), english().SignIn.Spent)
	site.Stop()
	lacks(t, "the database", strings.ToUpper(string(must(os.ReadFile(site.Database())))), code)
}

func TestACodeIsReadHoweverItIsTypedOrPasted(t *testing.T) {
	site := newSite(t)
	phone, laptop := veteran(t, site, 1), site.Player(t)
	code, link := signInCode(phone), recoveryLink(phone)
	form := laptop.Get("/signin")
	for _, typed := range []string{
		strings.ToLower(code), " " + code[:4] + " " + code[4:] + "\n", code[:4] + "-" + code[4:], width.Widen.String(code),
		"\u200b" + code, site.Origin + "/signin/" + code + "?pass=X", "Mine: " + link + ".",
	} {
		contains(t, typed, form.Submit("main form", "code", typed).Want(200).Text("main"), english().SignIn.Brings)
	}
	laptop.Get("/signin/" + url.PathEscape(strings.ToLower(code[:4]+" "+code[4:]))).Want(200)
	for typed, refusal := range map[string]string{
		"": english().SignIn.NotCode, code[1:]: english().SignIn.NotCode, "<b>한글</b>": english().SignIn.NotCode,
		"AAAA3333": english().SignIn.WrongCode, "AAAAA33333": english().SignIn.WrongCard,
	} {
		page := form.Submit("main form", "code", typed).Want(404)
		equal(t, typed, page.Alert()+page.Attr("input[name=code]", "value"), refusal+typed)
	}
}

func TestABrowserWithARecordChoosesToMergeOrToSwitch(t *testing.T) {
	site := newSite(t)
	phone, own, borrowed := veteran(t, site, 2), veteran(t, site, 1), veteran(t, site, 4)
	code := signInCode(phone)
	asked := own.Post("/signin/" + code).Want(422)
	contains(t, "what is here", asked.Text("main"), "1 finished game")
	equal(t, "warned of no way back", asked.Has("[data-stranded]"), true)
	own.Post("/signin/"+code, "merge", "perhaps").Want(400)
	equal(t, "merged", asked.Submit("[name=merge][value=true]").Data("games"), "3")

	link := recoveryLink(borrowed)
	playSolo(borrowed, "743", "125")
	offer := borrowed.Get("/signin/" + signInCode(phone))
	equal(t, "warned in spite of a link", offer.Has("[data-stranded]"), false)
	equal(t, "switched", offer.Submit("[name=merge][value=false]").Data("games"), "3")
	equal(t, "the other's game", borrowed.Get("/").History(), "")
	equal(t, "and back by a link", borrowed.Post(borrowed.PathOf(link), "merge", "false").Follow().Data("games")+games(phone), "43")
}

func TestCodesCannotBeTriedInBulkAndASchoolStillSignsIn(t *testing.T) {
	site := newSite(t)
	phone, pest, classmate := veteran(t, site, 1), site.Player(t), site.Player(t)
	classmate.Address = pest.Address
	page := phone.Post("/stats/code").Follow()
	code, scanned := page.Data("signin-code"), strings.Replace(page.Attr("img.qr", "src"), "/qr.png", "", 1)
	pest.Get("/signin")
	for try := range 10 {
		pest.Get(fmt.Sprintf("/signin/AAAA%04d/qr.png", try)).Want(404)
	}
	pest.Post("/signin/" + code).Want(429)
	classmate.Get("/signin/" + code).Want(200)

	pest.Jar = nil
	for try := range 40 {
		pest.Get(fmt.Sprintf("/signin/CCCC%04d", try))
	}
	pest.Get("/signin/" + code).Want(429)
	equal(t, "scanned", classmate.Open(scanned).Want(200).Submit("main form").Data("games"), "1")
}

func TestSigningOutAsksFirstAndLeavesNothingInTheBrowser(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		site.Player(t).Post("/signout").Want(303)
		p := veteran(t, site, 1)
		room := makeRoom(p, "race", "name", "Forget-me")
		beginDaily(p, "/daily")
		playSolo(p, "743", "125")

		asked := p.Get("/stats").Submit("form[action$='/signout']").Want(422)
		equal(t, "still here", games(p), "1")
		page := asked.Submit("form[action$='/stats/recovery']")
		link := page.Text("[data-link]")
		out := page.Click("main a[href$='/signout']").Submit("main form").Want(200)
		equal(t, "the memo is wiped", out.Has("[data-signed-out]") && out.Has("script[data-wipe]"), true)
		equal(t, "what is left", games(p)+p.Get("/").History()+p.Get("/daily").History(), "0")
		lacks(t, "the lobby", p.Get("/rooms").Body, "Forget-me")
		lacks(t, "the lobby", p.Get("/rooms").Body, room)
		equal(t, "on the server", p.Post(p.PathOf(link)).Follow().Want(200).Path+games(p), "/signout1")

		sure := veteran(t, site, 1)
		sure.Post("/signout").Want(422).Submit("[name=sure]").Want(200)
		equal(t, "when sure", games(sure), "0")
	})
}

func TestSigningOutWorksWhileTheDatabaseIsGone(t *testing.T) {
	site := newSite(t)
	p := veteran(t, site, 1)
	mend := takeDatabaseAway(site)
	asked := p.Post("/signout").Want(422)
	contains(t, "the question", asked.Text("main"), english().SignIn.MayBeLost)
	asked.Submit("[name=sure]").Want(200)
	mend()
	equal(t, "games", games(p), "0")
}

func TestASignInLeadsOnlyToThisSite(t *testing.T) {
	site := newSite(t)
	phone := veteran(t, site, 1)
	for next, want := range map[string]string{"/daily": "/daily", "//elsewhere.test": "/", "https://elsewhere.test": "/"} {
		equal(t, next, site.Player(t).Post("/signin/"+signInCode(phone), "next", next).Header.Get("Location"), want)
	}
}
