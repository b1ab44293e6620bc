package web_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"numberbaseball/web/internal/store/storetest"
	"numberbaseball/web/internal/tests/webtest"
	"numberbaseball/web/model/club"
)

// gatherClub makes a club titled "Lunch", owned by the first of the names.
func gatherClub(tb testing.TB, site *webtest.Site, kind string, names ...string) (path string, members []*webtest.Player) {
	owner := site.Player(tb)
	path = owner.Get("/versus").Click("a[href$='/clubs']").Submit("main form", "kind", kind, "title", "Lunch", "name", names[0]).Want(200).Path
	members = append(members, owner)
	for _, name := range names[1:] {
		members = append(members, joinClub(site.Player(tb), path, name))
	}
	return path, members
}

func joinClub(p *webtest.Player, path, name string) *webtest.Player {
	p.Get(path).Submit("form[action$='/join']", "name", name).Want(200)
	return p
}

func joinedTexts(found *goquery.Selection) string {
	return strings.Join(found.Map(func(_ int, each *goquery.Selection) string { return strings.Join(strings.Fields(each.Text()), " ") }), ", ")
}

func clubMembers(p *webtest.Player, path string) string {
	return joinedTexts(p.Get(path + "/details").Want(200).Find(".member-name"))
}

func TestAStrangerWithTheLinkSeesOnlyTheTitleAndTheWayIn(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		path, p := gatherClub(t, site, "friends", "Annika", "Bodhi")
		winDaily(p[0], "/daily", 2)
		stranger := site.Player(t)
		for under, status := range map[string]int{"": 200, "?week=2026-12-07": 200, "/details": 403, "/dailies/10": 403} {
			door := stranger.Get(path + under).Want(status)
			equal(t, "the title", door.Text("h1"), "Lunch")
			equal(t, "indexing", door.Attr("meta[name=robots]", "content"), "noindex")
		}
		equal(t, "what can be complained of", stranger.Get(path).Click("[data-complain]").Text("main summary"), "Lunch")
		seen := stranger.Received()
		lacks(t, "a stranger's pages", seen, "Annika")
		lacks(t, "a stranger's pages", seen, "Bodhi")
		equal(t, "rows after looking", rowsIn(site, "club_members"), 2)
		equal(t, "a wrong link", stranger.Get("/clubs/0000000000").Want(404).Alert(), english().Club.Unknown)

		joinClub(stranger, path, " ANNIKA ")
		joinClub(site.Player(t), path, "<b>Cy</b>")
		equal(t, "members", clubMembers(stranger, path), "Annika Owner, Bodhi, ANNIKA (2), <b>Cy</b>")
		equal(t, "the entrance", stranger.Get("/versus").Click("a[href*='/clubs/']").Path, path)
	})
}

func TestAClubsFormsCountOnceWhenSentTwice(t *testing.T) {
	site := newSite(t)
	ann, bo := site.Player(t), site.Player(t)
	form := ann.Get("/clubs")
	path := form.Submit("main form", "title", "Lunch", "name", "Ann").Path
	equal(t, "made again", form.Submit("main form", "title", "Lunch", "name", "Ann").Path, path)
	door := bo.Get(path)
	bo.Lose(door.Form("form[action$='/join']", "name", "Bo"))
	door.Submit("form[action$='/join']", "name", "Bo").Want(200)
	equal(t, "members", clubMembers(ann, path), "Ann Owner, Bo")
	for range 2 {
		equal(t, "leaving", bo.Post(path+"/leave").Follow().Path, "/versus")
	}
}

