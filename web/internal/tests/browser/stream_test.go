package browser

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"numberbaseball/web/internal/server/datadir"
	"numberbaseball/web/internal/store"
)

func TestEventsNeverDisturbWhatAPlayerIsDoing(t *testing.T) {
	ann, bob := newSite(t).duel(device{})
	bob.reload() // so that his field is the page's own, whichever of reply and event brought it
	bob.listens()
	// inning has Ann move, checks Bob's page, and gives her the turn again from his other tab.
	elsewhere, played := bob.another(bob.eval("location.pathname")), 0
	inning := func(check func()) {
		t.Helper()
		played++
		ann.bat(misses(played)[played-1])
		bob.rivalsAre(misses(played)...)
		check()
		elsewhere.bat(misses(played)[played-1])
		bob.historyIs(misses(played)...)
		check()
	}

	bob.tap(slot(3))
	bob.tapKeys("7")
	bob.tap(slot(2))
	inning(func() {
		bob.slotsAre("__7")
		bob.focusIsOn(field)
	})
	bob.press("5")
	bob.slotsAre("_57")

	call(bob, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "９", SelectionStart: 1, SelectionEnd: 1})
	inning(func() { bob.want(`$(".slots input").value`, "９57") })
	call(bob, input.InsertText, input.InsertTextParams{Text: "９"})
	bob.slotsAre("957")

	bob.tap("#quit summary")
	bob.press(kb.Tab)
	inning(func() { bob.focusIsOn("#quit[open] .danger") })

	bob.tap(".menu summary")
	inning(func() { bob.focusIsOn(".menu[open] summary") })
}

func TestARefusalStaysAndIsHeardOnceWhileOthersMove(t *testing.T) {
	s := newSite(t)
	ann := s.visit(device{}, "/rooms")
	room := ann.makeRoom("race", "Ann")
	bob := s.visit(device{}, room)
	bob.join("Bob")
	ann.tap("#dock .primary")
	bob.bat("820")
	bob.enter("112")
	ann.guess("134", "238")
	bob.sees(`.racers li:has([data-attempts="2"])|Ann`)
	bob.sees(refusal + "|1 is repeated")
	bob.want(`probe.heard.join("\n")`, "820: 2 balls 1 strike.\n1 is repeated. Use each digit once.")

	// Nor does the round's end take the keyboard from a latecomer.
	late := s.visit(device{}, room)
	late.listens()
	late.write("#name", "Cy")
	ann.guess(secret)
	bob.quit()
	late.sees(".result")
	late.press("d")
	late.want(`$("#name").value`, "Cyd")
}

// gatedStream holds back a stream's events while its lock is taken.
// It cannot be hijacked, so its handler runs for as long as the stream is open.
type gatedStream struct {
	http.ResponseWriter
	gate *sync.Mutex
}

func (g gatedStream) Write(p []byte) (int, error) {
	g.gate.Lock()
	defer g.gate.Unlock()
	return g.ResponseWriter.Write(p)
}

func (g gatedStream) Flush() { _ = http.NewResponseController(g.ResponseWriter).Flush() }

func TestARowAppearsOnceWhicheverOfReplyAndEventComesFirst(t *testing.T) {
	s := newSite(t)
	var gate sync.Mutex
	s.disturb("/events", func(w http.ResponseWriter, r *http.Request, game http.Handler) {
		game.ServeHTTP(gatedStream{w, &gate}, r)
	})
	ann, bob := s.duel(device{})

	t.Log("the reply comes first")
	events := ann.eval("probe.heard = [], probe.events")
	func() {
		gate.Lock()
		defer gate.Unlock()
		ann.bat("134")
	}()
	ann.holds("probe.events > " + events)
	ann.historyIs("134")
	ann.want("probe.heard.length", "1")
	bob.bat("567")

	t.Log("the event comes first")
	ann.isAtBat(true)
	ann.eval("probe.heard = []")
	release := s.delay("/guess")
	ann.press("238" + kb.Enter)
	ann.sees(`#history [data-guess="238"]`)
	s.mend()
	release()
	ann.historyIs("134", "238")
	ann.slotsAre("___")
	ann.want("probe.heard.length", "1")
	bob.bat("019")

	t.Log("even the rival's answer comes before the reply")
	ann.isAtBat(true)
	release = s.delay("/guess")
	ann.press("820" + kb.Enter)
	bob.isAtBat(true)
	s.mend()
	bob.bat("345")
	ann.rivalsAre("567", "019", "345")
	release()
	ann.historyIs("134", "238", "820")
	ann.rivalsAre("567", "019", "345")
	ann.isAtBat(true)
}

