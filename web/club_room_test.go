package web_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"numberbaseball/web/internal/tests/webtest"
	"numberbaseball/web/model/record"
)

const openRoomButton = "form:has([name=club]) button"

func enterClubRoom(p *webtest.Player, path string) string {
	page := p.Get(path)
	page.Submit(".meeting button").Want(200) // the first of two taps
	return page.Submit(".meeting button").Want(200).Path
}

// lineupOf reads a room as "Ann:0 Bo:2", by name.
func lineupOf(site *webtest.Site, path string) string {
	var members []string
	for _, m := range storedRoom(site, path).View(record.PlayerID{}).Members {
		members = append(members, fmt.Sprint(m.Name, ":", m.Team))
	}
	slices.Sort(members)
	return strings.Join(members, " ")
}

func TestAClassEntersItsRoomUnderItsNamesAndLastWeeksTeams(t *testing.T) {
	site := newSite(t)
	path, p := gatherClub(t, site, "class", "Teacher", "Ash", "Ash", "Wren")
	teacher := p[0]
	equal(t, "a pupil opens one", p[1].Post("/rooms", "club", strings.TrimPrefix(path, "/clubs/")).Want(403).Alert(), english().Club.NotOwner)
	first := teacher.Get(path).Submit(openRoomButton).Want(200).Path
	for _, pupil := range p[1:] {
		contains(t, "the entrance", pupil.Get("/versus").Text("a[href*='/clubs/']"), english().Club.RoomOpen)
		equal(t, "the room", enterClubRoom(pupil, path), first)
	}
	teacher.Post(first+"/settings", "teams", "2").Want(303)
	teacher.Post(first+"/team", "member", "2", "team", "2").Want(303)
	teacher.Post(first+"/team", "member", "3", "team", "2").Want(303)
	teacher.Post(first+"/team", "member", "4", "team", "1").Want(303)
	const lineup = "Ash (2):2 Ash:2 Teacher:0 Wren:1"
	equal(t, "the first lesson", lineupOf(site, first), lineup)
	teacher.Post(first + "/start").Want(303)
	teacher.Post(first + "/end").Want(303)

	site.Advance(7 * 24 * time.Hour)
	site.Restart()
	equal(t, "last week's room", p[1].Get(path).Has(".meeting"), false)
	second := teacher.Get(path).Submit(openRoomButton).Want(200).Path
	teacher.Post(second + "/lock").Want(303)
	equal(t, "the name offered", p[3].Get(second).Attr("#name", "value"), "Wren")
	p[3].Post(second+"/join", "name", "Batman").Want(303)
	enterClubRoom(p[2], path)
	enterClubRoom(p[1], path)
	equal(t, "the second lesson", lineupOf(site, second), lineup)
	equal(t, "a stranger", site.Player(t).Post(second+"/join").Want(422).Alert(), english().Room.Locked)
	lacks(t, "a pupil's public name", p[1].Get("/versus").Attr("#name", "value"), "Ash")
	lacks(t, "the name offered for a challenge", p[1].Get("/challenges").Body, "Ash")
}

func TestFriendsWhoOpenARoomAtOnceEndUpTogether(t *testing.T) {
	site := newSite(t)
	path, p := gatherClub(t, site, "friends", "Ann", "Bo", "Cy")
	playDailyIn(p[0], 1)
	anns, bos := p[0].Get(path), p[1].Get(path)
	opened := anns.Submit(openRoomButton).Want(200).Path
	equal(t, "a second tap", anns.Submit(openRoomButton).Path, opened)
	equal(t, "Bo's tap", bos.Submit(openRoomButton).Path, opened)
	p[2].Post(opened + "/join").Want(303)
	equal(t, "players", lineupOf(site, opened), "Ann:0 Bo:0 Cy:0")
	stranger := site.Player(t)
	lacks(t, "the door", stranger.Get(path).Body, opened)
	stranger.Post("/rooms", "club", strings.TrimPrefix(path, "/clubs/")).Want(403)
}

