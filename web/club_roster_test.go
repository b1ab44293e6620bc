package web_test

import (
	"fmt"
	"strings"
	"testing"

	"numberbaseball/web/internal/tests/webtest"
	"numberbaseball/web/model/club"
)

// enrolClass makes a class from a roster, and signs each pupil in on a device of their own.
func enrolClass(tb testing.TB, site *webtest.Site, names string) (path string, teacher *webtest.Player, pupils []*webtest.Player) {
	path, p := gatherClub(tb, site, "class", "Teacher")
	read := p[0].Get(path).Click("a[href$='/roster']").Submit("main form", "names", names).Want(200)
	for _, card := range read.Submit("main .primary").Want(200).Find("[data-signin-code]").EachIter() {
		pupil := site.Player(tb)
		pupil.Post("/signin/"+card.AttrOr("data-signin-code", ""), "stay", "true").Want(303)
		pupils = append(pupils, pupil)
	}
	return path, p[0], pupils
}

func TestARosterIsShownAsReadAndAddedOnce(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		path, p := gatherClub(t, site, "class", "Teacher")
		const long = "Ash\nBartholomew Featherstonehaugh"
		refused := p[0].Post(path+"/roster", "names", long, "confirm", "true").Want(422)
		equal(t, "the cause", refused.Alert(), english().Roster.Line(2, english().Room.NameTooLong(16)))
		equal(t, "what was typed", refused.Find("textarea").Text(), long)

		read := refused.Submit("main form", "names", "5학년 3반 명렬표\n번호\t이름\n1\t가람\n2\t<b>Wren</b>\n3\t가람").Want(200)
		equal(t, "as read", joinedTexts(read.Find("[data-member]")), "가람, <b>Wren</b>, 가람 (2)")
		contains(t, "what was left out", read.Text("[data-left-out]"), "명렬표")
		equal(t, "members before confirming", rowsIn(site, "club_members"), 1)
		read.Submit("main .primary")
		cards := read.Submit("main .primary").Want(200)
		equal(t, "cards after confirming twice", joinedTexts(cards.Find("[data-signin-code] h2")), "가람, <b>Wren</b>, 가람 (2)")
		contains(t, "the page", cards.Text("main"), english().Club.CardsGo)
		p[0].Open(cards.Attr(".pupil-card img", "src")).Want(200)
	})
}

func TestAFullClassOfLongNamesFitsInOneRequest(t *testing.T) {
	site := newSite(t)
	path, p := gatherClub(t, site, "class", "Teacher")
	var names strings.Builder
	names.WriteString("번호\t이름\t비고\n")
	for i := range club.MaxMembers - 1 {
		fmt.Fprintf(&names, "%d\t%s%c\t방과 후 수업\r\n", i+1, strings.Repeat("가", 15), '나'+i)
	}
	cards := p[0].Post(path+"/roster", "names", names.String(), "confirm", "true").Follow()
	equal(t, "cards", cards.Find("[data-signin-code]").Length(), club.MaxMembers-1)
	equal(t, "one more", p[0].Post(path+"/roster", "names", "라온").Want(422).Alert(), english().Club.Full(club.MaxMembers))
}

func TestALostCardIsReplacedAndItsWorkStays(t *testing.T) {
	site := newSite(t)
	path, teacher, pupils := enrolClass(t, site, "Ash\nWren")
	task := assign(t, site, teacher, path, "count", "2")
	solvePuzzle(pupils[0].Get(task))
	fresh := teacher.Get(path).Click("[data-member=Ash] a").Submit("form[action$='/cards']")
	equal(t, "the old holder", pupils[0].Get(path).Alert(), english().SignIn.CardReplaced)
	equal(t, "the other pupil", holdsCard(pupils[1]), true)
	first := site.Player(t).Get("/signin/" + fresh.Data("signin-code")).Submit("main form")
	equal(t, "the first page", first.Path+" "+first.Text(".task .primary"), path+" "+english().Assignment.GoOn)
	teacher.Post(path+"/cards", "member", "1").Want(422)
}

func TestAPupilSeesNoClassmateAndSetsNothing(t *testing.T) {
	site := newSite(t)
	path, teacher, pupils := enrolClass(t, site, "Ashlyn\nWrenna")
	task := assign(t, site, teacher, path)
	solvePuzzle(pupils[1].Get(task))
	for _, pupil := range []*webtest.Player{pupils[0], joinClub(site.Player(t), path, "Linked")} {
		for _, under := range []string{"/cards", "/roster", "/progress", "/progress.csv", "/members/3", "/members/1", "/assignments", "/assignments/1/results"} {
			pupil.Get(path + under).Want(403)
		}
		for _, under := range []string{"/cards", "/roster", "/assignments", "/assignments/1/due", "/assignments/1/delete"} {
			pupil.Post(path+under, "member", "3").Want(403)
		}
		pupil.Get(path).Click(".task a").Want(200)
		lacks(t, "a pupil's pages", pupil.Received(), "Wrenna")
	}
	pupils[0].Get(path + "/members/2").Want(200)
	site.Player(t).Get(task).Want(403)
}

func TestAClassesRoundsStandBesideItsAssignments(t *testing.T) {
	site := newSite(t)
	path, teacher, pupils := enrolClass(t, site, "Ash\nWren\nRobin")
	solvePuzzle(pupils[0].Get(assign(t, site, teacher, path, "count", "1")))
	site.Advance(day)
	opened := teacher.Get(path).Submit(openRoomButton).Want(200).Path
	for _, pupil := range pupils {
		enterClubRoom(pupil, path)
	}
	for range 2 {
		hostARound(site, opened, append([]*webtest.Player{teacher}, pupils...))
	}
	var points string
	must(0, site.SQL().QueryRow(`SELECT sum(points) FROM class_rows WHERE name = 'Ash'`).Scan(&points))
	overview, term := teacher.Get(path), teacher.Get(path+"/members/2")
	contains(t, "the term", term.Text(".links p b"), points)
	equal(t, "the latest first", joinedTexts(overview.Find("[data-member=Ash] td")), term.Text(".links p b")+", 1/1")
	equal(t, "one who sat still", joinedTexts(overview.Find("[data-member=Robin] td")), "–, –")
	equal(t, "the report", overview.Click("thead a").Want(200).Path, opened+"/report")
}
