package web_test

import (
	"strings"
	"testing"
	"time"

	"numberbaseball/web/internal/store/storetest"
	"numberbaseball/web/internal/tests/webtest"
)

// duelAs loses a duel to a host under a name, with one guess, and returns the room.
func duelAs(host, guest *webtest.Player, name, guess string) string {
	host.Site.Advance(time.Minute)
	duel := makeRoom(host, "duel")
	guest.Post(duel+"/join", "name", name).Want(303)
	playGame(duel, host, guest, "280", guess)
	return duel
}

func TestARecordKeepsTheNameThatItsPlayerSaw(t *testing.T) {
	site := newSite(t)
	kim, stranger, family := site.Player(t), site.Player(t), site.Player(t)
	duelAs(stranger, kim, "Anon", "134")
	kim.Post("/queue", "name", "Public").Want(303)
	kim.Post("/queue/leave").Want(303)
	duel := duelAs(family, kim, "Kim Minsu", "134")

	for viewer, want := range map[*webtest.Player]string{stranger: "Anon", family: "Kim Minsu"} {
		record := viewer.Get("/stats").Text("main")
		for _, name := range []string{"Anon", "Public", "Kim Minsu"} {
			equal(t, "the record that saw "+want+" has "+name, strings.Contains(record, name), name == want)
		}
	}
	review := family.Get(duel).Click(".result a[href*='/review/']").Path
	duelAs(family, kim, "Minsu Kim", "135")
	contains(t, "the first duel's review", family.Get(review).Text("main"), "Kim Minsu")
	contains(t, "the record", family.Get("/stats").Text("main"), "Minsu Kim")

	kim.Post("/stats/erase").Want(303)
	lacks(t, "after an erasure", family.Get("/stats").Text("main"), "Minsu")
}

func TestANameGivenInPrivateIsNeverOfferedOrTakenAsThePublicOne(t *testing.T) {
	site := newSite(t)
	class, _ := gatherClass(t, site, 1)
	kim := site.Player(t)
	kim.Post(class+"/join", "name", "Kim Minsu").Want(303)
	duelAs(site.Player(t), kim, "Kim Minsu", "134")
	kim.Post("/ladder", "on", "true").Want(303)
	kim.Post("/queue").Want(303)
	for _, path := range []string{"/versus", "/ladder"} {
		lacks(t, path, kim.Get(path).Want(200).Body, "Kim Minsu")
	}
}

func TestEveryFormOffersTheOneNicknameOnEveryDevice(t *testing.T) {
	site := newSite(t)
	class, _ := gatherClass(t, site, 1)
	kim, tablet := namedPlayer(t, site, "Slugger Kim"), site.Player(t)
	makeRoom(kim, "duel") // under another name
	tablet.Post(tablet.PathOf(recoveryLink(kim))).Want(303)
	for _, path := range []string{"/versus", "/ladder", "/rooms", "/challenges", class, sendChallenge(site.Player(t), "028")} {
		for _, device := range []*webtest.Player{kim, tablet} {
			page := device.Get(path).Want(200)
			equal(t, path+": fields", page.Find("input[name=name]").Length(), 1)
			equal(t, path, page.Attr("#name", "value"), "Slugger Kim")
		}
	}
}

func TestTheObviousIsRefusedInPlaceWithItsReason(t *testing.T) {
	text := english().Names
	for what, form := range openNameForms(t, newSite(t)) {
		if form.amongFriends {
			continue
		}
		for name, why := range map[string]string{"f.u.c.k": text.Obscene, "씨 발": text.Obscene, "010-1234-5678": text.Phone, "bit.ly/abc": text.Link} {
			equal(t, what+": what was typed", form.refuse(t, what, name, why).Attr(form.field, "value"), name)
		}
		form.page.Submit(form.button, append(form.fields, "name", "시바견 Cassidy")...).Want(200)
	}
}