func TestARefusedClubNamesTheCauseAndKeepsWhatWasTyped(t *testing.T) {
	p, words := newSite(t).Player(t), english().Club
	for _, c := range []struct{ kind, title, want string }{
		{"friends", " \u200b", words.NoTitle},
		{"class", strings.Repeat("가", club.MaxTitle+1), words.LongTitle(30)},
		{"team", "Lunch", words.BadKind},
		{"class", "Call 010-1234-5678", words.BarredTitle},
	} {
		page := p.Post("/clubs", "kind", c.kind, "title", c.title, "name", "Ann").Want(422)
		equal(t, "the cause", page.Alert(), c.want)
		equal(t, "the form", page.Attr("[name=title]", "value")+page.Attr("#name", "value"), c.title+"Ann")
	}
}

func TestEachLimitOfAClubHasItsOwnMessage(t *testing.T) {
	site := newSite(t)
	path, p := gatherClub(t, site, "friends", "Ann")
	busy := site.Player(t)
	for i := range club.PerPlayer {
		busy.Post("/clubs", "title", fmt.Sprint("Club ", i)).Want(303)
	}
	equal(t, "making", busy.Post("/clubs", "title", "More").Want(422).Alert(), english().Club.TooMany(20))
	equal(t, "joining", busy.Post(path+"/join").Want(422).Alert(), english().Club.TooMany(20))
	equal(t, "clubs", rowsIn(site, "clubs"), 21)

	fillClub(t, site, path, club.MaxMembers-1)
	joinClub(site.Player(t), path, "Last")
	late := site.Player(t)
	equal(t, "full", late.Post(path+"/join").Want(422).Alert(), english().Club.Full(200))
	p[0].Post(path+"/remove", "member", "2").Want(303)
	late.Post(path + "/join").Want(303)
}

// fillClub adds made-up members to a club that has only its maker, until it has size.
func fillClub(tb testing.TB, site *webtest.Site, path string, size int) {
	id := int64(must(club.ParseID(strings.TrimPrefix(path, "/clubs/"))))
	storetest.Exec(tb, site.Database(), `
		WITH RECURSIVE n (i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < $2)
		INSERT INTO club_members (club, number, player, name, status, owner, card, since)
		SELECT $1, i, CAST(printf('member%010d', i) AS BLOB), '선수 ' || i, 1, FALSE, FALSE, 0 FROM n`, id, size)
	storetest.Exec(tb, site.Database(), `UPDATE clubs SET last_number = $2 WHERE id = $1`, id, size)
}

func TestOwnersRenameLockRemoveAndShareAClub(t *testing.T) {
	site := newSite(t)
	path, p := gatherClub(t, site, "friends", "Ann", "Bo", "Cy")
	ann, bo, cy, words := p[0], p[1], p[2], english().Club
	for _, move := range []string{"rename", "lock", "remove", "let-back", "owner", "name", "delete"} {
		equal(t, "a member's "+move, bo.Post(path+"/"+move, "member", "3", "title", "Mine", "sure", "true").Want(403).Alert(), words.NotOwner)
	}
	equal(t, "the title", ann.Get(path+"/details").Submit("form[action$='/rename']", "title", "Dinner").Text("h1 bdi"), "Dinner")
	equal(t, "oneself", ann.Post(path+"/remove", "member", "1").Want(422).Alert(), words.RemoveSelf)
	equal(t, "the last owner", ann.Post(path+"/owner", "member", "1", "on", "false").Want(422).Alert(), words.LastOwner)

	ann.Get(path + "/details").Submit(".confirm form[action$='/owner']").Want(200)
	bo.Post(path+"/remove", "member", "3").Want(303)
	equal(t, "members", clubMembers(ann, path), "Ann Owner, Bo Owner")
	equal(t, "the removed", cy.Post(path+"/join").Want(422).Alert(), words.Removed)
	bo.Get(path + "/details").Submit("form[action$='/let-back']").Want(200)
	bo.Get(path + "/details").Submit("form[action$='/lock'] button").Want(200)
	lacks(t, "the locked door", cy.Get(path).Text("main"), words.Invited)
	contains(t, "the locked door", cy.Get(path).Text("main"), words.Locked)
	equal(t, "locked", cy.Post(path+"/join").Want(422).Alert(), words.Locked)
	ann.Post(path+"/lock", "on", "false").Want(303)
	equal(t, "the name to return under", cy.Get(path).Attr("#name", "value"), "Cy")
	joinClub(cy, path, "Cy")

	contains(t, "the question", ann.Post(path+"/delete").Want(422).Text("main"), words.DeleteAsk(3))
	ann.Post(path + "/delete").Submit("main .danger").Want(200)
	bo.Get(path).Want(404)
	equal(t, "what is left", rowsIn(site, "clubs")+rowsIn(site, "club_members"), 0)
}

