package web_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"numberbaseball/web"
	"numberbaseball/web/internal/calendar"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/internal/store/storetest"
	"numberbaseball/web/internal/tests/webtest"
	"numberbaseball/web/model/club"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/signin"
)

// Days of a test's week, besides a win's attempts.
const (
	skips = 0
	loses = -1
)

// noonOn is noon in Seoul on a day of December 2026, which may run into January.
func noonOn(day int) time.Time { return time.Date(2026, time.December, day, 3, 0, 0, 0, time.UTC) }

func playDailyIn(p *webtest.Player, attempts int) {
	switch attempts {
	case skips:
	case loses:
		beginDaily(p, "/daily")
		p.Get("/daily").Submit("#quit .danger").Want(200)
	default:
		winDaily(p, "/daily", attempts-1)
	}
}

// weekTable reads a club's table as "Ann 32, Bo 7".
func weekTable(p *webtest.Player, path string) string {
	return strings.Join(p.Get(path).Want(200).Find("[data-member][data-points]").Map(func(_ int, row *goquery.Selection) string {
		return row.AttrOr("data-member", "") + " " + row.AttrOr("data-points", "")
	}), ", ")
}

func TestFiveFriendsPlayTwoWeeksAcrossANewYear(t *testing.T) {
	site := newSite(t)
	site.SetTime(noonOn(27))
	eve := site.Player(t)
	playDailyIn(eve, 1) // the Sunday before her first week
	site.SetTime(noonOn(28))
	path, p := gatherClub(t, site, "friends", "Ann", "Bo", "Cy", "Di")
	p = append(p, eve)
	days := [][2 * club.DaysInWeek]int{
		{6, 5, 7, 4, loses, 9, 6, 2, skips, skips, skips, skips, skips, skips},
		{2, skips, skips, 2, skips, skips, 1, 1, 1, 1, skips, skips, skips, 3},
		{13, skips, skips, skips, skips, skips, skips, 1, 1, 1, skips, skips, 3, skips},
		{skips, loses, skips, skips, skips, skips, skips, skips, skips, skips, skips, skips, skips, skips},
		{3, 3, skips, 2, skips, skips, skips, skips, 4, skips, skips, skips, skips, skips},
	}
	for day := range 2 * club.DaysInWeek {
		site.SetTime(noonOn(28 + day))
		if day == 3 {
			contains(t, "on joining on Thursday", weekTable(joinClub(eve, path, "Eve"), path), "Eve 18")
		}
		for i, friend := range p {
			playDailyIn(friend, days[i][day])
		}
		if day == 6 {
			equal(t, "on Sunday", weekTable(p[0], path), "Ann 32, Bo 31, Eve 28, Cy 1, Di 0")
			equal(t, "Ann's days", joinedTexts(p[0].Get(path).Find("[aria-current=true] td")), "6, 5, 7, 4, ✕, 9, 6, 32")
			site.Restart()
		}
	}
	equal(t, "the second week", weekTable(p[3], path), "Bo 42, Cy 42, Ann 10, Eve 8, Di 0")
	equal(t, "Bo's line", p[1].Get("/daily").Text(".leads small"), "#1 on the day · #1 in the week · 1 of 5 played")

	site.SetTime(time.Date(2027, time.January, 10, 15, 0, 0, 0, time.UTC)) // midnight in Seoul
	winDaily(p[3], "/daily/30", 0)                                         // from the archive
	page := p[3].Get(path)
	equal(t, "a new week", weekTable(p[3], path), "Ann 0, Bo 0, Cy 0, Di 0, Eve 0")
	equal(t, "winners", joinedTexts(page.Find("[data-winner]")), "Bo, Cy, Ann")
	equal(t, "best weeks", joinedTexts(page.Find("[data-best] bdi, [data-best] .points")), "Bo, 42 pts, Cy, 42 pts, Ann, 32 pts, Eve, 28 pts")
	first := page.Click("a:has([data-winner=Ann])")
	equal(t, "its address", first.Path, path+"?week=2026-12-28")
	equal(t, "the first week", weekTable(p[3], first.Path), "Ann 32, Bo 31, Eve 28, Cy 1, Di 0")
	equal(t, "as text", first.Find(".share textarea").Last().Text(),
		"Number Baseball · Lunch\nDec 28 – Jan 3\n🥇 Ann · 32 pts\n🥈 Bo · 31 pts\n🥉 Eve · 28 pts\n4. Cy · 1 pt\n"+site.Origin+first.Path+"&lang=en")
	equal(t, "before the club", weekTable(p[3], path+"?week=2026-12-21"), "")
	for _, week := range []string{"2027-01-18", "soon", "2020-01-06"} {
		equal(t, week, p[3].Get(path+"?week="+week).Want(422).Alert(), english().Week.NoWeek)
	}
}