func TestFriendsMayBeRudeInADuelAndCarryItNowhere(t *testing.T) {
	withRivals(t, func(t *testing.T, site *webtest.Site, ann, bo *webtest.Player) {
		class, members := gatherClass(t, site, 1)
		rude := site.Player(t)
		duel := rude.Post("/rooms", "kind", "duel", "name", "Shithead").Follow().Want(200).Path
		site.Player(t).Post(duel+"/join", "name", "병신").Want(303)
		rude.Post(class + "/join").Want(303)
		lacks(t, "a class joined with a blank name", members[0].Get(class+"/screen").Body, "Shithead")
		equal(t, "a stranger's room", bo.Post(quickMatch(t, ann, bo)+"/join", "name", "Shithead").Want(422).Alert(), english().Names.Obscene)
	})
}

func TestANicknameFromBeforeTheScreenGoesOn(t *testing.T) {
	site := newSite(t)
	old := namedPlayer(t, site, "Richard")
	storetest.Exec(t, site.Database(), `UPDATE nicknames SET name = 'Dick'`)
	old.Get("/ladder").Submit(`[action="/ladder"] button`).Want(200)
	old.Post("/queue", "name", "Dick").Want(303)
	equal(t, "the nickname", old.Get("/ladder").Attr("#name", "value"), "Dick")
}

func TestTheAdminAllowsANameThatTheScreenRefuses(t *testing.T) {
	site := newSite(t)
	admin, dick := signInAdmin(t, site), site.Player(t)
	dick.Post("/rooms", "kind", "race", "name", "Dick").Want(422)
	long := strings.Repeat("x", 17)
	equal(t, "what was typed", admin.Get("/admin/names").Submit("#allow", "shown", long).Want(422).Attr("#allow [name=shown]", "value"), long)
	equal(t, "done", admin.Get("/admin/names").Submit("#allow", "shown", " dick ").Has("[data-done]"), true)
	site.Restart()
	dick.Post("/rooms", "kind", "race", "name", "Dick").Want(303)
	dick.Post("/rooms", "kind", "race", "name", "Dickhead").Want(422)
	admin.Post("/admin/names/replace", "shown", "Dick", "with", "Richard").Want(303)
	dick.Post("/rooms", "kind", "race", "name", "Dick").Want(422)
}

func TestAllSpellingsOfAReplacedNameGoAndStayBlockedAndAreUnreadableOnceErased(t *testing.T) {
	site := newSite(t)
	class, p := gatherClass(t, site, 2)
	admin := signInAdmin(t, site)
	p[1].Post(class+"/join", "name", "dumb guy").Want(303)
	p[2].Post(class+"/join", "name", "ＤｕｍｂＧｕｙ").Want(303)
	p[0].Post(class + "/start").Want(303)
	p[0].Post(class + "/end").Want(303)
	admin.Post("/admin/names/replace", "shown", "Dumb Guy", "with", "Pal").Want(303)
	for _, page := range []string{"/screen", "/report.csv"} {
		body := p[0].Get(class + page).Body
		lacks(t, page, body, "dumb guy")
		lacks(t, page, body, "Ｄｕｍｂ")
		contains(t, page, body, "Pal (2)")
	}

	p[1].Post("/stats/erase").Want(303)
	var left int
	must(0, site.SQL().QueryRow(`SELECT count(*) FROM (SELECT likeness || name AS text FROM replaced_names
		UNION ALL SELECT likeness || subject FROM admin_log UNION ALL SELECT likeness FROM moderated_names) WHERE text LIKE '%dumb%'`).Scan(&left))
	equal(t, "rows that can be read", left, 0)
	contains(t, "the log", admin.Get("/admin/names").Text("#admin-log"), english().Names.Erased)

	equal(t, "as a replacement", admin.Post("/admin/names/replace", "shown", "Pal", "with", "dumb guy").Want(422).Alert(), english().Names.NotAllowed)
	for _, name := range []string{"Dumb Guy", "Dumb Guy (2)", "DUMBGUY(12)"} {
		equal(t, name, site.Player(t).Post(class+"/join", "name", name).Want(422).Alert(), english().Names.NotAllowed)
	}
	admin.Post("/admin/names/allow", "shown", "Dumb Guy").Want(303)
	site.Player(t).Post(class+"/join", "name", "Dumb Guy").Want(303)
}