func TestAClubOutlivesItsMaker(t *testing.T) {
	site := newSite(t)
	path, p := gatherClub(t, site, "friends", "Ann", "Bo", "Cy")
	p[0].Post(path + "/leave").Want(303)
	equal(t, "after leaving", clubMembers(p[2], path), "Bo Owner, Cy")
	joinClub(p[0], path, "Ann")
	equal(t, "after returning", clubMembers(p[2], path), "Ann, Bo Owner, Cy")
	p[1].Post("/stats/erase").Want(303)
	site.Restart()
	equal(t, "after an erasure", clubMembers(p[2], path), "Ann Owner, Cy")
	p[0].Post("/stats/erase").Want(303)
	p[2].Post("/stats/erase").Want(303)
	equal(t, "clubs of nobody", rowsIn(site, "clubs"), 0)
}

func TestAPupilSeesNoClassmateAndNeverInheritsTheClass(t *testing.T) {
	site := newSite(t)
	path, p := gatherClub(t, site, "class", "Teacher", "Garam", "Narae")
	teacher, pupil := p[0], p[1]
	winDaily(p[2], "/daily", 1)
	equal(t, "a line on the daily", winDaily(pupil, "/daily", 2).Has(".leads"), false)
	pupil.Get(path + "/dailies/10").Want(404)
	pupil.Get(path + "?week=2026-12-07").Want(200)
	equal(t, "names to complain of", joinedTexts(pupil.Get(path).Click("[data-complain]").Find("main summary")), "Lunch, Teacher")
	teacher.Post(path + "/lock").Want(303)
	teacher.Post(path + "/leave").Want(303)
	equal(t, "without the teacher", clubMembers(pupil, path), "Garam")
	lacks(t, "a pupil's pages", pupil.Received(), "Narae")
	lacks(t, "the public name", pupil.Get("/versus").Body, "Garam")

	joinClub(teacher, path, "Teacher")
	teacher.Post(path+"/name", "member", "3", "name", "Nari").Want(303)
	equal(t, "the teacher is back", clubMembers(teacher, path), "Teacher Teacher, Garam, Nari")
}

func TestAClubsTitleAndNamesAreComplainedOfReplacedCountedAndDownloaded(t *testing.T) {
	site := newSite(t)
	path, p := gatherClub(t, site, "friends", "Ann", "Bo")
	scene := rudeScene{admin: signInAdmin(t, site)}
	for shown, with := range map[string]string{"Lunch": "Supper", "Ann": "Otter"} {
		p[1].Get(path).Click("[data-complain]").Submit("main .danger", "shown", shown).Want(200)
		scene.act("#complaints", "replace", "with", with).Want(200)
	}
	equal(t, "the club", p[1].Get(path).Text("h1 bdi")+": "+clubMembers(p[1], path), "Supper: Otter Owner, Bo")
	equal(t, "the old title", p[0].Post(path+"/rename", "title", "lunch").Want(422).Alert(), english().Club.BarredTitle)
	equal(t, "the admin's count", scene.admin.Get("/admin").Data("clubs"), "1")
	download := p[1].Get("/stats").Click("a[href$='.json']").Body
	contains(t, "the download", download, `"title":"Supper","kind":"friends","name":"Bo","owner":false`)
	lacks(t, "the download", download, "Otter")
}
