package web_test

import (
	"testing"

	"numberbaseball/web/internal/tests/webtest"
)

// progressOf asks until no game is pending, as the record's card does.
func progressOf(p *webtest.Player) *webtest.Reply {
	page := p.Get("/stats").Click("#progress a").Want(200)
	for page.Has("#progress a[href$='/progress']") {
		page = page.Click("#progress a[href$='/progress']").Want(200)
	}
	return page
}

func TestTheRecordShowsAttemptsLostAndTheTechniqueMissedMost(t *testing.T) {
	p := newSite(t).Player(t)
	playSolo(p, "280", "134", "238")
	p.Post("/give-up")
	playSolo(p, "280", "134")
	p.Post("/hint")
	p.Post("/guess", "guess", "280")
	contains(t, "with only a surrender and a hinted game", progressOf(p).Text("#progress"), english().Review.NoChart(10))

	playSolo(p, "280", "134", "238", "820", "028", "280")
	page := progressOf(p)
	equal(t, "lost: 43/210 + 4/10", page.Data("lost"), "0.60")
	equal(t, "missed most: that 8 could not be first", page.Data("missed-most"), "suppose")

	playSolo(p, "280", "280")
	page = progressOf(p)
	equal(t, "with a lucky game", page.Data("lost"), "0.30")
}

func TestTheChartWaitsForTenGamesAndRisesWithSkill(t *testing.T) {
	p := newSite(t).Player(t)
	for range 5 {
		playSolo(p, "280", "134", "143", "238", "820", "028", "280")
	}
	for range 4 {
		playSolo(p, "280", "280")
	}
	page := progressOf(p)
	equal(t, "a chart of nine", page.Has("svg[data-chart=progress]"), false)
	contains(t, "the wait", page.Text("#progress"), "Finish 1 more game ")

	playSolo(p, "280", "280")
	page = progressOf(p)
	equal(t, "in words", page.Text(".trend"), english().Review.Improving)
	equal(t, "from the bottom to the top", page.Attr("circle", "cy")+" "+page.Attr("circle:last-of-type", "cy"), "92 18")
	equal(t, "what the record opens with", p.Get("/stats").Text(".proudest p"), "Your best at 3 digits: a home run in 1!")
}

func TestProgressFollowsAMergeAndAnErasure(t *testing.T) {
	site := newSite(t)
	phone := site.Player(t)
	laptop := site.Player(t)
	playSolo(phone, "280", "134", "280")
	playSolo(laptop, "567", "134", "567")
	laptop.Post(phone.Post("/stats/recovery").Follow().Path).Want(303)
	equal(t, "merged", progressOf(laptop).Data("weighed"), "2")
	phone.Post("/stats/erase")
	equal(t, "erased", laptop.Get("/stats/progress").Want(200).Data("weighed"), "")
}
