package browser

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// playsByPlainForms wants the phone's own keyboard, and a new page for each guess.
func (p *tab) playsByPlainForms() {
	p.t.Helper()
	p.seesNo(".keypad")
	p.want(`$(".slots input").inputMode`, "numeric")
	p.holds(`getComputedStyle($(".slots input")).color === getComputedStyle(document.body).color`)
	p.eval(`$(".slots input").select()`)
	p.focusIsOn(field)
	p.loads(func() { p.press("134" + kb.Enter) })
	p.historyIs("134")
}

func TestABrowserThatCannotReadAScriptGetsThePlainForms(t *testing.T) {
	for _, script := range []string{"/app.", "/htmx."} {
		t.Run(script[1:], func(t *testing.T) {
			s := newSite(t)
			s.disturb(".js", func(w http.ResponseWriter, r *http.Request, game http.Handler) {
				if !strings.Contains(r.URL.Path, script) {
					game.ServeHTTP(w, r)
					return
				}
				w.Header().Set("Content-Type", "text/javascript")
				_, _ = io.WriteString(w, "syntax of the future")
			})
			p := s.visit(device{before: "probe.ready = true;"}, "/")
			p.broken = true
			p.playsByPlainForms()
		})
	}
}

func TestAScriptThatFailsAtATapGivesWayToThePlainForms(t *testing.T) {
	p := newSite(t).visit(device{}, "/")
	p.broken = true
	p.eval(`setTimeout(() => { throw new Error("a chat app's own script"); })`)
	p.tapKeys("1")
	p.slotsAre("1__")
	p.eval("delete String.prototype.replaceAll")
	p.tapKeys("2")
	p.playsByPlainForms()
}

// safari15 takes away what htmx uses and iOS 15.0 lacks.
const safari15 = `delete SubmitEvent.prototype.submitter; delete AbortSignal.prototype.reason;
	AbortController.prototype.abort = ((abort) => function () { abort.call(this); })(AbortController.prototype.abort);
	delete Array.prototype.with; delete Array.prototype.at; delete Array.prototype.findLast; delete Array.prototype.findLastIndex;
	delete Document.parseHTMLUnsafe; delete Element.prototype.moveBefore; delete window.BroadcastChannel;`

func TestHTMXWorksWithoutWhatIOS15Lacks(t *testing.T) {
	s := newSite(t)
	p := s.visit(device{before: safari15}, "/")
	p.guess("134")
	p.tap("#hint summary")
	p.tap(`#hint [value="1"]`)
	p.sees("#hints p")
	p.seesNo("[data-hint]") // which is what a form with no step asks for

	s.disturb("/guess", swallow)
	p.press("238" + kb.Enter)
	p.sees(reconnecting)
	s.mend()
	p.historyIs("134", "238")
}
