package web_test

import (
	"strings"
	"testing"

	"numberbaseball/web/internal/store"
	"numberbaseball/web/internal/tests/webtest"
	"numberbaseball/web/model/club"
	"numberbaseball/web/model/record"
)

// enrolByCard adds a pupil to a class. It returns the page of their card, and a tablet on which they have played a game.
func enrolByCard(t *testing.T, site *webtest.Site, teacher *webtest.Player, path string, pupil byte) (card string, tablet *webtest.Player) {
	id, owner := must(club.ParseID(strings.TrimPrefix(path, "/clubs/"))), playerOf(teacher)
	site.Stop()
	db := must(store.Open(t.Context(), site.Database()))
	must(db.ChangeClub(t.Context(), owner, id, 0, site.Now(), func(c *club.Club, owner record.PlayerID) error {
		return c.Enrol(owner, record.PlayerID{pupil}, "Pupil", 0)
	}))
	must(0, db.Close())
	site.Start()
	card, tablet = issueCard(t, site, pupil), site.Player(t)
	tablet.Post(card, "stay", "true").Want(303)
	playSolo(tablet, "280", "280")
	return card, tablet
}

func TestAClassGoesWithItsOnlyTeacherWhoIsToldSoBeforehand(t *testing.T) {
	site := newSite(t)
	for i, left := range []bool{false, true} {
		path, p := gatherClub(t, site, "class", "Teacher", "Garam")
		card, tablet := enrolByCard(t, site, p[0], path, byte(1+i))
		playSolo(p[1], "280", "280")
		if left {
			p[0].Post(path + "/leave").Want(303)
		}
		question := p[0].Get("/stats")
		equal(t, "the class", question.Text("[data-held=classes]"), "· "+english().Holdings[record.HeldClasses](1))
		equal(t, "the cards", question.Text("[data-held=cards]"), "· "+english().Holdings[record.HeldCards](1))
		p[0].Post("/stats/erase").Want(303)
		p[1].Get(path).Want(404)
		site.Player(t).Get(card).Want(404)
		equal(t, "the tablet is signed in", holdsCard(tablet), false)
		equal(t, "games left, which are those of the pupils who came by link", rowsIn(site, "results"), 1+i)
	}
}

func TestTheQuestionBeforeAnErasureOffersATeacherTheirClassesWork(t *testing.T) {
	site := newSite(t)
	path, p := gatherClub(t, site, "class", "Teacher", "Garam")
	const offer = ".confirm a[download]"
	playSolo(p[1], "280", "280")
	equal(t, "the teacher's link", p[0].Get("/stats").Attr(offer, "href"), path+"/progress.csv")
	p[0].Get("/stats").Click(offer).Want(200)
	equal(t, "the pupil has a link", p[1].Get("/stats").Has(offer), false)
}

func TestAClassWithAnotherTeacherOutlivesAnErasureAlsoThroughARestore(t *testing.T) {
	site := newSite(t)
	path, p := gatherClub(t, site, "class", "Teacher")
	_, tablet := enrolByCard(t, site, p[0], path, 1)
	restore := backUp(t, site)
	successor := joinClub(site.Player(t), path, "Successor")
	p[0].Post(path+"/owner", "member", "3").Want(303)
	equal(t, "announced", p[0].Get("/stats").Has("[data-held=classes], [data-held=cards]"), false)
	p[0].Post("/stats/erase").Want(303)
	equal(t, "the log", restore(), "")
	contains(t, "the class", clubMembers(successor, path), "Successor Teacher")
	equal(t, "the card's games", games(tablet), "1")
}

func TestATeacherWhoLeftKeepsTheClassThroughAMergeWithOneItRemoved(t *testing.T) {
	site := newSite(t)
	path, p := gatherClub(t, site, "class", "Teacher", "Trial", "Garam")
	p[0].Post(path+"/remove", "member", "2").Want(303)
	p[0].Post(path + "/leave").Want(303)
	p[1].Post(p[1].PathOf(recoveryLink(p[0]))).Want(303)
	equal(t, "the class", clubMembers(joinClub(p[1], path, "Teacher"), path), "Teacher Teacher, Garam")
}

func TestRemovedPupilsAndReplacedCardsStayOutThroughARestore(t *testing.T) {
	site := newSite(t)
	path, p := gatherClub(t, site, "class", "Teacher", "Garam", "Helper")
	p[0].Post(path+"/owner", "member", "3").Want(303)
	removed, _ := enrolByCard(t, site, p[0], path, 1)
	lost, finder := enrolByCard(t, site, p[0], path, 2)
	opened := p[0].Get(path).Submit(openRoomButton).Want(200).Path
	enterClubRoom(p[1], path)
	restore := backUp(t, site)
	p[0].Post(path+"/remove", "member", "2").Want(303)
	p[0].Post(path+"/owner", "member", "3", "on", "false").Want(303)
	p[0].Post(path+"/remove", "member", "4").Want(303)
	p[0].Post(path + "/lock").Want(303)
	replacement := issueCard(t, site, 2)
	for range 2 {
		equal(t, "the log", restore(), "")
		equal(t, "the pupil who came by link", p[1].Post(path+"/join").Want(422).Alert(), english().Club.Removed)
		equal(t, "a stranger", site.Player(t).Post(path+"/join").Want(422).Alert(), english().Club.Locked)
		equal(t, "the room", lineupOf(site, opened), "Teacher:0")
		p[2].Get(path + "/reports").Want(403)
		site.Player(t).Get(removed).Want(404)
		site.Player(t).Get(lost).Want(404)
		equal(t, "the finder is signed in", holdsCard(finder), false)
		equal(t, "games", rowsIn(site, "results"), 1)
		pupil := site.Player(t)
		pupil.Post(replacement).Want(303)
		equal(t, "the new card's games", games(pupil), "1")
	}
}