func TestFriendsGamesOpenOnlyToThoseWhoHaveFinished(t *testing.T) {
	site := newSite(t)
	path, p := gatherClub(t, site, "friends", "Ann", "Bo")
	ann, bo := p[0], p[1]
	_, secret := dailyShown(ann, "/daily")
	equal(t, "Ann's line", winDaily(ann, "/daily", 3).Text(".leads small"), "#1 on the day · #1 in the week · 1 of 2 played")
	beginDaily(bo, "/daily")
	bo.Received()
	for _, day := range []time.Duration{0, 24 * time.Hour} { // it still counts the next day
		site.Advance(day)
		equal(t, "the table", weekTable(bo, path), "Ann 8, Bo 0")
		bo.Get(path + "/dailies/10").Want(403)
	}
	bo.Get(path + "/dailies/12").Want(404)
	seen := bo.Received()
	equal(t, "the secret", holdsCode(seen, secret), false)
	lacks(t, "Bo's pages", seen, "data-guess")
	lacks(t, "Bo's pages", seen, "/review/")

	bo.Get("/daily/10").Submit(guessField, "guess", secret).Want(200)
	games := bo.Get(path).Click("a[href*='/dailies/10']").Want(200)
	equal(t, "the games", joinedTexts(games.Find(".club-game bdi")), "Bo, Ann")
	equal(t, "Ann's guesses", games.Find("#member-1 .clues li").Length(), 4)
	games.Click("#member-1 a").Want(200)
}

func TestComingAndGoingChangesNoEarlierWinner(t *testing.T) {
	site := newSite(t)
	path, p := gatherClub(t, site, "friends", "Ann", "Bo")
	ann, bo := p[0], p[1]
	winners := func() string { return joinedTexts(ann.Get(path).Find("[data-winner]")) }
	for week := range 3 {
		playDailyIn(ann, 3)
		playDailyIn(bo, 1)
		if week == 1 {
			bo.Post(path + "/leave").Want(303)
			equal(t, "once Bo has left", weekTable(ann, path), "Ann 9")
		}
		site.Advance(7 * 24 * time.Hour)
	}
	playDailyIn(bo, 2)
	joinClub(bo, path, "Bo")
	equal(t, "once Bo is back", weekTable(ann, path), "Bo 10, Ann 0")
	equal(t, "winners", winners(), "Ann, Ann, Bo")
	ann.Post(path+"/remove", "member", "2").Want(303)
	equal(t, "once Bo is removed", winners(), "Ann, Ann, Ann")
}

func TestAClubsTableFollowsAMergeAndAnErasure(t *testing.T) {
	site := newSite(t)
	path, p := gatherClub(t, site, "friends", "Ann", "Phone", "Laptop")
	ann, phone, laptop, tablet := p[0], p[1], p[2], site.Player(t)
	playDailyIn(ann, 2)
	playDailyIn(laptop, 4)
	site.Advance(time.Hour)
	playDailyIn(phone, 1) // the same daily, and later
	site.Advance(24 * time.Hour)
	playDailyIn(tablet, 3)
	site.Advance(7 * 24 * time.Hour)
	playDailyIn(laptop, 5)
	link := recoveryLink(laptop)
	for _, other := range []*webtest.Player{phone, tablet} {
		other.Post(other.PathOf(link)).Want(303)
	}
	equal(t, "this week", weekTable(tablet, path), "Phone 7, Ann 0")
	equal(t, "last week", weekTable(laptop, path+"?week=2026-12-07"), "Phone 17, Ann 10")
	phone.Post("/stats/erase").Want(303)
	equal(t, "after the erasure", weekTable(ann, path+"?week=2026-12-07"), "Ann 10")
	equal(t, "rows", rowsIn(site, "club_weeks"), 1)
}

// BenchmarkClubPage serves a club whose members have played every daily of a year, among a million games.
func BenchmarkClubPage(b *testing.B) {
	const today = 370 // a Sunday
	for _, size := range []int{50, club.MaxMembers} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			site := webtest.New(b, web.Config{})
			site.SetTime(calendar.Date(today))
			path, p := gatherClub(b, site, "friends", "Ann")
			fillClub(b, site, path, size)
			assign(b, site, p[0], path)
			fillAssignments(b, site, 100)
			storetest.Seed(b, site.Database(), [16]byte{1}, 1000, 1_000_000, today)
			storetest.Exec(b, site.Database(), `
				WITH RECURSIVE days (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM days WHERE n < $1)
				INSERT INTO results SELECT player, 3, n, n, 1, 3 + abs(n * 7919 + number * number * 31) % 997 % 7, 1, FALSE, TRUE, n, '', NULL
				FROM days, club_members`, today)
			storetest.Exec(b, site.Database(), `UPDATE club_members SET since = 0`)
			scoreByMerging(b, site)
			viewer := p[0].With("Accept-Encoding", "gzip")
			page := viewer.Get(path).Want(200)
			equal(b, "rows", page.Find("[data-points]").Length(), size)
			equal(b, "best weeks", page.Find("[data-best]").Length(), size)
			equal(b, "weeks", rowsIn(site, "club_weeks"), size*53)
			for b.Loop() {
				viewer.Get(path).Want(200)
			}
		})
	}
}

// scoreByMerging has the store derive each member's weeks from games that were put in behind its back.
func scoreByMerging(b *testing.B, site *webtest.Site) {
	site.Stop()
	defer site.Start()
	s := must(store.Open(b.Context(), site.Database()))
	defer s.Close()
	rows := must(site.SQL().Query(`SELECT player FROM club_members`))
	defer rows.Close()
	for n := 0; rows.Next(); n++ {
		var member []byte
		must(0, rows.Scan(&member))
		link := slices.Concat([]byte("link of "), member)
		must(0, s.SaveWayIn(b.Context(), record.PlayerID(member), signin.ByLink, link, site.Now()))
		must(s.UseWayIn(b.Context(), link, record.PlayerID{2, byte(n)}, true, site.Now()))
	}
	must(0, rows.Err())
}
