package web_test

import (
	"strconv"
	"testing"

	"numberbaseball/web/internal/tests/webtest"
)

func TestTheArchiveIsACalendarThatSetsTheDaysThatCountApart(t *testing.T) {
	site := newSite(t)
	p := site.Player(t)
	beginDaily(p, "/daily")
	beginDaily(p, "/daily/3")
	winDaily(p, "/daily/4", 0)
	site.Advance(day)
	page := p.Get("/daily/archive")
	equal(t, "days to play, and days to come", [2]int{page.Find(".days a").Length(), page.Find(".days > span:not(:empty)").Length()}, [2]int{11, 20})
	equal(t, "the first, a Tuesday", page.Find(".days a").First().Index(), 7+1)
	equal(t, "today", page.Text("[aria-current=date] .spoken"), "Today")
	equal(t, "marks", joinedTexts(page.Find(".days a[class] .spoken")),
		"Dec 3 · doesn’t count for your streak, Begun, Dec 4 · doesn’t count for your streak, 1 attempt, Dec 10, Begun")
	equal(t, "the main button", page.Attr("main .primary", "href"), "/daily/10")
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

func TestTheArchiveOpensPastDaysAndNoFutureOne(t *testing.T) {
	site := newSite(t)
	site.Advance(30 * day)
	p := site.Player(t)
	today := openDaily(p, "/daily")
	begun := today.guess(today.misses(1)[0]).Follow().History()
	december := p.Get("/daily/archive").Click("[rel=prev]")
	equal(t, "the months", december.Text(".calendar h2")+", "+december.Click("[rel=next]").Text(".calendar h2"), "December 2026, January 2027")
	past := december.Click(".days a[href='/daily/10']")
	equal(t, "a past day's streak", winDaily(p, past.Path, 2).Data("streak")+streak(p), "0")
	contains(t, "the archive", p.Get("/daily/archive?last=10").Text(".days a[href='/daily/10']"), "3 attempts")
	equal(t, "today's game", today.board().History(), begun)

	for _, reply := range []*webtest.Reply{p.Get("/daily/41"), p.Get("/daily/41/review"), p.Post("/daily/41/give-up"), p.Post("/daily/41/guess", "guess", "0123")} {
		equal(t, reply.Path, reply.Want(404).Alert(), english().Daily.Future)
	}
	for _, number := range []string{"0", "-1", "x", "99999999999999999999"} {
		p.Get("/daily/" + number).Want(404)
	}
}
