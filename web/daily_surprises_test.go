package web_test

import (
	"strconv"
	"testing"
	"time"

	"numberbaseball/web/internal/tests/webtest"
)

// beginDaily makes one miss, and returns the board.
func beginDaily(p *webtest.Player, page string) *webtest.Reply {
	g := openDaily(p, page)
	_, secret := dailyShown(p, page)
	return g.board().Submit(guessField, "guess", secret[1:]+secret[:1]).Want(200)
}

func TestAStreakLivesWhileYesterdaysDailyIsUnfinished(t *testing.T) {
	site := newSite(t)
	p, quitter := site.Player(t), site.Player(t)
	winDaily(p, "/daily", 0)
	winDaily(quitter, "/daily", 0)
	site.Advance(day)
	contains(t, "before giving up", beginDaily(p, "/daily").Text("#quit"), "ends your streak")
	beginDaily(quitter, "/daily")
	site.Advance(day)

	equal(t, "the next noon", streak(p), "1")
	equal(t, "the record leads to it", p.Get("/stats").Click("main a[href='/daily/11']").State(), "playing")
	board := p.Get("/daily")
	contains(t, "the day is named", board.Text("#banner"), "Yesterday’s (Dec 11)")
	today := winDaily(p, board.Click("#banner a").Path, 0)
	equal(t, "with today's won first", today.Data("streak")+today.Attr("#dock .primary", "href"), "2/daily/11")
	yesterday := winDaily(p, "/daily/11", 0)
	equal(t, "with both won", yesterday.Data("streak")+streak(p), "33")
	equal(t, "today's is offered though done", yesterday.Has("#dock a[href='/daily/12']"), false)
	lacks(t, "the record", p.Get("/stats").Text("main"), english().Daily.Unfinished)

	site.Advance(day)
	equal(t, "left unfinished", streak(quitter), "0")
}

func TestAPlayerIsToldBeforeAGuessThatNoLongerCountsIsSpent(t *testing.T) {
	site := newSite(t)
	site.Advance(12*time.Hour - 10*time.Minute)
	plain, scripted := site.Player(t), site.Player(t)
	_, secret := dailyShown(plain, "/daily")
	plainTab, scriptedTab := plain.Get("/daily"), scripted.Get("/daily")
	begunTab := beginDaily(site.Player(t), "/daily")
	site.Advance(22 * time.Minute)

	for _, told := range []*webtest.Reply{plainTab.Submit(guessField, "guess", secret), scriptedTab.Send(guessField, "guess", secret)} {
		equal(t, "the word", told.Want(422).Alert(), english().Daily.DayOver)
		equal(t, "rows and the typed guess", told.History()+told.Attr(guessField, "value"), secret)
		equal(t, "today's", told.Attr("#banner a", "href"), "/daily/11")
		equal(t, "sent again", told.Submit(guessField).State(), "won")
	}
	site.Advance(day)
	equal(t, "a game begun two days ago", begunTab.Submit(guessField, "guess", secret).Want(422).Alert(), english().Daily.DayOver)
}

func TestADailyWhoseReviewWasReadFirstIsNotUnaided(t *testing.T) {
	p := newSite(t).Player(t)
	beginDaily(p, "/daily/4")
	for _, path := range []string{"/daily/3", "/daily/4"} {
		for _, cookie := range p.Get(path + "/review").Want(200).Cookies {
			lacks(t, "a cookie that a review sets", cookie.Name, "nb_daily")
		}
	}
	contains(t, "the board", p.Get("/daily/3").Text(".intro"), english().Daily.Revealed)
	for _, path := range []string{"/daily/3", "/daily/4", "/daily/5"} {
		winDaily(p, path, 0)
	}
	helped := english().Board.Helped
	contains(t, "its share", p.Get("/daily/3").Text(".share textarea"), helped)
	contains(t, "its review", p.Get("/daily/3/review").Text(".verdict"), helped)
	lacks(t, "an unaided review", p.Get("/daily/5/review").Want(200).Text(".verdict"), helped)
	equal(t, "helped", figures(p.Get("/stats"), "With hints"), "2 2 1.50 1")
	equal(t, "unaided", figures(p.Get("/stats"), "Unaided"), "1 1 1.00 1")
}

func TestAPlayerIsNotComparedWithThemselves(t *testing.T) {
	site := newSite(t)
	first := winDaily(site.Player(t), "/daily", 1)
	lacks(t, "the first winner", first.Text("#dock"), "Mean of")
	lacks(t, "their review", first.Click("#dock a[href$='/review']").Text("main"), english().Daily.Everyone)
	contains(t, "the second", winDaily(site.Player(t), "/daily", 2).Text("#dock"), "Mean of 2")
}

func TestTheArchiveSetsTheDaysThatCountApartAndMarksThoseBegun(t *testing.T) {
	site := newSite(t)
	p := site.Player(t)
	beginDaily(p, "/daily")
	beginDaily(p, "/daily/3")
	winDaily(p, "/daily/4", 0)
	site.Advance(day)
	page := p.Get("/daily/archive")
	equal(t, "counting", page.Text(".days:first-of-type"), "No. 11 Today No. 10 Dec 10 Begun")
	equal(t, "past days", page.Find("h2 ~ .days li").Length(), 9)
	equal(t, "marks", page.Text("h2 ~ .days .badge"), "1 attemptBegun")
	equal(t, "a past day offers what is unfinished", p.Get("/daily/4").Attr("#dock .primary", "href"), "/daily/10")
	equal(t, "and then today's", winDaily(p, "/daily/10", 0).Attr("#dock .primary", "href"), "/daily/11")
}

func TestNoUnfinishedDailyIsPushedOutWithoutAWarning(t *testing.T) {
	site := newSite(t)
	site.Advance(90 * day)
	p := site.Player(t)
	today := beginDaily(p, "/daily").History()
	for number := 1; number < 50; number++ {
		path := "/daily/" + strconv.Itoa(number)
		warned := p.Get(path).Text("#notice") == english().Record.Crowded
		beginDaily(p, path)
		if !warned && p.Get("/daily/1").History() == "" {
			t.Fatalf("day 1 was dropped unannounced by day %d", number)
		}
		if number == 5 {
			equal(t, "warned with room to spare", warned, false)
		}
	}
	equal(t, "the oldest, in the end", p.Get("/daily/1").History(), "")
	equal(t, "the one that holds the streak", p.Get("/daily").History(), today)
}