func TestAClubsReportsAreItsOwnersAndGoWithIt(t *testing.T) {
	site := newSite(t)
	path, p := gatherClub(t, site, "friends", "Ann", "Bo", "Cy")
	ann, bo, cy := p[0], p[1], p[2]
	opened := bo.Get(path).Submit(openRoomButton).Want(200).Path
	enterClubRoom(cy, path)
	bo.Post(opened + "/start").Want(303)
	bo.Post(opened + "/end").Want(303)
	cy.Get(path + "/reports").Want(403)
	lacks(t, "a member's report", cy.Get(opened+"/report").Body, "report-parts")
	contains(t, "its maker's", bo.Get(opened+"/report").Body, "report-parts")

	bo.Post("/stats/erase").Want(303)
	site.Advance(48 * time.Hour)
	list := ann.Get(path).Click("a[href$='/reports']")
	contains(t, "the date", list.Text("#reports"), "2026-12-10")
	contains(t, "the owner's report", list.Click("#reports a").Want(200).Text("main"), "Cy")
	ann.Get(opened + "/report.csv").Want(200)
	ann.Post(path+"/delete", "sure", "true").Want(303)
	equal(t, "rounds", rowsIn(site, "class_rounds")+rowsIn(site, "class_rows"), 0)
}

func TestWhoeverAClubRemovesIsOutOfItsRoomUntilLetBack(t *testing.T) {
	site := newSite(t)
	path, p := gatherClub(t, site, "friends", "Ann", "Bo", "Cy", "Di")
	opened := p[1].Get(path).Submit(openRoomButton).Want(200).Path
	enterClubRoom(p[0], path)
	enterClubRoom(p[2], path)
	stream := p[2].Listen(opened + "/events")
	stream.Shows("#board")
	for i, who := range map[int]string{1: "its maker", 2: "a player", 3: "one who had yet to come"} {
		p[0].Post(path+"/remove", "member", fmt.Sprint(i+1)).Want(303)
		equal(t, who, p[i].Post(opened+"/join").Want(422).Alert(), english().Room.Removed)
		equal(t, "the way in for "+who, p[i].Get(opened).Has("#join"), false)
	}
	stream.Shows("a[href$='/versus'].button")
	site.Restart()
	equal(t, "who is left", lineupOf(site, opened), "Ann:0")
	for i := 1; i <= 3; i++ {
		p[0].Post(path+"/let-back", "member", fmt.Sprint(i+1)).Want(303)
		p[i].Post(path+"/join", "name", []string{"", "Bo", "Cy", "Di"}[i]).Want(303)
		p[i].Post(opened + "/join").Want(303)
	}
	equal(t, "let back", lineupOf(site, opened), "Ann:0 Bo:0 Cy:0 Di:0")
}

func TestAPupilIsAskedForNothingAtTheClassRoomsDoor(t *testing.T) {
	site := newSite(t)
	path, p := gatherClub(t, site, "class", "Teacher", "Wren")
	opened := p[0].Get(path).Submit(openRoomButton).Want(200).Path
	p[1].Listen(opened + "/events").Shows("#board:has(#name[readonly]):not(:has(.invitation, [href^='/signin']))")
	site.Player(t).Listen(opened + "/events").Shows("#board:has([href^='/signin']):not(:has(#name[readonly]))")
}

func TestALockedRoomsLivePageKeepsAClubMembersWayIn(t *testing.T) {
	site := newSite(t)
	path, p := gatherClub(t, site, "class", "Teacher", "Wren")
	opened := p[0].Get(path).Submit(openRoomButton).Want(200).Path
	p[0].Post(opened + "/lock").Want(303)
	p[1].Listen(opened + "/events").Shows("#join #name[value=Wren]")
	site.Player(t).Listen(opened + "/events").Shows("#board:not(:has(#join))")
}

func TestAClassKeepsItsReportsFromPupilsAndPastTheRoomsMaker(t *testing.T) {
	site := newSite(t)
	path, p := gatherClub(t, site, "class", "Teacher", "Helper", "Ash", "Wren")
	p[0].Post(path+"/owner", "member", "2").Want(303)
	opened := p[1].Get(path).Submit(openRoomButton).Want(200).Path
	enterClubRoom(p[2], path)
	enterClubRoom(p[3], path)
	playRound := func(host *webtest.Player) {
		host.Post(opened + "/start").Want(303)
		host.Post(opened + "/end").Want(303)
	}
	playRound(p[1])
	p[0].Post(path+"/owner", "member", "2", "on", "false").Want(303)
	lacks(t, "the report of one who is a pupil again", p[1].Get(opened+"/report.csv").Body, "Wren")
	p[1].Post("/stats/erase").Want(303)
	playRound(p[2])
	equal(t, "the teacher's rounds", p[0].Get(opened+"/report").Find("[data-round]").Length(), 2)
}