func TestAGuessWhoseReplyIsLostIsNotAskedForAgainOnceItsRowArrives(t *testing.T) {
	s := newSite(t)
	ann, bob := s.duel(device{})
	s.disturb("/guess", loseReply)
	ann.focusIsOn(field)
	ann.press("134" + kb.Enter)
	bob.rivalsAre("134")
	ann.sees(`#history [data-guess="134"]`)
	s.mend()
	ann.historyIs("134")
	ann.slotsAre("___")
	ann.seesNo(refusal)
}

func TestTheClockCountsDownAndStartsAgainEachTurn(t *testing.T) {
	s := newSite(t)
	ann, bob := s.duel(device{before: stoppedClock}, "duel-clock=30")
	for turn, p := range []*tab{ann, bob} {
		ann.sees("[role=timer]|0:30")
		ann.until(`(time += 1000, words($("[role=timer]")))`, "a clock that has moved", func(shown string) bool { return shown < "0:30" })
		p.bat(misses(2)[turn])
	}
	s.pass(30 * time.Second)
	ann.stateIs("lost")
	bob.sees(".result|Ann ran out of time")
	bob.seesNo("[role=timer]")
}

func TestARoomGoesOnAfterARestartAndSaysWhenItHasExpired(t *testing.T) {
	s := newSite(t)
	ann, bob := s.duel(device{})
	bob.tapKeys("56")
	s.restart()
	ann.bat("134")
	bob.isAtBat(true)
	bob.rivalsAre("134")
	bob.enter("7")
	ann.rivalsAre("567")

	// The server sweeps only once a minute, so the test sweeps for it.
	s.stop()
	db, err := store.Open(t.Context(), datadir.Dir(s.config.DataDir).Database())
	if err != nil {
		t.Fatal(err)
	}
	_, err = db.ExpireRooms(t.Context(), noon().Add(48*time.Hour))
	if err := errors.Join(err, db.Close()); err != nil {
		t.Fatal(err)
	}
	s.start()
	ann.sees(refusal + "|This room expired")
}

func TestAPageSaysWhenTheServerNoLongerKnowsItsRoom(t *testing.T) {
	empty := t.TempDir() // made first, to be removed after the server has stopped
	s := newSite(t)
	ann := s.visit(device{}, "/rooms")
	ann.makeRoom("duel", "Ann")
	s.config.DataDir = empty
	s.restart()
	ann.sees(refusal + "|There is no such room")
}

func TestTheStreamOpensThoughItsScriptArrivesLast(t *testing.T) {
	s := newSite(t)
	started, start := context.WithCancel(t.Context())
	defer start()
	ann := s.visit(device{}, "/rooms")
	room := ann.makeRoom("duel", "Ann")
	s.disturb("", func(w http.ResponseWriter, r *http.Request, game http.Handler) {
		if r.URL.Path == "/healthz" {
			start()
		} else if strings.Contains(r.URL.Path, "hx-sse") {
			<-started.Done()
		}
		game.ServeHTTP(w, r)
	})
	bob := s.visit(device{before: `addEventListener("htmx:after:process", () => fetch("/healthz"), { once: true });`}, room)
	ann.enter(secret)
	bob.sees(".heads .good")
}

func TestAFirstConnectionThatFailsIsTriedAgain(t *testing.T) {
	for name, trouble := range map[string]func(http.ResponseWriter, *http.Request, http.Handler){
		"no network": hangUp, "a proxy's page": proxyPage(http.StatusBadGateway),
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t)
			ann := s.visit(device{}, "/rooms")
			room := ann.makeRoom("duel", "Ann")
			s.disturb("/events", trouble)
			bob := s.visit(device{}, room)
			bob.holds("probe.answered > 0")
			s.mend()
			ann.enter(secret)
			bob.sees(".heads .good")
			bob.seesNo(refusal)
		})
	}
}

// hide sends the tab to the background, or brings it back.
func (p *tab) hide(hidden bool) {
	p.t.Helper()
	p.eval(fmt.Sprintf(`Object.defineProperty(document, "hidden", { value: %t, configurable: true })
		.dispatchEvent(new Event("visibilitychange", { bubbles: true }))`, hidden))
}

func TestAHiddenTabsTitleTellsTheTurnButOnlyOneSuchTabKeepsAStream(t *testing.T) {
	s := newSite(t)
	var streams atomic.Int32
	s.disturb("/events", func(w http.ResponseWriter, r *http.Request, game http.Handler) {
		streams.Add(1)
		defer streams.Add(-1)
		game.ServeHTTP(gatedStream{w, new(sync.Mutex)}, r)
	})
	ann, bob := s.duel(device{})
	bob.hide(true)
	ann.bat("134")
	bob.isAtBat(true)

	// Six open streams would leave the browser no connection for a move.
	second := bob.another(bob.eval("location.pathname"))
	second.listens()
	second.until("true", "one stream a player", func(string) bool { return streams.Load() == 2 })
	second.bat("567")
	bob.hide(false)
	bob.historyIs("567")
}
