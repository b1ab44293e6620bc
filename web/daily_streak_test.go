package web_test

import (
	"strconv"
	"testing"
	"time"

	"numberbaseball/web"
	"numberbaseball/web/internal/calendar"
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

func TestDailyBegunBeforeMidnightCountsForItsDayAndLeavesTheNext(t *testing.T) {
	site := newSite(t)
	site.Advance(12*time.Hour - time.Minute)
	guessed, opened := openDaily(site.Player(t), "/daily"), openDaily(site.Player(t), "/daily")
	secret := guessed.secret()
	tabs := []*webtest.Reply{guessed.guess(guessed.misses(1)[0]).Follow(), opened.board()}
	site.Advance(2 * time.Minute)
	equal(t, "a reload keeps the game", guessed.board().History(), tabs[0].History())
	for i, g := range []gameForOne{guessed, opened} {
		end := tabs[i].Submit(guessField, "guess", secret).Want(200)
		equal(t, "ending", end.State()+" "+end.Data("streak"), "won 1")
		number, _ := dailyShown(g.Player, "/daily")
		equal(t, "the next", number, 11)
		equal(t, "streak", winDaily(g.Player, "/daily", 0).Data("streak"), "2")
	}
}

func TestDailyStreakEndsWithALossAGiveUpOrASkippedDay(t *testing.T) {
	t.Parallel()
	for name, slip := range map[string]func(*webtest.Player){
		"a loss": func(p *webtest.Player) {
			g := openDaily(p, "/daily/12")
			g.guess("0123")
			g.skipTo(99)
			g.guess(g.misses(100)[99]).Want(303)
		},
		"giving up": func(p *webtest.Player) { p.Post("/daily/12/give-up").Want(303) },
		"a skipped day, played from the archive": func(p *webtest.Player) {
			p.Site.Advance(day)
			winDaily(p, "/daily/12", 0)
		},
	} {
		site := webtest.New(t, web.Config{})
		p := site.Player(t)
		for range 2 {
			winDaily(p, "/daily", 0)
			site.Advance(day)
		}
		equal(t, "before today's is played", streak(p), "2")
		slip(p)
		equal(t, "after "+name, streak(p)+" "+games(p), "0 3")
		site.Advance(day)
		equal(t, "the next win after "+name, winDaily(p, "/daily", 0).Data("streak"), "1")
	}
}

func TestADailyLeftForDaysNoLongerCountsForTheStreak(t *testing.T) {
	site := newSite(t)
	g := openDaily(site.Player(t), "/daily")
	secret := g.secret()
	g.guess(g.misses(1)[0])
	for range 2 {
		site.Advance(day)
		winDaily(g.Player, "/daily/"+strconv.Itoa(calendar.Number(site.Now(), time.UTC)), 0)
	}
	equal(t, "its review, open to all", g.Get("/daily/10/review").Want(200).Data("secret"), secret)
	equal(t, "state", g.guess(secret).Follow().State(), "won")
	equal(t, "streak", streak(g.Player), "2")
}
