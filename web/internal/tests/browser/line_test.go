package browser

import (
	"net/http"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp/kb"
)

const reconnecting = "#line-state|Reconnecting"

// swallow never answers, as a connection that died unnoticed.
func swallow(_ http.ResponseWriter, r *http.Request, _ http.Handler) {
	_ = r.ParseForm() // a server sees the browser hang up only once it has read the body
	<-r.Context().Done()
}

func TestAGuessThatMetADeadSpotIsSentAgainAndCountsOnce(t *testing.T) {
	s := newSite(t)
	p := s.visit(device{}, "/")
	title := p.eval("document.title")
	for i, trouble := range []func(http.ResponseWriter, *http.Request, http.Handler){
		hangUp, swallow, loseReply, cutReply, proxyPage(http.StatusBadGateway), proxyPage(http.StatusTooManyRequests),
		proxyPage(http.StatusOK), // a café's sign-in page
	} {
		code := misses(i + 1)[i]
		s.disturb("/guess", trouble)
		p.press(code + kb.Enter)
		p.sees(reconnecting)
		p.want(`$$("#history > *").length`, strconv.Itoa(i))
		p.want(`$$(".sent span").map(words).join("")`, code)
		p.want("document.title", title)

		s.mend()
		p.historyIs(misses(i + 1)...)
		p.slotsAre("___")
		p.seesNo(reconnecting)
		p.seesNo(refusal)
	}
}

func TestAMoveFromAPanelWaitsForTheLineToo(t *testing.T) {
	s := newSite(t)
	p := s.visit(device{}, "/")
	p.tap("#hint summary")
	p.sees("#hints")
	s.disturb("", swallow)
	p.tap(`#hint [value="1"]`)
	p.sees(reconnecting)
	s.mend()
	p.sees("#hints p|720")

	p.tap("#hint summary")
	p.tap(slot(1))
	p.guess(secret)
	s.disturb("/new", proxyPage(http.StatusBadGateway))
	p.tap(playAgain)
	p.sees(reconnecting)
	s.mend()
	p.stateIs("playing")
	p.seesNo(reconnecting)
}

func TestTheQueueClaimsNothingWhileTheServerIsDown(t *testing.T) {
	s := newSite(t)
	p := s.visit(device{}, "/versus")
	p.follow(findRival)
	p.sees("[data-others]")
	s.disturb("", hangUp)
	p.sees(reconnecting)
	p.seesNo("[data-others]")
	s.mend()
	p.sees("[data-others]")
	p.seesNo(reconnecting)
}

func TestAnotherTryAtAReviewedGuessWaitsForTheLine(t *testing.T) {
	s := newSite(t)
	p := s.visit(device{}, "/retry?clues=134:0B0S&played=238&guess=567")
	p.eval(`$("#retried").replaceChildren()`)
	s.disturb("", hangUp)
	p.tap(".retry .primary")
	p.sees(reconnecting)
	s.mend()
	p.sees("[data-retry]|567")
	p.seesNo(reconnecting)
}

func TestARunThatEndsInADeadSpotShowsItsResultAfterwards(t *testing.T) {
	s := newSite(t)
	p := s.visit(device{before: stoppedClock}, "/puzzles/run")
	p.follow("main .primary")
	s.disturb("", hangUp)
	s.pass(3 * time.Minute)
	p.eval("time += 180000")
	p.sees(reconnecting)
	s.mend()
	p.sees(".scoreboard[data-solved]")
}

func TestADuellistWhoseConnectionsDieSilentlyIsToldAndGetsTheTurn(t *testing.T) {
	s := newSite(t)
	var gate sync.Mutex
	s.disturb("/events", func(w http.ResponseWriter, r *http.Request, game http.Handler) {
		game.ServeHTTP(gatedStream{w, &gate}, r)
	})
	// The page may not fall back on the stream's own long silence.
	const noSilence = `{ const set = setTimeout; window.setTimeout = (run, ms) => (ms === 11000 ? 0 : set(run, ms)); }`
	ann, bob := s.duel(device{before: noSilence}, "duel-clock=30")
	ann.bat("134")
	bob.isAtBat(true)
	gate.Lock()
	defer gate.Unlock() // the dead streams never speak again
	bob.bat("567")
	s.disturb("", swallow)
	ann.sees(reconnecting)
	ann.apart(0, "#line-state", ".chip")
	s.mend()
	ann.rivalsAre("567")
	ann.isAtBat(true)
	ann.seesNo(reconnecting)
}

