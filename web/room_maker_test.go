package web_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"numberbaseball/web/internal/tests/webtest"
	"numberbaseball/web/model/room"
)

func TestTheMakerIsToldOfAStandInAndTakesTheRoomBackAtOnce(t *testing.T) {
	site := newSite(t)
	for _, page := range []string{"", "/details", "/screen"} {
		path, p := gatherClass(t, site, 3)
		p[0].Post(path + "/lock").Want(303)
		site.Advance(room.HostPatience)
		p[1].Post(path + "/claim").Want(303)
		p[1].Post(path + "/start").Want(303)
		equal(t, "removing the maker", p[1].Post(path+"/remove", "member", "1").Want(422).Alert(), english().Class.MakerStays)
		equal(t, "renaming the maker", p[1].Post(path+"/rename", "member", "1", "name", "Rude").Want(422).Alert(), english().Class.MakerStays)
		equal(t, "a stand-in's way to the report", p[1].Get(path+"/details").Has("a[href$='/report']"), false)
		site.Restart()

		told := p[0].Get(path + page)
		contains(t, page, told.Text("main"), english().Class.StandingIn("P1"))
		lacks(t, page+" once it is back", told.Submit("form[action*='/claim']").Want(200).Text("main"), english().Class.StandingIn("P1"))
		p[1].Post(path + "/claim").Want(422)
		p[0].Post(path + "/end").Want(303)
		equal(t, "the report", p[0].Get(path+"/report").Data("round"), "1")
	}
}

func TestNeitherALockNorAFullRoomShutsTheMakerOut(t *testing.T) {
	site := newSite(t)
	path, p := gatherClass(t, site, 40)
	p[0].Post(path + "/leave").Want(303)
	p[1].Post(path+"/play", "on", "false").Want(303)
	site.Player(t).Post(path+"/join", "name", "Late").Want(422)
	p[1].Post(path + "/lock").Want(303)
	p[1].Post(path+"/remove", "member", "1").Want(422)
	p[0].Post(path+"/join", "name", "Ann").Want(303)
	p[0].Post(path + "/claim").Want(303)
	p[0].Post(path+"/remove", "member", "2").Want(303)
}

// wrongRoom is the path of a room that does not exist, for n up to 999.
func wrongRoom(n int) string {
	return "/rooms/K7M" + strings.Map(func(digit rune) rune { return rune("ACDEFHJKMN"[digit-'0']) }, strconv.Itoa(1000 + n)[1:])
}

// classmateOf is a fresh browser at the same address.
func classmateOf(t *testing.T, p *webtest.Player) *webtest.Player {
	mate := p.Site.Player(t)
	mate.Address = p.Address
	return mate
}

func TestWrongCodesNeverLockASchoolOut(t *testing.T) {
	site := newSite(t)
	teacher := site.Player(t)
	path := makeRoom(teacher, "race")
	for range 30 {
		pupil := classmateOf(t, teacher)
		pupil.Get(wrongRoom(0)).Want(404)
		pupil.Get(wrongRoom(0)).Want(404)
	}
	pest := classmateOf(t, teacher)
	for n := range 100 {
		pest.Get(wrongRoom(n))
		site.Advance(100 * time.Millisecond)
	}
	pest.Get(path).Want(429)
	classmateOf(t, teacher).Get(path).Want(200)
}

func TestAnInvitationOpensWhileCodesAreTriedInBulk(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		teacher := site.Player(t)
		path, other := makeRoom(teacher, "race"), makeRoom(teacher, "race")
		_, invitation, _ := strings.Cut(teacher.Get(path).Text(".invitation textarea"), "http")
		for n := range 50 {
			classmateOf(t, teacher).Get(wrongRoom(n))
		}
		site.Advance(time.Second)
		classmateOf(t, teacher).Get(path).Want(429)
		classmateOf(t, teacher).Get(path + "/qr.png").Want(429)

		pupil := classmateOf(t, teacher)
		page := pupil.Open("http" + invitation).Want(200)
		pupil.Get(path + "/qr.png").Want(200)
		equal(t, "its stream", pupil.Listen(path+"/events").Status, 200)
		contains(t, "joining", racers(page.Submit("#join", "name", "Bo").Want(200)), "Bo")
		pupil.Get(other).Want(429)
	})
}
