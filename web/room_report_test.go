package web_test

import (
	"strings"
	"testing"
	"time"

	"numberbaseball/engine"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/internal/tests/webtest"
	"numberbaseball/web/model/room"
)

const reportHeader = "\ufeffround,name,team,outcome,attempts,seconds,points,kind,solved\r\n"

// hostARound has P1 hit in two after 7 s, P2 in three after 9 s, and P3 sit still.
func hostARound(site *webtest.Site, path string, p []*webtest.Player) {
	p[0].Post(path + "/start").Want(303)
	site.Advance(7 * time.Second)
	hitAfter(p[1], path, 1)
	site.Advance(2 * time.Second)
	hitAfter(p[2], path, 2)
	p[0].Post(path + "/end").Want(303)
}

func TestTheReportAgreesWithTheRoundsAndKeepsNamesAsText(t *testing.T) {
	site := newSite(t)
	path, p := gatherClass(t, site, 3, "teams", "2")
	contains(t, "before any round", p[0].Get(path+"/report").Want(200).Text("main"), english().Class.NoRounds)
	p[2].Post(path+"/join", "name", "=1+1").Want(303)
	p[3].Post(path+"/join", "name", "007").Want(303)
	hostARound(site, path, p)
	p[0].Post(path+"/rename", "member", "2", "name", "김민준").Want(303)

	equal(t, "the CSV", p[0].Get(path+"/report.csv").Want(200).Body,
		reportHeader+"1,김민준,Tigers,won,2,7,3,race,\r\n1,'=1+1,Eagles,solved,3,9,2,race,\r\n1,\"=\"\"007\"\"\",Tigers,absent,0,,0,race,\r\n")
	report := p[0].Get("/stats").Click("#reports a")
	contains(t, "the page", cellsOf(report, "[data-round='1'] tbody tr"), "First 2 0:07 3 | =1+1")
	equal(t, "a pupil's review", len(reviewRows(report.Click("[data-outcome=solved] a"))), 3)
}

func TestTheReportSaysWhatTheClassMissedMost(t *testing.T) {
	site := newSite(t)
	path, p := gatherClass(t, site, 2)
	p[0].Post(path + "/start").Want(303)
	secret := raceSecret(site, path)
	var outs []string
	for _, code := range (engine.Rules{}).Codes() {
		if secret.Score(code).IsOut() {
			outs = append(outs, code.String())
		}
	}
	for _, pupil := range p[1:] {
		for _, guess := range outs[:2] { // the second shares digits with the first
			pupil.Post(path+"/guess", "guess", guess).Want(303)
		}
	}
	p[0].Get(path + "/replay").Want(403)
	p[0].Post(path + "/end").Want(303)
	report := p[0].Get(path + "/report")
	equal(t, "the miss", report.Data("missed")+" "+report.Text("#missed .technique"), "2 "+english().Learn.Lessons[0].Name)

	replay := p[0].Get(path + "/screen").Click(".replays a")
	equal(t, "going over a game", replay.Data("candidates")+" "+replay.Click(".screen-dock .primary").Data("fact"), "210 "+outs[0][:1]+" out")
	equal(t, "its next row", replay.Click("[rel=next]").Find(".chalk-rows li").Length(), 2)
	p[0].Get(path + "/replay?seat=7&rows=-1").Want(403)
}

