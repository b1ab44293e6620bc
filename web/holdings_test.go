package web_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

func TestAnErasureListsAllThatGoesAndTheDownloadHoldsIt(t *testing.T) {
	site := newSite(t)
	teacher := veteran(t, site, 1)
	hostLesson(t, teacher)
	sendChallenge(teacher, "028")
	teacher.Get("/puzzles").Submit("form[action$='/give-up']")
	teacher.Post("/clubs", "title", "Lunch", "kind", "friends", "name", "Bo").Want(303)

	held := teacher.Get("/stats").Find("details.confirm [data-held]").Map(func(_ int, item *goquery.Selection) string {
		return item.AttrOr("data-held", "")
	})
	var download map[string]json.RawMessage
	must(0, json.Unmarshal([]byte(teacher.Get("/stats/record.json").Want(200).Body), &download))
	for holding := range strings.FieldsSeq("games challenges puzzles puzzle-rating reports clubs seats") {
		contains(t, "the question", " "+strings.Join(held, " ")+" ", " "+holding+" ")
		equal(t, holding+" in the download", len(download[strings.ReplaceAll(holding, "-", "_")]) > 0, true)
	}
	contains(t, "the report", string(download["reports"]), `"name":"Minjun"`)
	teacher.Post("/stats/erase").Want(303)
	equal(t, "afterwards", teacher.Get("/stats").Has("[data-held]"), false)
}

func TestAMergeSaysWhichPuzzleRatingStays(t *testing.T) {
	site := newSite(t)
	phone, laptop := site.Player(t), site.Player(t)
	for range 3 {
		laptop.Get("/puzzles").Submit("form[action$='/give-up']")
	}
	phone.Get("/puzzles").Submit("form[action$='/give-up']")
	rating := func(body string) string {
		var download struct {
			Rating json.Number `json:"puzzle_rating"`
		}
		must(0, json.Unmarshal([]byte(body), &download))
		return download.Rating.String()
	}
	kept := rating(laptop.Get("/stats/record.json").Body)
	offer := laptop.Open(recoveryLink(phone))
	equal(t, "announced", offer.Data("puzzle-rating-kept"), kept)
	offer.Submit("main form")
	equal(t, "kept", rating(phone.Get("/stats/record.json").Body), kept)
}

func TestAMergeAnnouncesAndDropsGamesAgainstOneself(t *testing.T) {
	site := newSite(t)
	phone, laptop := veteran(t, site, 1), site.Player(t)
	room := startDuel(phone, laptop, "280", "743")
	phone.Post(room+"/guess", "guess", "743").Want(303)
	laptop.Post(room+"/guess", "guess", "125").Want(303)
	equal(t, "before", games(phone)+games(laptop), "21")

	offer := laptop.Open(recoveryLink(phone))
	equal(t, "announced", offer.Text("[data-between]"), english().Record.Between("1 finished game"))
	equal(t, "the seats", offer.Text("[data-doubled]"), english().Record.Doubled("a seat in 1 room"))
	page := offer.Submit("main form")
	equal(t, "games", page.Data("games"), "1")
	lacks(t, "the tally", page.Text("main"), english().Record.Matches)
}
