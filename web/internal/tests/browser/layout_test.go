package browser

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"
)

// showsLatest wants the newest rows of a list in view and uncovered, on a page that does not scroll.
func (p *tab) showsLatest(rows int, list string) {
	p.t.Helper()
	p.want(fmt.Sprintf(`$$(%q).slice(-%d).filter(inView).length`, list+" li", rows), fmt.Sprint(rows))
	p.want("document.documentElement.scrollHeight - innerHeight", "0")
}

func (p *tab) showsEntry() {
	p.t.Helper()
	p.want(`$$(".slots input, .keypad button, .erase, .send").filter(inView).length`, "13")
}

// still waits for the frame that shows the latest change.
func (p *tab) still() {
	p.t.Helper()
	p.eval("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
}

const placeOfEntry = `JSON.stringify($$(".slots, .keypad, .send").map((part) => part.getBoundingClientRect()))`

func TestASmallPhoneShowsEightRowsAndTheKeypadAndNothingJumps(t *testing.T) {
	for name, d := range map[string]device{"English": {}, "Korean": {korean: true}} {
		t.Run(name, func(t *testing.T) {
			p := newSite(t).visit(d, "/")
			place := p.eval(placeOfEntry)
			p.guess(misses(8)...)
			p.showsLatest(8, "#history")
			p.enter("134")
			p.holds(`inView(find("[role=alert]"))`)
			p.showsLatest(8, "#history")
			p.still()
			p.want("probe.shifted.map((part) => part?.outerHTML)", "")

			p.reload()
			p.guess(misses(11)[8:]...)
			p.eval(`$("#history li").scrollIntoView()`) // a look back at the first rows
			p.guess(misses(12)[11])
			p.showsLatest(8, "#history")
			p.showsEntry()
			p.want(placeOfEntry, place)

			p.guess(secret)
			p.showsLatest(8, "#history")
			p.holds(`inView($(".result .primary"))`)
		})
	}
}

func TestAPageThatArrivesInPiecesDoesNotJump(t *testing.T) {
	s := newSite(t)
	s.disturb("/", func(w http.ResponseWriter, r *http.Request, game http.Handler) {
		r.Header.Del("Accept-Encoding")
		for piece := range strings.SplitAfterSeq(record(w, r, game).Body.String(), `name="panel">`) {
			_, _ = io.WriteString(w, piece)
			_ = http.NewResponseController(w).Flush()
			time.Sleep(300 * time.Millisecond) // time for a frame, which must not be drawn
		}
	})
	p := s.visit(device{}, "/")
	p.showsEntry()
	p.still()
	p.want("probe.shifted.map((part) => part?.className)", "")
}

func TestTheTwelfthGuessIsInViewWithScriptsOff(t *testing.T) {
	p := newSite(t).visit(device{noScripts: true}, "/")
	p.guess(misses(12)...)
	p.showsLatest(8, "#history")
	p.holds(`inView($(".slots input")) && inView($(".send"))`)
}

func TestASmallPhoneShowsFiveRowsASideInADuel(t *testing.T) {
	opener, rival := newSite(t).duel(device{korean: true})
	place := opener.eval(placeOfEntry)
	opener.still()
	opener.eval("probe.shifted = []")
	for i, code := range misses(6) {
		opener.bat(code)
		rival.bat(code)
		opener.rivalsAre(misses(i + 1)...)
		if i == 4 { // from here on, the oldest rows scroll away
			opener.still()
			// The lines that tell the turn are centred, and a morph may shuffle the empty slots.
			opener.want(`probe.shifted.filter((part) => part?.isConnected && part.matches(":not(.call-line, #prompt label, .slots span)")).map((part) => part.outerHTML)`, "")
		}
	}
	opener.showsLatest(5, "#history")
	opener.showsLatest(5, "#beside")
	opener.showsEntry()
	opener.want(placeOfEntry, place)
}

func TestTheRowsOfACardNeverCrowdOnASmallPhone(t *testing.T) {
	p := newSite(t).visit(device{}, "/")
	for _, query := range []string{"length=4&clues=1234:2B2S", "length=5&clues=12345:2B2S"} {
		p.open("/solver?" + query)
		for _, width := range []int64{320, 360, 390} {
			p.become(device{width: width, height: 640})
			p.want(fmt.Sprintf(`(() => {
				const parts = $$(".clues .line > *").map((part) => part.getBoundingClientRect()).filter((box) => box.width > 1);
				const digit = $(".clues .code b:last-child").getBoundingClientRect();
				const next = Math.min(...parts.map((box) => box.left).filter((left) => left > digit.left));
				return innerWidth === %d && next - digit.right >= 4 && $(".clues .bare").offsetWidth >= 44;
			})()`, width), "true")
		}
	}
}
