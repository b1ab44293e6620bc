package browser

import (
	"net/http"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
)

// tapTwice taps a target, waits for what that brings, and 400 ms after the first tap taps the same place again.
func (p *tab) tapTwice(target, brings string) {
	p.t.Helper()
	x, y := p.aim(target)
	p.takeABreath()
	p.tapAt(x, y)
	p.sees(brings)
	p.settle()
	p.eval("probe.paused += 400")
	p.tapAt(x+3, y-3)
	p.settle()
}

// hold repeats a key, as a keyboard does long after it went down.
func (p *tab) hold(key rune) {
	p.t.Helper()
	events := kb.Encode(key)
	repeat := *events[0]
	repeat.Text = events[1].Text
	repeat.AutoRepeat = new(true)
	p.takeABreath()
	call(p, input.DispatchKeyEvent, repeat)
}

func (s *site) pair() *tab {
	s.t.Helper()
	p := s.visit(device{before: heldTime}, "/pair")
	p.follow(`[formaction="/pair"]`)
	return p
}

func TestASecondTapDoesNotAnswerTheQuestionThatTheFirstAsked(t *testing.T) {
	s := newSite(t)
	p := s.visit(device{before: heldTime}, "/rooms")
	guest := s.visit(device{}, p.makeRoom("race", "Ann"))
	guest.join("Bob")
	p.tap("#dock .primary")
	p.sees("#guess")
	p.tapTwice("#quit summary", "#quit .danger")
	p.sees("#quit .danger")
	p.tap("#quit summary")

	p.tap(slot(1))
	p.guess(secret)
	p.tapTwice("#quit summary", "#quit .danger") // End the round
	p.sees("#quit .danger")
	guest.stateIs("playing")
	p.tap("#quit .danger")
	guest.sees("[data-secret]")
}

func TestASecondTapAsksForNoHintAndSendsNoGuess(t *testing.T) {
	p := newSite(t).visit(device{before: heldTime}, "/")
	p.guess("134")
	answered := p.eval("probe.answered")
	p.tapTwice("#hint summary", "#hints")
	p.settle()
	p.want("probe.answered", answered)
	p.seesNo("#hints p")
	p.tapTwice(`#hint [value="3"]`, "[data-hint]")
	p.slotsAre("___")
	p.tapTwice("[data-hint] button", "#hint:not([open])")
	p.slotsAre("025")
	p.historyIs("134")
}

func TestASecondTapDoesNotAnswerTheNextPagesQuestion(t *testing.T) {
	const asked = `$$(".clues li").length`
	p := newSite(t).visit(device{before: heldTime}, "/computer?length=3")
	p.tapTwice(`.scores [data-balls="1"][data-strikes="0"]`, ".clues")
	p.want("probe.ignored", "1")
	p.want(asked, "1")
	p.follow(`.scores [data-balls="1"][data-strikes="0"]`)
	p.want(asked, "2")
}

func TestATapStoredInTheFirstFormatStillGuardsTheNextPage(t *testing.T) {
	const stored = `sessionStorage.setItem("baseball.tap.1", '{"x":336,"y":24,"at":9000,"send":false}');`
	p := newSite(t).visit(device{before: heldTime + stored}, "/")
	p.tapAt(p.aim(".menu summary"))
	p.want("probe.ignored", "1")
	p.seesNo(".menu[open]")
}

func TestASecondTapOnRandomLeavesTheOtherPlayersSecretToThem(t *testing.T) {
	s := newSite(t)
	p := s.pair()
	p.tapTwice(".tool button", "label[for=secret]|Player 2")
	p.sees("label[for=secret]|Player 2")

	// On a slow line, the second tap comes long after the first, and just after the answer.
	p = s.pair()
	release := s.delay("/secret")
	p.tap(".tool button")
	p.takeABreath()
	release()
	p.sees("label[for=secret]|Player 2")
	p.tapAt(p.aim(".tool button"))
	p.settle()
	p.sees("label[for=secret]|Player 2")
}

func TestAPlainFormIsSentOnceOnASlowLine(t *testing.T) {
	s := newSite(t)
	p := s.visit(device{desktop: true, before: heldTime}, "/rooms")
	p.write("#name", "Ann")
	var posts atomic.Int32
	s.disturb("/rooms", func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		posts.Add(1)
		w.WriteHeader(http.StatusNoContent) // the page stays, as it does until a slow reply comes
	})
	p.eval(`addEventListener("submit", (event) => (window.stopped = [...(window.stopped ?? []), event.defaultPrevented]))`)
	p.tap("[name=kind][value=duel]")
	p.until("true", "a request", func(string) bool { return posts.Load() == 1 })
	p.tap("[name=kind][value=duel]")
	p.want("stopped", "false,true")

	s.mend()
	p.eval("probe.paused += 15000") // the reply never came
	p.follow("[name=kind][value=duel]")
	p.sees("#board")
}

func TestAHeldKeyActsOnce(t *testing.T) {
	p := newSite(t).visit(device{desktop: true}, "/")
	p.focusIsOn(field)
	p.press("2")
	p.hold('2')
	p.slotsAre("2__")
	p.enter("80")
	p.focusIsOn(playAgain)
	p.hold('\r')
	p.historyIs(secret)
	p.stateIs("won")
}
