package web_test

import (
	"strings"
	"testing"

	"numberbaseball/web/internal/tests/webtest"
)

// chatApp fetches links with no cookie and no language.
func chatApp(t *testing.T, site *webtest.Site) *webtest.Player {
	fetcher := site.Player(t)
	fetcher.Jar = nil
	fetcher.Header.Del("Accept-Language")
	return fetcher
}

func previewed(page *webtest.Reply, tag string) string {
	return page.Attr("meta[property='og:"+tag+"']", "content")
}

func TestASharedLinkPreviewsWithItsOwnTitleInTheSendersLanguage(t *testing.T) {
	site := newSite(t)
	for language, titles := range map[string][]string{
		"en": {"3 digits · Home run in 2!", "Duel: you’re invited", "Ann challenges you", " puzzle", "Join “Lunch”"},
		"ko": {"3자리 · 2번 만에 홈런!", "1:1 대결에 초대해요", "Ann 님의 도전장", " 퍼즐", "‘Lunch’에 초대해요"},
	} {
		p := site.Player(t).With("Accept-Language", language)
		playSolo(p, "280", "134", "280")
		for i, page := range []*webtest.Reply{
			p.Get("/"), p.Get(makeRoom(p, "duel")), p.Get(sendChallenge(p, "280", "name", "Ann")), solvePuzzle(p.Get("/puzzles")),
			p.Post("/clubs", "kind", "friends", "title", "Lunch", "name", "Ann").Follow(),
		} {
			for _, reader := range []*webtest.Player{chatApp(t, site), site.Player(t)} {
				contains(t, page.Path, previewed(reader.Open(page.Data("share")).Want(200), "title"), titles[i]+" · ")
			}
			equal(t, "the reader's own language", site.Player(t).Open(page.Data("share")).Attr("html", "lang"), "en")
		}
	}
}

func TestAResultsLinkHasAPictureOfItsLamps(t *testing.T) {
	inEveryGameForOne(t, func(t *testing.T, g gameForOne) {
		for _, guess := range append(g.misses(11), g.secret()) {
			g.guess(guess)
		}
		link, fetcher := g.board().Data("share"), chatApp(t, g.Site)
		page := fetcher.Open(link).Want(200)
		contains(t, "the title", previewed(page, "title"), "Home run in 12!")
		contains(t, "the board", page.Text(".intro"), "Home run in 12!")
		address := fetcher.PathOf(previewed(page, "image"))
		contains(t, "the picture's address", address, "/lamps/")
		equal(t, "digits in it", strings.ContainsAny(address, "0123456789"), false)
		picture := fetcher.Get(address).Want(200)
		equal(t, "its headers", picture.Header.Get("Content-Type")+picture.Header.Get("Set-Cookie"), "image/png")
		contains(t, "caching", picture.Header.Get("Cache-Control"), "immutable")
		if again := previewed(page, "url"); again != "" {
			equal(t, "a chat app that follows og:url", previewed(fetcher.Open(again), "image"), previewed(page, "image"))
		}
		fetcher.Get(address[:12]).Want(404)
		equal(t, "a link cut short", fetcher.Open(link[:len(link)-15]).Want(200).State(), "playing")
	})
}

func TestADailysLinkHoldsNoDigitAndOpensTodays(t *testing.T) {
	site := newSite(t)
	p := site.Player(t)
	p.Get("/daily/3")
	link := p.PathOf(p.Post("/daily/3/give-up").Follow().Data("share"))
	equal(t, "digits in "+link, strings.ContainsAny(link, "0123456789"), false)
	friend := site.Player(t)
	page := friend.Get(link).Want(200)
	equal(t, "the board", page.Attr("#entry", "action"), friend.Get("/daily").Attr("#entry", "action"))
	contains(t, "the description", previewed(page, "description"), english().Site.Shared.PlayTodays)
}

func TestADuelsResultIsSharedAsItsReview(t *testing.T) {
	site := newSite(t)
	end := startPair(site.Player(t), "123", "456").Submit("form[action$='/resign']")
	contains(t, "the title", previewed(chatApp(t, site).Open(end.Data("share")).Want(200), "title"), english().Rivals.Review)
}
