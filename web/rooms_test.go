package web_test

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"numberbaseball/web"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/internal/tests/webtest"
)

// withTimers runs a test in which the server's tickers fire without a wait. See pass.
func withTimers(t *testing.T, test func(*testing.T, *webtest.Site)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) { test(t, webtest.New(t, web.Config{})) })
}

// pass moves the site's clock on, and lets its upkeep and its streams catch up.
func pass(site *webtest.Site, by time.Duration) {
	site.Advance(by)
	time.Sleep(min(by, time.Minute) + time.Second)
	synctest.Wait()
}

func TestAnIdleRoomExpiresWithAPageThatSaysSo(t *testing.T) {
	withTimers(t, func(t *testing.T, site *webtest.Site) {
		ann, bo := site.Player(t), site.Player(t)
		idle, busy := makeRoom(ann, "duel"), makeRoom(ann, "duel")
		stream := ann.Listen(idle + "/events")
		pass(site, day-time.Minute)
		bo.Post(busy + "/join").Want(303)
		ann.Get(idle).Want(200)
		pass(site, time.Minute)

		gone := func(event webtest.Event) bool { return event.Name == "gone" }
		stream.Until(gone)
		ann.Listen(idle + "/events").Until(gone)
		equal(t, "the page", ann.Get(idle).Want(410).Alert(), english().Room.Expired)
		equal(t, "its next step", bo.Post(idle+"/join").Want(410).Click("main a").Path, "/versus")
		ann.Get(busy).Want(200)
	})
}

func TestARoomCodeIsReadInAnyCaseAndWithStraySpaces(t *testing.T) {
	site := newSite(t)
	room, friend := makeRoom(site.Player(t), "duel"), site.Player(t)
	code, lobby := strings.TrimPrefix(room, "/rooms/"), friend.Get("/rooms")
	for _, typed := range []string{code, strings.ToLower(code), " " + code[:3] + " " + code[3:] + "\n", site.Origin + room} {
		equal(t, typed, lobby.Submit("input[name=code]", "code", typed).Want(200).Path, room)
	}
	for _, typed := range []string{strings.ToLower(code), code + " ", code[:3] + "\u3000" + code[3:]} {
		friend.Get("/rooms/" + url.PathEscape(typed)).Want(200)
	}
	for typed, want := range map[string]string{"": english().Room.NoCode, "ABC": english().Room.NotCode, "K7MX4A": english().Room.Unknown} {
		page := lobby.Submit("input[name=code]", "code", typed)
		equal(t, typed, page.Alert()+page.Attr("input[name=code]", "value"), want+typed)
	}
}

func TestTryingRoomCodesInBulkIsThrottledOnEveryRouteAndSparesMembers(t *testing.T) {
	site := newSite(t)
	room := makeRoom(site.Player(t), "race")
	for name, try := range map[string]func(p *webtest.Player, path string) int{
		"the page":  func(p *webtest.Player, path string) int { return p.Get(path).Status },
		"the lobby": func(p *webtest.Player, path string) int { return p.Get("/rooms?code=" + path[len("/rooms/"):]).Status },
		"its QR":    func(p *webtest.Player, path string) int { return p.Get(path + "/qr.png").Status },
		"a stream":  func(p *webtest.Player, path string) int { return p.Listen(path + "/events").Status },
		"joining":   func(p *webtest.Player, path string) int { return p.Post(path + "/join").Status },
		"leaving":   func(p *webtest.Player, path string) int { return p.Post(path + "/leave").Status },
	} {
		p := site.Player(t)
		own, tries := makeRoom(p, "duel"), 0
		for tries < 100 && try(p, wrongRoom(tries)) == 404 {
			tries++
		}
		equal(t, name+": misses allowed", tries, 10)
		equal(t, name+": a hit looks like a miss", try(p, room), 429)
		p.Get(own).Want(200)
		site.Player(t).Get(room).Want(200)
		site.Advance(time.Minute)
		p.Get(room).Want(200)
	}
}

func TestAPlayersRoomsHaveAStatedLimit(t *testing.T) {
	p := newSite(t).Player(t)
	var room string
	for range store.RoomsPerPlayer {
		room = makeRoom(p, "duel")
	}
	contains(t, "one more", p.Post("/rooms").Want(422).Alert(), strconv.Itoa(store.RoomsPerPlayer))
	p.Post(room + "/leave").Want(303)
	p.Post("/rooms").Want(303)
}

func TestABadRoomIsRefusedWithItsCause(t *testing.T) {
	p, says := newSite(t).Player(t), english().Room
	for field, want := range map[[2]string]string{
		{"kind", "relay"}: says.BadKind, {"clock", "7"}: says.BadClock, {"length", "9"}: "length",
		{"name", "\u200b\u3164"}: says.NoName, {"name", strings.Repeat("가", 17)}: "up to 16",
	} {
		contains(t, field[0], p.Post("/rooms", field[0], field[1]).Want(422).Alert(), want)
	}
	equal(t, "rooms made", p.Get("/rooms").Has(".links a"), false)
	long := p.Get(makeRoom(p.Site.Player(t), "duel")).Submit("#join", "name", strings.Repeat("a", 17)).Want(422)
	equal(t, "joining", long.Alert()+long.Attr("#join #name", "value"), says.NameTooLong(16)+strings.Repeat("a", 17))
	p.Jar = nil
	equal(t, "without cookies", p.With("Referer", p.Site.Origin+"/rooms").Post("/rooms").Follow().Alert(), english().Site.NoCookies)
}

