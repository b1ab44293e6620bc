package web_test

import (
	"encoding/json"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"numberbaseball/web/internal/tests/webtest"
)

func mainPages() []string {
	return []string{"/", "/help", "/solver", "/computer", "/daily", "/daily/archive", "/stats", "/challenges", "/rooms", "/puzzles", "/versus", "/ladder", "/learn", "/puzzles/run"}
}

func TestEveryLinkFromTheMainPagesStaysOnTheSiteAndOpens(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		p := site.Player(t)
		playSolo(p, "280", "134", "280")
		winDaily(p, "/daily", 1)
		p.Post("/computer/duel")
		seen := map[string]bool{}
		queue := append(mainPages(), sendChallenge(p, "028"), makeRoom(p, "duel"), makeRoom(p, "race"), p.PathOf(recoveryLink(p)))
		for ; len(queue) > 0; queue = queue[1:] {
			// One of each kind of address will do: positions and days are endless.
			kind := regexp.MustCompile(`\d+|clues=.*`).ReplaceAllString(queue[0], "")
			if seen[kind] {
				continue
			}
			seen[kind] = true
			page := p.Get(queue[0]).Follow()
			if page.Status != 200 {
				t.Errorf("%s: status %d", queue[0], page.Status)
			}
			for _, element := range page.Find("*").Nodes {
				for _, attribute := range element.Attr {
					switch attribute.Key {
					case "href", "src":
						if !strings.HasPrefix(attribute.Val, "#") {
							queue = append(queue, p.PathOf(attribute.Val))
						}
					case "action", "formaction", "hx-post", "hx-get", "hx-sse:connect":
						p.PathOf(attribute.Val)
					case "style", "onclick", "hx-on":
						t.Errorf("%s: the CSP forbids %s", queue[0], attribute.Key)
					}
				}
			}
		}
	})
}

func TestEveryMainPageIsWholeUncachedAndAnswersHEAD(t *testing.T) {
	site := newSite(t)
	for _, language := range []string{"en", "ko"} {
		p := site.Player(t).With("Accept-Language", language)
		for _, path := range mainPages() {
			page := p.Get(path).Want(200)
			equal(t, path+" language", page.Attr("html", "lang"), language)
			equal(t, path+" caching", page.Header.Get("Cache-Control"), "no-store")
			equal(t, path+" headings", page.Find("h1").Length(), 1)
			equal(t, path+" alert", page.Alert(), "")
			lacks(t, path, page.Body, "%!")
			contains(t, path+" title", page.Text("head title"), words(language).Site.Name)
			equal(t, path+" preview", p.Open(page.Attr("meta[property='og:image']", "content")).Header.Get("Content-Type"), "image/png")
			p.Do(p.Request(http.MethodHead, path, "")).Want(200)
			if language == "en" {
				equal(t, path+" has Korean", regexp.MustCompile(`\p{Hangul}`).FindString(page.Text("main")), "")
			}
		}
	}
}

func TestAFirstVisitIsAtMost30000Bytes(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		for _, language := range []string{"en", "ko"} {
			p := site.Player(t).With("Accept-Language", language).With("Accept-Encoding", "gzip")
			page := p.Get("/").Want(200)
			links := map[string]bool{}
			for _, element := range page.Find("link[href]:not([rel=expect]):not([rel=canonical]), [src]").EachIter() {
				links[element.AttrOr("href", element.AttrOr("src", ""))] = true
			}
			var manifest struct{ Icons []struct{ Src string } }
			must(0, json.Unmarshal([]byte(page.Click("link[rel=manifest]").Body), &manifest))
			for _, icon := range manifest.Icons {
				links[icon.Src] = true
			}
			total := page.Size
			for link := range links {
				file := p.Open(link).Want(200) // Open refuses a third party's
				total += file.Size
				if strings.HasSuffix(link, ".css") {
					equal(t, link+" loads", regexp.MustCompile(`@import|url\(\s*["']?[^"'d#]`).FindString(file.Body), "")
				}
			}
			t.Logf("%s: %d bytes in %d files", language, total, len(links)+1)
			if total > 30_000 {
				t.Errorf("a first visit in %s takes %d bytes", language, total)
			}
		}
	})
}

