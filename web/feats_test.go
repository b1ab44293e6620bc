package web_test

import (
	"strconv"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/web/internal/tests/webtest"
)

// winSolo hits at an attempt, and returns the finished board.
func winSolo(p *webtest.Player, attempts int) *webtest.Reply {
	const secret = "280"
	playSolo(p, secret, append(misses(engine.Rules{}, attempts-1, must(engine.Rules{}.ParseCode(secret))), secret)...)
	return p.Get("/")
}

func TestABetterWinIsALongerHomeRun(t *testing.T) {
	p := newSite(t).Player(t)
	for attempts, want := range map[int]string{3: "135 3", 5: "120 2", 8: "106 1", 11: "97 0"} {
		board := winSolo(p, attempts)
		equal(t, "a win in "+strconv.Itoa(attempts), board.Data("metres")+" "+board.Data("reach"), want)
	}
	equal(t, "a win in 5 with more digits", winDaily(p, "/daily", 4).Data("metres"), "121")
	deal(p, "280")
	p.Post("/hint")
	equal(t, "a first guess after a hint", p.Post("/guess", "guess", "280").Follow().Data("reach"), "1")
	deal(p, "280")
	equal(t, "a loss has a park", p.Post("/give-up").Follow().Has(".park"), false)
}

func TestAPersonalBestIsMarkedOnce(t *testing.T) {
	p := newSite(t).Player(t)
	for i, game := range []struct {
		attempts int
		feat     string
	}{{5, ""}, {7, ""}, {5, ""}, {4, "best"}, {4, ""}, {3, "best"}} {
		equal(t, "game "+strconv.Itoa(i), winSolo(p, game.attempts).Data("feat"), game.feat)
		equal(t, "on coming back", p.Get("/").Data("feat"), "")
	}
	equal(t, "the first win under other rules", winDaily(p, "/daily", 0).Data("feat"), "")
	deal(p, "280")
	p.Post("/hint")
	equal(t, "with a hint", p.Post("/guess", "guess", "280").Follow().Data("feat"), "")
	deal(p, "280")
	equal(t, "in the reply to the guess", p.HTMX().Post("/guess", "guess", "280", "seen", "0").Data("feat"), "best")
	equal(t, "and not after it", p.Get("/").Data("feat"), "")
}

func TestAStreaksMilestonesAreMarkedOnce(t *testing.T) {
	site := newSite(t)
	p := site.Player(t)
	for _, want := range []string{"", "", "3 days in a row!", "", "", "", "7 days in a row!"} {
		site.Advance(day)
		equal(t, "the result", winDaily(p, "/daily", 0).Text("[data-feat]"), want)
		equal(t, "on coming back", p.Get("/daily").Has("[data-feat]"), false)
	}
	site.Advance(day)
	equal(t, "the morning after", p.Get("/daily/17").Has("[data-feat]") || p.Get("/daily/16").Has("[data-feat]"), false)
}

func TestAWeeksWinIsMarkedOnceForEachWinner(t *testing.T) {
	site := newSite(t)
	site.SetTime(noonOn(27))
	path, p := gatherClub(t, site, "friends", "Ann", "Bo", "Cy")
	lonePath, lone := gatherClub(t, site, "friends", "Di")
	for i, attempts := range []int{2, 2, 3} {
		playDailyIn(p[i], attempts)
	}
	playDailyIn(lone[0], 2)
	equal(t, "while the week is open", p[0].Get(path).Data("feat"), "")

	site.Advance(day)
	equal(t, "on the club's page", p[0].Get(path).Data("feat"), "week")
	equal(t, "and then on the daily", winDaily(p[0], "/daily", 2).Data("feat"), "")
	equal(t, "on the daily", winDaily(p[1], "/daily", 2).Data("feat"), "week")
	equal(t, "and then on the club's page", p[1].Get(path).Data("feat"), "")
	equal(t, "for the third, or with nobody to beat", p[2].Get(path).Data("feat")+lone[0].Get(lonePath).Data("feat"), "")
}
