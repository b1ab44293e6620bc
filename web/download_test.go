package web_test

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"numberbaseball/web/internal/store/storetest"
	"numberbaseball/web/internal/tests/webtest"
)

func TestTheDownloadHoldsTheRatingRivalsAndSeriesAndFollowsAnErasure(t *testing.T) {
	withRivals(t, func(t *testing.T, site *webtest.Site, ann, bo *webtest.Player) {
		equal(t, "a stranger's", site.Player(t).Get("/stats/record.json").Body, "{\"version\":1,\"games\":[\n]}\n")
		sweep(quickMatch(t, ann, bo), ann, bo)
		file := ann.Get("/stats/record.json").Want(200).Body
		contains(t, "the rating", file, `"match_rating":{"rating":1662,"deviation":290,"series":1,"provisional":true,"nickname":"Ann","listed":false}`)
		contains(t, "the rival", file, `{"name":"Bo","games":{"won":2,"drawn":0,"lost":0},"series":{"won":1,"drawn":0,"lost":0}}`)
		contains(t, "the series", file, `{"finished":"`+site.Now().UTC().Format(time.RFC3339)+`","rival":"Bo","outcome":"won","rated":true,"rating":1662}`)

		bo.Post("/stats/erase").Want(303)
		file = ann.Get("/stats/record.json").Want(200).Body
		lacks(t, "after the rival's erasure", file, "Bo")
		contains(t, "the series stays", file, `"outcome":"won","rated":true,"rating":1662}`)
	})
}

func TestTheDownloadHoldsMoreSeriesAndRivalsThanTheRecordShows(t *testing.T) {
	site := newSite(t)
	p := namedPlayer(t, site, "Ann")
	storetest.Exec(t, site.Database(), `
		WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1200)
		INSERT INTO series SELECT player, 600 - i, CAST(printf('%016d', i % 30) AS BLOB), 1, TRUE, i, 1000 + i / 7, '' FROM n, ratings`)
	var file struct{ Rivals, Series []json.RawMessage }
	must(0, json.Unmarshal([]byte(p.Get("/stats/record.json").Want(200).Body), &file))
	equal(t, "rivals", len(file.Rivals), 30)
	equal(t, "series", len(file.Series), 1200)
}

func TestTheRecordDownloadsWithItsLeadingZerosAndOnlyItsOwnersGames(t *testing.T) {
	site := newSite(t)
	p := site.Player(t)
	playSolo(site.Player(t), "743", "743")
	playSolo(p, "028", "134", "028")
	var record struct {
		Games []struct{ Secret, Outcome string }
	}
	file := p.Get("/stats").Click("a[href$='.json']").Want(200)
	must(0, json.Unmarshal([]byte(file.Body), &record))
	equal(t, "JSON", fmt.Sprint(record.Games), "[{028 won}]")

	file = p.Get("/stats").Click("a[href$='.csv']").Want(200)
	rows := must(csv.NewReader(strings.NewReader(file.Body)).ReadAll())
	equal(t, "CSV rows", len(rows), 2)
	contains(t, "CSV", strings.Join(rows[1], ","), `="028"`)
	contains(t, "its name", file.Header.Get("Content-Disposition"), "attachment")
	equal(t, "caching", file.Header.Get("Cache-Control"), "no-store")
	lacks(t, "a stranger's", site.Player(t).Get("/stats/record.json").Want(200).Body, "secret")
}
