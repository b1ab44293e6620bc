package web_test

import (
	"fmt"
	"strings"
	"testing"

	"numberbaseball/web"
	"numberbaseball/web/internal/store/storetest"
	"numberbaseball/web/internal/tests/webtest"
)

// playerWithRivals has lost two duels and a series to each of so many rivals, the one with the lowest number last.
func playerWithRivals(tb testing.TB, site *webtest.Site, rivals int) *webtest.Player {
	p := site.Player(tb)
	p.Post("/computer/duel", "level", "easy", "opener", "1").Follow().Submit(secretField, "secret", "280").Submit("form[action$='/resign']")
	storetest.Exec(tb, site.Database(), `
		WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < 2 * $1)
		INSERT INTO duels (player, slot, rival, computer, seat, outcome, finished, played, rival_name)
		SELECT player, i, CAST(printf('%016d', i % $1) AS BLOB), FALSE, seat, outcome, finished - i, played, 'R' || (i % $1) FROM duels, n`, rivals)
	storetest.Exec(tb, site.Database(), `
		INSERT INTO series (player, id, rival, outcome, rated, points, finished, rival_name)
		SELECT player, slot, rival, outcome, TRUE, 1500, finished, rival_name FROM duels WHERE NOT computer AND slot >= $1`, rivals)
	return p
}

func TestTheRecordShowsTheWholeScoreAgainstTheTwentyRivalsMetLast(t *testing.T) {
	var want strings.Builder
	for i := range 20 {
		fmt.Fprintf(&want, "R%d0 won, 0 drawn, 2 lost Series: 0 won, 0 drawn, 1 lost", i)
	}
	equal(t, "the rivals", playerWithRivals(t, newSite(t), 50).Get("/stats").Text(".rivals"), want.String())
}

func TestTheQuestionBeforeAnErasureStopsCountingAtAThousand(t *testing.T) {
	page := playerWithRivals(t, newSite(t), 1200).Get("/stats")
	equal(t, "the question", page.Text("[data-held=games], [data-held=series]"), "· 1 finished game· 1000 finished series or more")
}

func BenchmarkStatsWithRivals(b *testing.B) {
	for _, rivals := range []int{500, 5000, 50_000} {
		b.Run(fmt.Sprint(rivals), func(b *testing.B) {
			p := playerWithRivals(b, webtest.New(b, web.Config{}), rivals)
			for b.Loop() {
				p.Get("/stats").Want(200)
			}
		})
	}
}