func TestOnlyTheRoomsMakerSeesItsReport(t *testing.T) {
	site := newSite(t)
	path, p := gatherClass(t, site, 3)
	hostARound(site, path, p)
	first := p[0].Get(path + "/report.csv").Body
	for _, other := range []*webtest.Player{p[1], site.Player(t)} {
		equal(t, "another's", other.Get(path+"/report").Want(403).Alert(), english().Class.NotYourReport)
		other.Get(path + "/report.csv").Want(403)
		other.Post(path + "/report/delete")
	}
	site.Advance(room.HostPatience + time.Second)
	p[1].Post(path + "/claim").Want(303)
	equal(t, "one who takes over", p[1].Get(path+"/report.csv").Status, 403)
	p[1].Post(path+"/rename", "member", "3", "name", "Rude").Want(303)
	p[1].Post(path + "/start").Want(303)
	p[1].Post(path + "/end").Want(303)
	p[1].Get(path + "/report").Want(403)
	both := first + "2,P1,,absent,0,,0,race,\r\n2,Rude,,absent,0,,0,race,\r\n2,P3,,absent,0,,0,race,\r\n"
	equal(t, "the teacher's", p[0].Get(path+"/report.csv").Body, both)

	p[2].Post("/stats/erase").Want(303)
	equal(t, "after a pupil erases their record", p[0].Get(path+"/report.csv").Body, strings.NewReplacer("P2", "", "Rude", "").Replace(both))
	p[0].Get(path + "/report").Submit("form[action$='/delete']").Want(200)
	equal(t, "once deleted", p[0].Get(path+"/report.csv").Body, reportHeader)
	equal(t, "the list", p[0].Get("/stats").Has("#reports"), false)
}

func TestAReportOutlivesItsRoomByAYear(t *testing.T) {
	withTimers(t, func(t *testing.T, site *webtest.Site) {
		path, p := gatherClass(t, site, 3)
		hostARound(site, path, p)
		site.Advance(store.ReportLifetime - time.Hour)
		pass(site, time.Minute+time.Second)
		p[0].Get(path).Want(410)
		equal(t, "its rows", p[0].Get("/stats").Click("#reports a").Find("[data-outcome]").Length(), 3)
		site.Advance(time.Hour)
		pass(site, time.Minute+time.Second)
		var rows int
		must(0, site.SQL().QueryRow(`SELECT (SELECT count(*) FROM class_rounds) + (SELECT count(*) FROM class_rows)`).Scan(&rows))
		equal(t, "rows after a year", rows, 0)
	})
}

func TestTheReportTellsAnUntriedPuzzleFromAMissedOne(t *testing.T) {
	site := newSite(t)
	path, p := gatherClass(t, site, 2, "round", "puzzle")
	equal(t, "the host's button", p[0].Get(path+"/screen").Text(".screen-dock .wide .primary"), english().Class.Start)
	equal(t, "the players, of whom the host is none", p[1].Get(path).Text(".heads b"), english().Room.Players(2))
	p[0].Post(path + "/start").Want(303)
	p[1].Post(path+"/guess", "guess", classSecret(site, path, 0, 0)).Want(303)
	wrong := "012"
	if classSecret(site, path, 0, 1) == wrong {
		wrong = "013"
	}
	p[1].Post(path+"/guess", "guess", wrong).Want(303)
	p[0].Post(path + "/end").Want(303)
	equal(t, "the marks", p[0].Get(path+"/report").Find(".puzzle-marks a").Text(), "○×––––")
}

func TestTheReportTotalsEachSetOfTeamsAsTheProjectorDid(t *testing.T) {
	site := newSite(t)
	path, p := gatherClass(t, site, 3, "teams", "2")
	shown := func() string { return cellsOf(p[0].Get(path+"/screen"), ".line-score tbody tr") }
	reported := func() string { return cellsOf(p[0].Get(path+"/report"), "#teams tbody tr") }
	hostARound(site, path, p)
	hostARound(site, path, p)
	twoTeams := shown()
	equal(t, "two rounds", reported(), "Eagles 2.0 2.0 4.0 | Tigers 1.5 1.5 3.0")

	p[0].Post(path+"/settings", "teams", "3").Want(303)
	hostARound(site, path, p)
	p[3].Post(path + "/leave").Want(303) // the third team's only member
	hostARound(site, path, p)
	threeTeams := shown()
	equal(t, "teams dealt anew", reported(), twoTeams+" | "+threeTeams)

	p[0].Post(path+"/settings", "teams", "0").Want(303)
	hostARound(site, path, p)
	equal(t, "after a round with no teams", reported(), twoTeams+" | "+threeTeams)
}
