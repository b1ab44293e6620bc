package web_test

import (
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"numberbaseball/web/internal/tests/webtest"
)

// daysShown reads the days of a week or a month as "won 3, open".
func daysShown(page *webtest.Reply, selector string) string {
	return strings.Join(page.Find(selector).Map(func(_ int, mark *goquery.Selection) string {
		return strings.TrimSpace(mark.AttrOr("class", "open") + " " + mark.Find("b").Text())
	}), ", ")
}

func TestTheDailysTabIsMarkedUntilTodaysIsFinishedOnAnyDevice(t *testing.T) {
	site := newSite(t)
	phone, laptop := site.Player(t), site.Player(t)
	marked := func(p *webtest.Player) bool { return p.Get("/help").Has(".tabs [href='/daily'][data-unplayed]") }
	equal(t, "for a newcomer", marked(phone), true)
	winDaily(phone, "/daily/3", 0)
	beginDaily(phone, "/daily")
	equal(t, "after a past day and a first guess", marked(phone), true)
	equal(t, "on the board that would outlast it", phone.Get("/daily").Has("[data-unplayed]"), false)
	laptop.SetCookie("nb_player", "/", phone.Cookie("nb_player", "/"))
	laptop.Post("/daily/10/give-up").Want(303)
	equal(t, "once it is finished", marked(phone), false)
	site.Advance(day)
	equal(t, "the next day", marked(phone), true)
}

func TestADailysResultLeadsWithShareAndShowsItsWeek(t *testing.T) {
	site := newSite(t)
	p := site.Player(t)
	site.SetTime(noonOn(28))
	for _, attempts := range []int{3, loses, skips} {
		playDailyIn(p, attempts)
		site.Advance(day)
	}
	winDaily(p, "/daily/30", 1)
	result := winDaily(p, "/daily", 3)
	equal(t, "the main button", result.Text("#dock .primary .when-shut"), english().Site.Share)
	equal(t, "the week", daysShown(result, "#dock .strip i"), "won 3, lost ×, late 2, won shown 4, open, open, open")
	equal(t, "the calendar", daysShown(result.Click("#dock .strip"), ".days a[class]"), "won 3, lost ×, late 2, won 4")
}

func TestAFinishedSoloBoardOffersTodaysDailyUntilItIsPlayed(t *testing.T) {
	p := newSite(t).Player(t)
	equal(t, "the offer", winSolo(p, 2).Attr("[data-offer]", "href"), "/daily")
	winDaily(p, "/daily", 0)
	equal(t, "afterwards", p.Get("/").Has("[data-offer]"), false)
}

func TestAFinishedSoloBoardOffersAnAssignmentThatIsDueBeforeTheDaily(t *testing.T) {
	site := newSite(t)
	path, p := gatherClub(t, site, "class", "Teacher", "Bo")
	task := assign(t, site, p[0], path, "length", "3", "level", "1", "count", "1")
	equal(t, "for the teacher", winSolo(p[0], 2).Attr("[data-offer]", "href"), "/daily")
	equal(t, "for the pupil", winSolo(p[1], 2).Attr("[data-offer]", "href"), task)
	site.Advance(5 * day)
	equal(t, "once it is overdue", p[1].Get("/").Attr("[data-offer]", "href"), "/daily")
	winDaily(p[1], "/daily", 0)
	equal(t, "and the daily is played", p[1].Get("/").Text("[data-offer] small"), english().Assignment.Overdue)
}
