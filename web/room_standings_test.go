package web_test

import (
	"strings"
	"testing"
	"time"
)

func TestTheReportHoldsEveryRoundOfALongLesson(t *testing.T) {
	site := newSite(t)
	path, p := gatherClass(t, site, 3, "secrets", "shared")
	for round := 1; round <= 120; round++ {
		p[0].Post(path + "/start").Want(303)
		if round <= 20 {
			hitAfter(p[1], path, 0)
		} else if round > 110 {
			hitAfter(p[2], path, 0)
		}
		p[0].Post(path + "/end").Want(303)
	}
	equal(t, "the projector", cellsOf(p[0].Get(path+"/screen"), ".line-score tbody tr"), "P1 0 0 0 0 0 0 60 | P2 3 3 3 3 3 3 30")
	equal(t, "the report", cellsOf(p[0].Get(path+"/report"), "#totals tbody tr"), "P1 120 20 60 | P2 120 10 30 | P3 120 0 0")
	equal(t, "the CSV's lines", strings.Count(p[0].Get(path+"/report.csv").Body, "\n"), 1+3*120)
}

func TestALessonThatEndsTogetherStillShowsItsStandings(t *testing.T) {
	site := newSite(t)
	path, p := gatherClass(t, site, 3)
	hostARound(site, path, p)
	p[0].Post(path+"/start", "round", "together").Want(303)
	secret := classSecret(site, path, 0, 0)
	p[1].Post(path+"/guess", "guess", secret).Want(303)
	p[0].Post(path+"/guess", "guess", secret).Want(303)
	screen := p[0].Get(path + "/screen")
	equal(t, "the projector", racers(screen)+" "+screen.Data("secret"), "P1 P2 "+secret)
	equal(t, "a phone", racers(p[3].Get(path)), "P1 P2 P3")
	contains(t, "the CSV", p[0].Get(path+"/report.csv").Body, "2,P1,,won,1,,0,together,\r\n2,P2,,absent,0,,0,together,\r\n")
}

func TestDowntimeIsNotAddedToPupilsTimesInARoundWithNoClock(t *testing.T) {
	site := newSite(t)
	path, p := gatherClass(t, site, 2)
	p[0].Post(path + "/start").Want(303)
	site.Advance(5 * time.Second)
	hitAfter(p[1], path, 0)
	site.Advance(time.Hour)
	site.Restart()
	site.Advance(2 * time.Second)
	hitAfter(p[2], path, 0)
	contains(t, "the CSV", p[0].Get(path+"/report.csv").Body, "1,P1,,won,1,5,2,race,\r\n1,P2,,solved,1,7,1,race,\r\n")
}

func TestTheHostCanRemoveALeaderWhoHasLeft(t *testing.T) {
	site := newSite(t)
	path, p := gatherClass(t, site, 3)
	hostARound(site, path, p)
	p[1].Post(path + "/leave").Want(303)
	p[0].Post(path + "/start").Want(303)
	screen := p[0].Post(path + "/end").Follow().Click("a[href$='/details']").Click("a[href$='/screen']")
	equal(t, "the podium", racers(screen), "P1 P2")
	equal(t, "after the removal", racers(screen.Submit("#departed form[action*='/remove']")), "P2")
}

func TestARemovedLeaderLeavesEveryTableAndComesBackToAll(t *testing.T) {
	site := newSite(t)
	path, p := gatherClass(t, site, 3)
	hostARound(site, path, p)
	hostARound(site, path, p)
	tables := func() string {
		return racers(p[0].Get(path+"/screen")) + "; " + racers(p[2].Get(path)) + "; " + cellsOf(p[0].Get(path+"/report"), "#totals tbody tr")
	}
	before := tables()
	p[0].Post(path+"/remove", "member", "2").Want(303)
	equal(t, "without the leader", tables(), "P2; P2 P3; P2 2 2 4 | P3 2 0 0")
	contains(t, "the CSV", p[0].Get(path+"/report.csv").Body, "2,P1,,won")
	p[0].Post(path+"/readmit", "member", "2").Want(303)
	equal(t, "let back in", tables(), before)

	p[0].Post(path+"/remove", "member", "2").Want(303)
	p[1].Post(p[1].PathOf(recoveryLink(p[2]))).Want(303)
	equal(t, "merged with one who is in", tables(), "P2; P2 P3; P2 4 4 10 | P3 2 0 0")
}

func TestTheProjectorNeverShowsWhoIsLastInASmallRoom(t *testing.T) {
	site := newSite(t)
	path, p := gatherClass(t, site, 3)
	p[0].Post(path + "/start").Want(303)
	for misses, pupil := range p[1:] {
		hitAfter(pupil, path, misses)
	}
	screen := p[0].Get(path + "/screen")
	equal(t, "the podium", racers(screen), "P1 P2")
	lacks(t, "the result", screen.Text(".screen-result"), "P3")
}
