package web_test

import (
	"image/png"
	"os"
	"strings"
	"testing"
	"time"

	"numberbaseball/web/internal/tests/webtest"
)

func TestStatsComeBackThroughARecoveryLinkAndMerge(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		old, phone, cleared := site.Player(t), site.Player(t), site.Player(t)
		playSolo(old, "280", "280")
		winDaily(old, "/daily", 0)
		link := recoveryLink(old)
		must(png.Decode(strings.NewReader(old.Open(old.Open(link).Attr("img.qr", "src")).Want(200).Body)))

		playSolo(phone, "743", "743")
		site.Advance(time.Second)
		phone.Get("/daily").Submit("form[action$='/give-up']")
		offer := phone.Open(link).Want(200)
		equal(t, "before confirming", games(phone)+" "+streak(phone), "2 0")
		lacks(t, "the preview", must(offer.Find("head").Html()), link[len(link)-20:])
		for range 2 {
			equal(t, "merged, with the daily once", offer.Submit("main form").Data("games"), "3")
		}
		equal(t, "the daily's first result", phone.Get("/daily").State(), "won")
		equal(t, "in a cleared browser", cleared.Open(link).Submit("main form").Data("games"), "3")
		playSolo(cleared, "534", "534")
		equal(t, "one player", games(old)+games(phone), "44")
	})
}

func TestARecoveryLinkIsStoredHashedAndCanBeReplaced(t *testing.T) {
	site := newSite(t)
	owner, other := site.Player(t), site.Player(t)
	playSolo(owner, "280", "280")
	first, second := owner.PathOf(recoveryLink(owner)), owner.PathOf(recoveryLink(owner))
	for _, path := range []string{first, second[:len(second)-1], second + "a"} {
		equal(t, path, other.Get(path).Want(404).Alert(), english().Record.BadLink)
		other.Post(path).Want(404)
		other.Get(path + "/qr.png").Want(404)
	}
	other.Get("/recover/" + strings.ToUpper(strings.TrimPrefix(second, "/recover/"))).Want(200)
	equal(t, "caching", other.Get(second+"/qr.png").Want(200).Header.Get("Cache-Control"), "no-store")
	equal(t, "games", games(other), "0")
	site.Stop()
	lacks(t, "the database", string(must(os.ReadFile(site.Database()))), strings.TrimPrefix(second, "/recover/"))
}

func TestErasingRemovesAllThatIsThePlayersAndNothingElse(t *testing.T) {
	site := newSite(t)
	p, friend := site.Player(t), site.Player(t)
	playSolo(p, "280", "280")
	playSolo(friend, "743", "743")
	link, room := recoveryLink(p), makeRoom(friend, "race")
	p.Post(room+"/join", "name", "Forget-me")
	sendChallenge(p, "028", "name", "Forget-me")
	p.Get(sendChallenge(friend, "028")).Submit(guessField, "guess", "028")
	id := playerOf(p)

	page := p.Get("/stats").Submit("details.confirm form[action='/stats/erase']").Want(200)
	contains(t, "the page", page.Text("main"), english().Record.Erased)
	equal(t, "games", games(p)+games(friend), "01")
	friend.Open(link).Want(404)
	lacks(t, "the lobby", p.Get("/rooms").Body, "Forget-me")
	site.Stop()
	stored := string(must(os.ReadFile(site.Database())))
	lacks(t, "the database", stored, "Forget-me")
	lacks(t, "the database", stored, string(id[:]))
}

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

func recoveryLink(p *webtest.Player) string {
	return p.Get("/stats").Submit("form[action$='/stats/recovery']").Want(200).Text("[data-link]")
}
