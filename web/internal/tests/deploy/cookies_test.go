package deploy

import (
	"net/http"
	"net/url"
	"os"
	"slices"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/web"
	"numberbaseball/web/internal/server/datadir"
)

// mark returns a function that puts back the cookies which the site's front page gets now.
func (p player) mark() (rewind func()) {
	p.t.Helper()
	front, err := url.Parse(p.site.url + "/")
	must(p.t, err)
	cookies := p.client.Jar.Cookies(front)
	for _, cookie := range cookies {
		cookie.Path, cookie.Secure = front.Path, front.Scheme == "https"
	}
	return func() { p.client.Jar.SetCookies(front, cookies) }
}

// misses returns every code but the secret of the game at path, which it learns by giving up.
func (p player) misses(path string) (misses []string, secret string) {
	p.t.Helper()
	secret, shown := p.post(path + "/give-up").Find("[data-secret]").Attr("data-secret")
	if !shown {
		p.t.Fatalf("giving up at %q showed no secret", path)
	}
	for _, code := range rulesOf(p.t, len(secret)).Codes() {
		misses = append(misses, code.String())
	}
	return slices.DeleteFunc(misses, func(code string) bool { return code == secret }), secret
}

// tap posts as a page with scripts does, and returns the size of the cookies that went and came back.
func (p player) tap(path string, form url.Values) (sent, set int) {
	p.t.Helper()
	reply := p.send(http.MethodPost, path, form, "HX-Request", "true", "Accept-Encoding", "gzip")
	must(p.t, reply.Body.Close())
	for _, cookie := range reply.Header["Set-Cookie"] {
		set += len(cookie)
	}
	return len(reply.Request.Header.Get("Cookie")), set
}

// fillOtherCookies plays two dailies and a duel on one phone to one guess short of their limit.
func (p player) fillOtherCookies() {
	p.t.Helper()
	for _, daily := range []string{"/daily/1", "/daily/2"} {
		scout := p.site.newPlayer(p.t)
		scout.get(daily)
		misses, _ := scout.misses(daily)
		for _, code := range misses[:engine.Capacity-1] {
			p.tap(daily+"/guess", url.Values{"guess": {code}})
		}
	}
	p.post("/pair")
	p.post("/pair/secret", "secret", "987")
	p.post("/pair/secret", "secret", "987")
	for move := range 2 * (engine.Capacity - 1) {
		p.tap("/pair/guess", url.Values{"guess": {rulesOf(p.t, 3).CodeAt(move / 2).String()}})
	}
}

// Cookies are at their largest when the database is away, results queue up for it, and a solo game uses every code.
func TestTheLargestCookiesPassThroughStockNginx(t *testing.T) {
	t.Parallel()
	dir := datadir.Dir(t.TempDir())
	p := behindNginx(t, web.Config{DataDir: string(dir), Now: aDayInMay}, "/games/baseball").newPlayer(t)
	p.post("/settings", "lang", "en", "theme", "dark")
	p.get("/")
	p.post("/new")
	p.fillOtherCookies()
	rewind := p.mark()
	misses, secret := p.misses("")

	must(t, os.Remove(dir.Database()))
	for range 70 {
		p.tap("/new", nil)
		p.tap("/guess", url.Values{"guess": {"012"}})
		p.tap("/give-up", nil)
	}
	rewind()

	var largestSent, largestSet int
	endEveryWay := func() {
		rewind := p.mark()
		for _, ending := range []string{"/give-up", "/guess"} {
			sent, set := p.tap(ending, url.Values{"guess": {secret}})
			largestSent, largestSet = max(largestSent, sent), max(largestSet, set)
			rewind()
			p.post(ending, "guess", secret)
			rewind()
		}
	}
	for i, code := range misses {
		p.tap("/guess", url.Values{"guess": {code}})
		if i%120 == 0 || i == len(misses)-1 {
			endEveryWay()
		}
	}
	if rows := p.get("/").Find("#history li[data-guess]").Length(); rows != len(misses) {
		t.Errorf("the history has %d rows, want %d", rows, len(misses))
	}
	// A daily's pages get every cookie of the front page, and one more.
	sent, _ := p.tap("/daily/1/give-up", nil)
	largestSent = max(largestSent, sent)
	t.Logf("cookies: %d bytes sent, %d set", largestSent, largestSet)
	if largestSent < 5500 || largestSet < 3000 {
		t.Errorf("the cookies reached only %d bytes sent and %d set, so this no longer tests the largest", largestSent, largestSet)
	}
}