func TestTheSignLeavesTheProjectorsClockInView(t *testing.T) {
	s := newSite(t)
	screen, room := s.project(device{desktop: true})
	s.bystander(room, "Bo")
	s.bystander(room, "Cy")
	screen.setUpRound("clock=180")
	screen.calmly(".screen-dock .wide .primary")
	screen.sees(".screen-clock")
	s.disturb("", hangUp)
	screen.eval(`dispatchEvent(new Event("offline"))`)
	screen.sees(reconnecting)
	for _, size := range [][2]int64{{1280, 720}, {1024, 768}, {1920, 1080}} {
		screen.resize(size[0], size[1])
		screen.apart(0, "#line-state", ".screen-clock")
	}
}

func TestAPageOpenedWithNoLineIsOursAndReturnsByItself(t *testing.T) {
	for _, base := range []string{"", "/games/baseball"} {
		t.Run("at "+base, func(t *testing.T) {
			s := newSite(t)
			s.origin = strings.Replace(s.origin, host, "localhost", 1) // which may have a worker without HTTPS
			s.config.BaseURL = s.origin + base
			s.restart()
			p := s.visit(device{korean: true}, base+"/")
			p.guess("134")
			p.holds(`navigator.serviceWorker.getRegistration().then((worker) => { window.active = worker?.active?.state }), window.active === "activated"`)
			// A busy Chromium can pass over a worker that it has only just installed.
			for tries := 0; tries < 10 && p.eval("!navigator.serviceWorker.controller") == "true"; tries++ {
				p.open(base + "/")
			}
			p.holds("navigator.serviceWorker.controller")
			for _, trouble := range []func(http.ResponseWriter, *http.Request, http.Handler){hangUp, proxyPage(http.StatusBadGateway)} {
				s.disturb("", trouble)
				p.eval("probe.ready = false")
				call(p, page.Reload, page.ReloadParams{})
				p.sees("[data-offline]|연결이 끊겼어요")
				s.mend()
				p.sees("#board")
				p.historyIs("134")
			}
			p.want("caches.keys().then((names) => names.length)", "0")
		})
	}
}

func TestQuickTapsInADrillAllCountOnASlowLine(t *testing.T) {
	s := newSite(t)
	p := s.visit(device{before: heldTime}, "/learn/places?drill=3&seed=1")
	p.open("/learn/places?drill=3&seed=1&marked=" + p.eval(`encodeURIComponent($$("[name=tap]").map(key => key.value))`))
	right := strings.Split(p.eval(`$$(".found").map(key => key.value)`), ",")
	if len(right) < 2 {
		t.Fatalf("the drill needs only %v", right)
	}
	p.open("/learn/places?drill=3&seed=1")
	release := s.delay("/places")
	for _, value := range right {
		p.tapAt(p.aim(`[name=tap][value="` + value + `"]`))
	}
	release()
	p.want(`$("#drill").dataset.left`, "0")
}

func TestAFavouriteWhoseVotesHaveJustChangedIsThrown(t *testing.T) {
	s := newSite(t)
	screen, room := s.project(device{desktop: true, before: heldTime})
	bo, cy := s.bystander(room, "Bo"), s.bystander(room, "Cy")
	s.bystander(room, "Di")
	screen.setUpRound("round=together")
	screen.calmly(".screen-dock .wide .primary")
	screen.sees("#favourites")
	bo.post("/guess", "guess", "134")
	screen.sees(".favourites button|134")
	screen.takeABreath()
	cy.post("/guess", "guess", "134")
	screen.sees(".favourites button|2")
	screen.tapAt(screen.aim(".favourites button"))
	screen.sees(`[data-guess="134"]`)
}

func TestANewSoloBoardFetchesTheMemoOnlyWhenItIsAskedFor(t *testing.T) {
	s := newSite(t)
	var fetched atomic.Int32
	s.disturb("", func(w http.ResponseWriter, r *http.Request, game http.Handler) {
		if strings.Contains(r.URL.Path, "/later.") {
			fetched.Add(1)
		}
		game.ServeHTTP(w, r)
	})
	p := s.visit(device{}, "/")
	p.tapKeys("13")
	if n := fetched.Load(); n != 0 {
		t.Errorf("%d files came before they were needed", n)
	}
	p.tap(".pencil")
	p.tapKeys("7")
	p.sees(".keypad [data-mark=out]|7")
}
