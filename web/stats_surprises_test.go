package web_test

import (
	"net/http"
	"testing"
	"time"

	"numberbaseball/web"
	"numberbaseball/web/internal/tests/webtest"
)

func TestAMergeSaysFirstWhatItDrops(t *testing.T) {
	site := newSite(t)
	phone, laptop, begun := site.Player(t), site.Player(t), site.Player(t)
	winDaily(phone, "/daily", 0)
	site.Advance(day)
	laptop.Get("/daily").Submit("form[action$='/give-up']")
	site.Advance(time.Minute)
	winDaily(phone, "/daily", 2)
	beginDaily(begun, "/daily")

	for name, offer := range map[string]*webtest.Reply{"on the phone": phone.Open(recoveryLink(laptop)), "on the laptop": laptop.Open(recoveryLink(phone))} {
		equal(t, name, offer.Text("tbody th")+" "+offer.Text("tbody td:last-child"), "Daily No. 11 Won3 attempts")
		contains(t, name, offer.Text("main"), "falls from 2 to 0")
	}
	link := recoveryLink(laptop)
	contains(t, "with a game begun", begun.Open(link).Text("main"), english().Record.Replaced("Daily No. 11"))
	lacks(t, "with nothing to lose", site.Player(t).Open(link).Text("main"), "dropped")
	equal(t, "the streak after", phone.Open(link).Submit("main form").Data("streak"), "0")
}

func TestErasingInOneLinkedBrowserErasesInAll(t *testing.T) {
	site := newSite(t)
	phone, laptop, tablet := site.Player(t), site.Player(t), site.Player(t)
	playSolo(phone, "280", "280")
	link := recoveryLink(phone)
	laptop.Open(link).Submit("main form")
	tablet.Open(link).Submit("main form")
	winDaily(laptop, "/daily", 1)
	sendChallenge(laptop, "028", "name", "Forget-me")
	playSolo(tablet, "743", "125")
	phone.Post("/stats/erase").Want(303)

	board := laptop.Get("/daily").Want(200)
	equal(t, "the daily", board.State()+board.History(), "playing")
	equal(t, "the word", board.Alert(), english().Record.ErasedElsewhere)
	lacks(t, "the nickname", laptop.Get("/challenges").Body+laptop.Get("/rooms").Body, "Forget-me")
	winDaily(laptop, "/daily", 0)
	equal(t, "a new record", games(laptop)+laptop.Get("/stats").Alert(), "1")
	equal(t, "a game finished since", tablet.Post("/guess", "guess", "743").Follow().State()+games(tablet), "won1")
}

func TestAFullWaitingCookieWarnsFirstAndDropsTheStreakLast(t *testing.T) {
	site := newSite(t)
	p, mend := site.Player(t), takeDatabaseAway(site)
	winDaily(p, "/daily", 0)
	equal(t, "with one waiting", p.Get("/").Alert(), "")
	for played := 1; played < 60; played++ {
		if played == 10 {
			equal(t, "the next game", p.HTMX().Post("/new").Alert(), english().Record.FillingUp)
		}
		playSolo(p, "280", "280")
	}
	mend()
	page := p.Post("/stats/save").Follow()
	equal(t, "all were kept", page.Data("games") == "60", false)
	equal(t, "streak and warning", page.Data("streak")+page.Alert(), "1")
}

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
