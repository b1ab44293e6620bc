package web_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"numberbaseball/web"
	"numberbaseball/web/internal/calendar"
	"numberbaseball/web/internal/tests/webtest"
)

const day = 24 * time.Hour

// dailyShown is the number of the daily that a board plays, and its secret.
func dailyShown(p *webtest.Player, page string) (number int, secret string) {
	number = must(strconv.Atoi(strings.TrimPrefix(openDaily(p, page).moves, "/daily/")))
	return number, calendar.Secret(p.Site.Keys().Daily, number).String()
}

// winDaily hits after some misses, and returns the finished board.
func winDaily(p *webtest.Player, page string, missed int) *webtest.Reply {
	_, secret := dailyShown(p, page)
	board := p.Get(page)
	for _, guess := range append(misses(calendar.Rules(), missed, must(calendar.Rules().ParseCode(secret))), secret) {
		board = board.Submit(guessField, "guess", guess).Want(200)
	}
	return board
}

func streak(p *webtest.Player) string { return p.Get("/stats").Want(200).Data("streak") }

func games(p *webtest.Player) string { return p.Get("/stats").Want(200).Data("games") }

func TestDailyIsTheSameInSeoulAndLosAngelesAndDiffersByServer(t *testing.T) {
	site := newSite(t)
	seoul := openDaily(site.Player(t).With("Accept-Language", "ko-KR"), "/daily")
	losAngeles := openDaily(site.Player(t).With("Accept-Language", "en-US"), "/daily")
	equal(t, "number", seoul.moves+losAngeles.moves, "/daily/10/daily/10")
	equal(t, "secret", seoul.secret(), losAngeles.secret())
	equal(t, "rules", seoul.game().Rules(), calendar.Rules())
	equal(t, "countdown at noon", seoul.board().Text("[role=timer]"), "12:00:00")

	site.Restart()
	equal(t, "after a restart", openDaily(site.Player(t), "/daily").secret(), seoul.secret())
	other := webtest.New(t, web.Config{Random: webtest.Seeded("other keys")})
	equal(t, "on another server", openDaily(other.Player(t), "/daily").secret() == seoul.secret(), false)
}

func TestDailyNumberRisesByOneADayAcrossDaylightSaving(t *testing.T) {
	t.Parallel()
	site, zone := webtest.New(t, web.Config{Timezone: "America/Los_Angeles"}), must(time.LoadLocation("America/Los_Angeles"))
	for _, change := range []struct {
		month  time.Month
		date   int
		length string
	}{{time.March, 14, "23:00:00"}, {time.November, 7, "25:00:00"}} {
		site.SetTime(time.Date(2027, change.month, change.date-1, 12, 0, 0, 0, zone))
		before, _ := dailyShown(site.Player(t), "/daily")
		for days := range 3 {
			midnight := time.Date(2027, change.month, change.date+days, 0, 0, 0, 0, zone)
			for at, want := range map[time.Time]int{midnight.Add(-time.Second): before + days, midnight: before + days + 1} {
				site.SetTime(at)
				number, _ := dailyShown(site.Player(t), "/daily")
				equal(t, at.String(), number, want)
			}
		}
		site.SetTime(time.Date(2027, change.month, change.date, 0, 0, 0, 0, zone))
		equal(t, "the day's length", site.Player(t).Get("/daily").Text("[role=timer]"), change.length)
	}
}

func TestDailyIsPlayedOnceEvenWithAReplayedOrLostCookie(t *testing.T) {
	g := openDaily(newSite(t).Player(t), "/daily")
	secret, fresh := g.secret(), g.Cookie("nb_daily", "/daily")
	g.Post("/daily/10/give-up").Want(303)
	for _, cookie := range []string{fresh, "damaged"} {
		g.SetCookie("nb_daily", "/daily", cookie)
		equal(t, "the board", g.board().State(), "lost")
		g.guess(secret).Want(422)
	}
	equal(t, "games and streak", games(g.Player)+" "+streak(g.Player), "1 0")
}

func TestDailyLeavesTheSoloGameAloneAndGivesNoHints(t *testing.T) {
	p := newSite(t).Player(t)
	playSolo(p, "280", "134")
	equal(t, "a hint form", p.Get("/daily").Has("form[action*=hint]"), false)
	p.Post("/daily/10/hint").Want(404)
	winDaily(p, "/daily", 2)
	equal(t, "solo", p.Get("/").State()+" "+p.Get("/").History(), "playing 134:0B0S")
}

func TestADailysReviewOpensForFinishersAndForAllOnceItsDayIsOver(t *testing.T) {
	site := newSite(t)
	first, second, stranger := site.Player(t), site.Player(t), site.Player(t)
	_, secret := dailyShown(stranger, "/daily")
	winDaily(first, "/daily", 1)
	end := winDaily(second, "/daily", 4)
	contains(t, "the comparison", end.Text("#dock"), "Perfect play")
	contains(t, "the day's players", end.Text("#dock"), "3.5")

	review := end.Click("#dock a[href$='/review']").Want(200)
	equal(t, "rows", len(reviewRows(review)), 5)
	equal(t, "a link that holds the secret", review.Has("a[href*='/review/'], a[href*='game=']") || second.Get("/stats").Has("a[href*='/review/']"), false)
	equal(t, "for a stranger", holdsCode(stranger.Get(review.Path).Want(403).Body, secret), false)
	site.Advance(day)
	equal(t, "the day after", site.Player(t).Get(review.Path).Want(200).Data("secret"), secret)
}

func TestShareIsSelectableSpoilerFreeTextWithALink(t *testing.T) {
	inEveryGameForOne(t, func(t *testing.T, g gameForOne) {
		guesses := append(g.misses(2), g.secret())
		for _, guess := range guesses {
			g.guess(guess)
		}
		page := g.board()
		text := page.Text(".share textarea[readonly]")
		contains(t, "the summary", text, "⚾")
		for _, guess := range guesses {
			equal(t, guess+" is shared", holdsCode(text, guess) || holdsCode(must(page.Find("head").Html()), guess), false)
		}
		lacks(t, "the page", page.Text("main"), english().Site.Copied)

		friend := g.Site.Player(t).Open(text[strings.LastIndex(text, " ")+1:]).Want(200)
		equal(t, "a friend's board", friend.State()+friend.History()+friend.Data("secret"), "playing")
		for _, tag := range []string{"title", "description", "image"} {
			equal(t, "og:"+tag, friend.Attr("meta[property='og:"+tag+"']", "content") != "", true)
		}
	})
}

func TestYesterdaysDailyFinishedOnAnotherDeviceMakesWayForTodays(t *testing.T) {
	site := newSite(t)
	phone, laptop := site.Player(t), site.Player(t)
	begun := openDaily(phone, "/daily")
	begun.guess(begun.misses(1)[0]).Want(303)
	laptop.SetCookie("nb_player", "/", phone.Cookie("nb_player", "/"))
	winDaily(laptop, "/daily", 2)
	site.Advance(day)
	number, _ := dailyShown(phone, "/daily")
	equal(t, "the daily shown", number, 11)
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