func TestTheAddressOfARefusedFormLeadsBackToItsPage(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		p := site.Player(t)
		daily := strings.TrimSuffix(p.Get("/daily").Attr("#entry", "action"), "/guess")
		root := strings.TrimSuffix(p.Get("/").Attr("#entry", "action"), "/guess")
		for form, page := range map[string]string{
			"/guess": "/", "/new": "/", "/hint": "/", "/give-up": "/", "/settings": "/", "/pair/secret": "/pair",
			"/puzzles/guess": "/puzzles", "/puzzles/run/guess": "/puzzles/run", "/stats/recovery": "/stats",
			"/puzzles/p/AQABQCACcQEBuwBL/guess":        "/puzzles/p/AQABQCACcQEBuwBL",
			strings.TrimPrefix(daily, root) + "/guess": strings.TrimPrefix(daily, root),
		} {
			equal(t, form, p.Get(form).Want(303).Header.Get("Location"), root+page)
		}
		p.Get("/stats/nowhere").Want(404)
		p.Get("/admin/names/replace").Want(404)
	})
}

func TestAssetsArePrecompressedAndCachedUnderHashedNamesAlone(t *testing.T) {
	p := newSite(t).Player(t)
	path := p.Get("/").Attr("link[rel=stylesheet]", "href")
	plain := p.Get(path).Want(200)
	for accepted, want := range map[string]string{"": "", "gzip": "gzip", "gzip, deflate, br": "br", "br;q=0, gzip;q=0.5": "gzip", "gzip;q=0": "", "zstd": ""} {
		reply := p.With("Accept-Encoding", accepted).Get(path).Want(200)
		equal(t, accepted, reply.Header.Get("Content-Encoding"), want)
		equal(t, accepted+" shrinks it", reply.Size < plain.Size, want != "")
		equal(t, "Vary", reply.Header.Get("Vary"), "Accept-Encoding")
		equal(t, "caching", reply.Header.Get("Cache-Control"), "public, max-age=31536000, immutable")
		equal(t, "cookies", len(reply.Cookies), 0)
	}
	lacks(t, "an unhashed name", p.Get("/static/app.css").Header.Get("Cache-Control"), "immutable")
	for _, name := range []string{"app.00000000.css", "app.css.gz", "..%2fgo.mod", ""} {
		lacks(t, name, p.Get("/static/"+name).Want(404).Header.Get("Cache-Control"), "immutable")
	}
}

func TestTheLanguageFollowsTheBrowserUntilItIsSwitched(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		p := site.Player(t)
		for header, want := range map[string]string{"ko-KR,ko;q=0.9,en;q=0.8": "ko", "en-GB": "en", "fr,ko;q=0.5": "ko", "en;q=0.1,ko": "ko", "fr": "en", ";;;": "en"} {
			equal(t, header, p.With("Accept-Language", header).Get("/").Attr("html", "lang"), want)
		}
		playSolo(p, "280", "134")
		page := p.Get("/solver?clues=134:0B0S").Submit("button[name=lang][value=ko]").Submit("button[name=theme][value=dark]")
		equal(t, "the same position", page.Data("candidates"), "210")
		page = p.Get("/")
		equal(t, "remembered", page.Attr("html", "lang")+" "+page.Data("theme")+" "+page.History(), "ko dark 134:0B0S")
		contains(t, "an out", page.Text("#history"), "아웃")
		equal(t, "back to the device's theme", page.Submit("button[name=theme][value=auto]").Data("theme"), "")
	})
}

func TestASettingNeverLeadsOffTheSite(t *testing.T) {
	p := newSite(t).Player(t)
	for _, back := range []string{"", "//other.test", `/\other.test`, "https://other.test/", "/\t/other.test", "javascript:1", "/a\r\nSet-Cookie: a=b"} {
		equal(t, back, p.Post("/settings", "back", back).Want(303).Header.Get("Location"), "/")
	}
}

func TestABadRequestGetsAProperPageAndCostsNothing(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		p := site.Player(t).With("Accept-Language", "ko")
		playSolo(p, "280", "134")
		ko, crossSite := words("ko").Site, p.Request("POST", "/give-up", "")
		crossSite.Header.Set("Origin", "http://other.test")
		for _, each := range []struct {
			request *http.Request
			status  int
			alert   string
		}{
			{p.Request("GET", "/nowhere", ""), 404, ko.NotFound},
			{p.Request("POST", "/nowhere", ""), 404, ko.NotFound},
			{p.Request("POST", "/help", ""), 405, ko.WrongMethod},
			{p.Request("POST", "/guess", "guess=280&x=%zz"), 400, ko.BadRequest},
			{p.Request("POST", "/guess", "guess=280&x="+strings.Repeat("x", 1<<20)), 413, ko.TooLarge},
			{crossSite, 403, ko.CrossOrigin},
		} {
			page := p.Do(each.request).Want(each.status)
			equal(t, page.Path, page.Alert(), each.alert)
			equal(t, page.Path+" leads on to", page.Click("main a").History(), "134:0B0S")
		}
		equal(t, "state", p.Get("/").State(), "playing")
	})
}
