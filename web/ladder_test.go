package web_test

import (
	"fmt"
	"net/url"
	"testing"
	"time"

	"numberbaseball/web"
	"numberbaseball/web/internal/store/storetest"
	"numberbaseball/web/internal/tests/webtest"
)

// seedLadder lists settled players, with ratings in a bell around 1500 and their latest series spread over some days.
func seedLadder(tb testing.TB, site *webtest.Site, players, days int) {
	storetest.Exec(tb, site.Database(), `
		WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < $1),
		drawn (player, points, day) AS (
			SELECT CAST(printf('%016d', i) AS BLOB), 900 + i * 7919 % 401 + i * 104729 % 397 + i * 1299709 % 409, $2 - i % $3 FROM n)
		INSERT INTO ratings SELECT player, points, 80, 0.06, 20, day * 86400000, TRUE, points, (day + 30) * 86400000, TRUE FROM drawn`,
		players, site.Now().Unix()/86400, days)
	storetest.Exec(tb, site.Database(), `INSERT OR IGNORE INTO nicknames SELECT player, 'Player ' || rowid FROM ratings`)
}

// rankedViewer returns a listed player with a settled rating.
func rankedViewer(tb testing.TB, site *webtest.Site, points int) *webtest.Player {
	p := site.Player(tb)
	p.Get("/ladder")
	p.Post("/ladder", "name", "Me").Want(303)
	storetest.Exec(tb, site.Database(), `UPDATE ratings SET value = $1, series = 20, deviation = 80, latest = $2 WHERE series = 0`, points, site.Now().UnixMilli())
	p.Post("/ladder").Want(303)
	return p
}

func TestAPlaceFarDownTheLadderIsThePlainCount(t *testing.T) {
	site := newSite(t)
	seedLadder(t, site, 2000, 40)
	storetest.Exec(t, site.Database(), `UPDATE ratings SET points = points + 5, until = until - 3 * 86400000 WHERE rowid % 3 = 0`)
	storetest.Exec(t, site.Database(), `DELETE FROM ratings WHERE rowid % 7 = 0`)
	for _, points := range []int{1, 1495, 1496, 1500, 1503, 3000} {
		page := rankedViewer(t, site, points).Get("/ladder")
		var above, all int
		must(0, site.SQL().QueryRow(`SELECT sum(points > $1), count(*) FROM ratings WHERE until > $2`,
			points, site.Now().UnixMilli()).Scan(&above, &all))
		equal(t, "the place", page.Text("[data-place]"), fmt.Sprintf("You are number %d of %d.", above+1, all))
		equal(t, "the own line", page.Text(".ladder .you td:first-child"), fmt.Sprint(above+1))
	}
}

func TestTheLadderIsOpenToSearchEnginesAndSaysSoBeforeListingAnyone(t *testing.T) {
	page := newSite(t).Player(t).Get("/ladder?from=chat").Want(200)
	equal(t, "noindex", page.Has("meta[name=robots]"), false)
	equal(t, "the canonical link", must(url.Parse(page.Attr("link[rel=canonical]", "href"))).RequestURI(), "/ladder")
	contains(t, "the description", page.Attr("meta[name=description]", "content"), english().Rivals.LadderPreview)
	contains(t, "the form", page.Text("form[action='/ladder']"), "The ladder is public.")
}

func BenchmarkLadderOf100000(b *testing.B) {
	for name, days := range map[string]int{"all active": 30, "one in a hundred active": 3000} {
		b.Run(name, func(b *testing.B) {
			site := webtest.New(b, web.Config{})
			seedLadder(b, site, 100_000, days)
			viewer := rankedViewer(b, site, 1496)
			for b.Loop() {
				viewer.Get("/ladder").Want(200)
			}
		})
	}
}

func TestTheLadderListsSettledActiveVolunteersAndAlwaysTheViewersPlace(t *testing.T) {
	withRivals(t, func(t *testing.T, site *webtest.Site, ann, bo *webtest.Player) {
		stranger := site.Player(t)
		listed := func() string { return stranger.Get("/ladder").Want(200).Text(".ladder bdi") }
		sweep(quickMatch(t, ann, bo), ann, bo)
		ann.Get("/ladder").Submit("button[name=on]", "name", "<b>Ace</b>")
		equal(t, "while provisional", listed(), "")
		storetest.Exec(t, site.Database(), `UPDATE ratings SET deviation = 80`)
		sweep(quickMatch(t, ann, bo), ann, bo)
		equal(t, "settled", listed(), "<b>Ace</b>")
		contains(t, "one who is not listed", bo.Get("/ladder").Text("[data-place]"), "You would be number 2 of 2.")

		room := startDuel(ann, bo, "280", "743")
		ann.Post(room + "/resign").Want(303)
		bo.Post("/ladder").Want(303)
		equal(t, "a room's nickname is not the lasting one", listed(), "<b>Ace</b>Bo")
		ann.Get("/ladder").Submit("button[value=false]")
		equal(t, "taken off", listed()+" "+bo.Get("/ladder").Text("[data-place]"), "Bo You are number 1 of 1.")
		site.Advance(29 * 24 * time.Hour)
		equal(t, "after 29 days", listed(), "Bo")
		site.Advance(24 * time.Hour)
		equal(t, "after 30", listed()+bo.Get("/ladder").Text("[data-place]"), "You would be number 1 of 1. Only you can see this.")
	})
}

func TestAnIdleRatingTurnsProvisionalOnEveryPageAsItLeavesTheLadder(t *testing.T) {
	withRivals(t, func(t *testing.T, site *webtest.Site, ann, bo *webtest.Player) {
		sweep(quickMatch(t, ann, bo), ann, bo)
		storetest.Exec(t, site.Database(), `UPDATE ratings SET deviation = 109`)
		ann.Post("/ladder").Want(303)
		for _, provisional := range []bool{false, true} {
			site.Advance(9 * 24 * time.Hour)
			for _, path := range []string{"/versus", "/ladder", "/stats"} {
				equal(t, path, ann.Get(path).Has("[data-provisional]"), provisional)
			}
			contains(t, "the download", ann.Get("/stats/record.json").Body, fmt.Sprintf(`"provisional":%t`, provisional))
			equal(t, "listed", bo.Get("/ladder").Has(".ladder bdi"), !provisional)
		}
		equal(t, "in a series", ann.Get(quickMatch(t, ann, bo)).Find(".matchup small").Length(), 2)
	})
}
