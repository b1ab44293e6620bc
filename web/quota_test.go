package web_test

import (
	"net/http"
	"testing"
	"time"

	"numberbaseball/web"
	"numberbaseball/web/internal/tests/webtest"
)

// pacedSite has a thousandth of each quota. Pause lets the rate limit refill, and no quota.
func pacedSite(t *testing.T) (site *webtest.Site, pause func()) {
	t.Parallel()
	site = webtest.New(t, web.Config{RateLimit: web.DefaultRateLimit / 1000.0})
	return site, func() { site.Advance(5 * time.Second) }
}

func TestResultsPastAnAddresssQuotaWaitAndAreNotLost(t *testing.T) {
	site, pause := pacedSite(t)
	p, neighbour := site.Player(t), site.Player(t)
	finish := func(p *webtest.Player) *webtest.Reply {
		pause()
		p.Post("/new").Want(303)
		return p.HTMX().Post("/give-up").Want(200)
	}
	for range 100 {
		lacks(t, "within the quota", finish(p).Body, english().Record.Behind)
	}
	contains(t, "past it", finish(p).Text("#dock"), english().Record.Behind)
	lacks(t, "at another address", finish(neighbour).Body, english().Record.Behind)
	equal(t, "saving", p.Post("/stats/save").Want(http.StatusTooManyRequests).Alert(), english().Record.OverQuota)
	site.Advance(1000 * time.Second)
	page := p.Post("/stats/save").Follow()
	equal(t, "later", page.Data("games")+page.Data("waiting"), "101")
}

func TestLinksAndRoundsHaveAQuotaForEachAddress(t *testing.T) {
	site, pause := pacedSite(t)
	sameAddress := site.Player(t).Address
	pupil := func() *webtest.Player {
		pause()
		p := site.Player(t)
		p.Address = sameAddress
		return p
	}
	for range 10 {
		pupil().Post("/challenges", "secret", "280").Want(303)
	}
	p := pupil()
	refused := p.Post("/challenges", "secret", "280", "name", "Ann").Want(http.StatusTooManyRequests)
	equal(t, "the word", refused.Alert(), english().Record.OverQuota)
	equal(t, "kept", refused.Attr(secretField, "value")+refused.Attr("#name", "value"), "280Ann")
	equal(t, "a wait is given", refused.Header.Get("Retry-After") != "", true)
	equal(t, "a recovery link", p.Post("/stats/recovery").Alert(), english().Record.OverQuota)

	host := site.Player(t)
	room := makeRoom(host, "race")
	site.Player(t).Post(room+"/join", "name", "Bo").Want(303)
	for range 20 {
		pause()
		host.Post(room + "/start").Want(303)
		host.Post(room + "/end").Want(303)
	}
	pause()
	equal(t, "one more round", host.Post(room+"/start").Alert(), english().Record.OverQuota)
}