func TestNicknamesStayTextEverywhereAndTwoAlikeAreToldApart(t *testing.T) {
	site := newSite(t)
	for _, name := range []string{`<marquee>`, `"><marquee x="`, "민수👨‍👩‍👧‍👦", strings.Repeat("⚾", 16), "a\n\ndata: x", "&lt;%s{{.}}"} {
		for _, kind := range []string{"duel", "race"} {
			ann, twin, shown := site.Player(t), site.Player(t), strings.Join(strings.Fields(name), " ")
			room := makeRoom(ann, kind, "name", name)
			twin.Post(room+"/join", "name", name).Want(303)
			event := twin.Listen(room + "/events").Shows("#board")
			for _, page := range []*webtest.Reply{event.Reply, twin.Get(room), ann.Get(room + "/details"), ann.Get("/rooms")} {
				contains(t, page.Path, page.Text("main"), shown)
				equal(t, name+" became markup in "+page.Path, page.Has("marquee"), false)
			}
			members := ann.Get(room + "/details").Find(".members bdi")
			equal(t, name+" twice reads the same", members.First().Text() == members.Last().Text(), false)
			equal(t, "remembered", ann.Get("/rooms").Attr("#name", "value"), shown)
		}
	}
}

func TestARaceLeftOpenIsRecordedWhenItsRoomExpires(t *testing.T) {
	withTimers(t, func(t *testing.T, site *webtest.Site) {
		path, p := gatherRace(t, site, 2)
		p[0].Post(path + "/start")
		hitAfter(p[0], path, 3)
		pass(site, day)
		p[0].Get(path).Want(410)
		equal(t, "games of the one who hit", games(p[0]), "1")
	})
}

func TestARefusedRenameStaysOnTheDetailsWithItsText(t *testing.T) {
	ann := newSite(t).Player(t)
	long := strings.Repeat("가", 17)
	page := ann.Get(makeRoom(ann, "duel")+"/details").Submit("#name", "name", long).Want(422)
	equal(t, "the refusal", page.Alert(), english().Room.NameTooLong(16))
	equal(t, "the field", page.Attr("#name", "value"), long)
}

func TestAWinByForfeitIsNeverCalledALoss(t *testing.T) {
	site := newSite(t)
	ann, bo := site.Player(t), site.Player(t)
	room := startDuel(ann, bo, "280", "743")
	ann.Post(room+"/guess", "guess", "125").Want(303)
	bo.Post(room + "/resign").Want(303)
	contains(t, "the details", ann.Get(room+"/details").Text(".links"), english().Room.ByForfeit)
	equal(t, "the review", ann.Get(room).Click("#dock a[href*='/review/']").Text("h1"), english().Match.Won)
	equal(t, "what each side sought", site.Player(t).Get(room).Find(".heads [data-secret]").Text(), "743280")
}

func TestALinkWithASlashAtItsEndStillArrives(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		ann := site.Player(t)
		for _, path := range []string{"/daily", "/rooms", makeRoom(ann, "duel"), sendChallenge(ann, "280")} {
			equal(t, path, ann.PathOf(ann.Get(path+"/").Want(308).Header.Get("Location")), path)
		}
		ann.Get("//elsewhere.test/").Want(404)
	})
}

func TestWhoeverCannotJoinIsToldWhyInEveryPhaseOnEveryPage(t *testing.T) {
	site, says := newSite(t), english().Room
	path, p := gatherRace(t, site, 3)
	p[0].Post(path+"/remove", "member", "3")
	stranger := site.Player(t)
	for _, move := range []string{"/lock", "/start", "/end"} {
		p[0].Post(path + move).Want(303)
		for _, page := range []string{"", "/details", "/screen"} {
			contains(t, move+page, stranger.Get(path+page).Text("main"), says.Locked)
			contains(t, move+page, p[2].Get(path+page).Text("main"), says.Removed)
		}
	}
	duel := startDuel(p[0], p[1], "280", "743")
	p[0].Post(duel + "/resign")
	contains(t, "a finished duel", stranger.Get(duel).Text("#dock"), says.Full)
}

func TestARefusalNamesItsCauseAndLeavesAnAddressThatOpens(t *testing.T) {
	site := newSite(t)
	p, path := site.Player(t), makeRoom(site.Player(t), "duel")
	equal(t, "look-alikes", p.Get("/rooms?code=O0O0O0").Alert(), english().Room.LookAlike)
	refused := p.Get(path).Submit("#join", "name", strings.Repeat("a", 17)).Want(422)
	equal(t, "its address", p.Get(refused.Path).Follow().Want(200).Path, path)
}

func TestAFormSentTwiceMakesOneRoom(t *testing.T) {
	site := newSite(t)
	ann := site.Player(t)
	lobby := ann.Get("/rooms")
	const duel = "button[value=duel]"
	equal(t, "at once", together(t, site, lobby.Form(duel), lobby.Form(duel))[http.StatusSeeOther], 2)
	first := lobby.Submit(duel).Path
	equal(t, "rooms", ann.Get("/rooms").Find(".links a").Length(), 1)
	equal(t, "another choice", lobby.Submit("button[value=race]").Path == first, false)
	equal(t, "another form", ann.Get("/rooms").Submit(duel).Path == first, false)
}

func TestOnlyAnInvitationThatPointsAtLoopbackCarriesAWarning(t *testing.T) {
	t.Parallel()
	for origin, warned := range map[string]bool{
		"http://localhost:8080": true, "http://127.0.0.1:8080": true, "http://[::1]:8080": true, "http://192.168.0.7:8080": false,
	} {
		ann := webtest.New(t, web.Config{BaseURL: origin}).Player(t)
		path := makeRoom(ann, "race")
		for _, page := range []string{"", "/details", "/screen"} {
			equal(t, origin+page, ann.Get(path+page).Has("[data-loopback]"), warned)
		}
	}
}
