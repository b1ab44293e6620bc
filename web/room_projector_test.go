package web_test

import (
	"strconv"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/web/internal/tests/webtest"
)

func TestTheProjectorsListOfGamesDoesNotTellWhoFailed(t *testing.T) {
	site := newSite(t)
	path, p := gatherClass(t, site, 3)
	p[0].Post(path + "/start").Want(303)
	miss := engine.Rules{}.Codes()[0]
	if miss == raceSecret(site, path) {
		miss = engine.Rules{}.Codes()[1]
	}
	p[1].Post(path+"/guess", "guess", miss.String()).Want(303)
	hitAfter(p[2], path, 2)
	hitAfter(p[3], path, 1)
	p[0].Post(path + "/end").Want(303)
	equal(t, "the games", p[0].Get(path+"/screen").Find(".replays a").Text(), "P1P2P3")
}

func TestTheProjectorsLobbyNamesEachTeam(t *testing.T) {
	path, p := gatherClass(t, newSite(t), 3, "teams", "2")
	equal(t, "the first team", p[0].Get(path+"/screen").Find(".team-lists [data-team='1']").Text(), "TigersP1P3")
}

func TestANameOnTheProjectorCanBeReported(t *testing.T) {
	site := newSite(t)
	path, p := gatherClass(t, site, 3)
	hostARound(site, path, p)
	for _, viewer := range []*webtest.Player{p[0], p[2], site.Player(t)} {
		for _, page := range []string{"/screen", "/replay"} {
			contains(t, page+" offers", viewer.Get(path+page).Click("[data-complain]").Find("main summary").Text(), "P1")
		}
	}
	contains(t, "the report offers", p[0].Get(path+"/report").Click("main [data-complain]").Find("main summary").Text(), "P1")
}

func TestTeamsDealtAfterARoundAreListedAndTilesNameThem(t *testing.T) {
	site := newSite(t)
	path, p := gatherClass(t, site, 3)
	hostARound(site, path, p)
	p[0].Post(path+"/settings", "teams", "2").Want(303)
	equal(t, "the Tigers", p[0].Get(path+"/screen").Text(".team-lists [data-team='1'] li"), "P1P3")
	p[0].Post(path + "/start").Want(303)
	equal(t, "the tiles", p[0].Get(path+"/screen").Text(".tiles .team"), "TigersTigersEagles")
}

func TestRemovedPupilsWithOneSurnameAreToldApart(t *testing.T) {
	path, p := gatherClass(t, newSite(t), 4)
	for i, name := range []string{"김민준", "김서연", "김하준", "박지호"} {
		p[i+1].Post(path+"/join", "name", name).Want(303)
		p[0].Post(path+"/remove", "member", strconv.Itoa(i+2)).Want(303)
	}
	equal(t, "the list", p[0].Get(path+"/screen").Text("#removed bdi"), "김…준김…연김…준 (2)박…")
}
