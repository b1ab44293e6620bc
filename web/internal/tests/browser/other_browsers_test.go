//go:build unix

package browser

import (
	"fmt"
	"testing"
)

// pastASlip is a pause, in milliseconds, after which a tap counts.
const pastASlip = 550

func (b driven) tapKeys(digits string) {
	b.t.Helper()
	for _, digit := range digits {
		b.tap(key(digit), 0)
	}
}

func (b driven) send(code string) {
	b.t.Helper()
	b.tapKeys(code)
	b.want(`$$(".slots span").map(words).join("")`, code)
	b.tap(send, 0)
}

func (b driven) guess(code string) {
	b.t.Helper()
	b.send(code)
	b.want(`$("#history li:last-child")?.dataset.guess`, code)
}

func (b driven) styleIs(selector, property, value string) {
	b.t.Helper()
	b.want(fmt.Sprintf("getComputedStyle($(%q)).%s", selector, property), value)
}

func TestOtherEnginesPlayASoloGameAndALiveDuelByKeypad(t *testing.T) {
	t.Parallel()
	for name, start := range map[string]func(*testing.T) driven{"Firefox102": oldFirefox, "WebKitGTK": webKit} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t)
			b := start(t)
			playSoloIn(b, s)
			playDuelIn(b, s)
		})
	}
}

func playSoloIn(b driven, s *site) {
	b.open(s.front.URL)
	b.want(`inView(find(".intro")) && inView(find(".keypad"))`, "true")
	b.styleIs(send, "backgroundColor", "rgb(20, 104, 63)")
	b.styleIs(field, "color", "rgba(0, 0, 0, 0)") // or each digit is drawn twice
	b.want(`innerHeight - $("#dock").getBoundingClientRect().bottom < 1`, "true")
	b.photograph("first-visit")

	b.tapKeys("19")
	b.tap(erase, 0)
	b.tap(erase, 0)
	b.guess("134")
	b.want(`Boolean(find(".intro"))`, "false")
	b.guess("820")
	b.tap(pencil, 0)
	b.tapKeys("122")
	b.tap(`[data-scope="0"]`, 0)
	b.tapKeys("8")
	b.want(`$$("#history [data-mark]").map((digit) => digit.dataset.mark)`, "out,not,in")
	b.photograph("memo")
	b.tap(pencil, 0)

	b.tap("#hint summary", 0)
	b.tap(`#hint [value="1"]`, pastASlip)
	b.want(`Boolean(find("#hints p")) && !find("[data-hint]")`, "true")
	b.styleIs("#hint .panel", "backgroundColor", "rgb(255, 255, 255)")
	b.photograph("hint")
	b.tap("#hint summary", pastASlip)
	b.guess(secret)
	b.want(`$("#board").dataset.state`, "won")
	b.photograph("win")
}

// playDuelIn has Chromium for the rival.
func playDuelIn(b driven, s *site) {
	ann := s.visit(device{}, "/rooms")
	b.open(s.front.URL + ann.makeRoom("duel", "Ann"))
	b.want(`($("#name").value = "Bob")`, "Bob")
	b.tap("#join button", pastASlip)
	ann.sees(".heads|Bob")
	b.want(`Boolean(find(".keypad"))`, "true")
	b.tap(slot(1), pastASlip)
	b.send("914")
	ann.enter(secret)

	ann.bat("134")
	b.want(`$("#beside li")?.dataset.guess`, "134")
	b.guess("820")
	ann.bat("567")
	b.want(`$$("#beside li").length`, "2")
	b.photograph("duel")
	b.guess(secret)
	b.want(`$("#board").dataset.state`, "won")
	ann.stateIs("lost")
	b.want(`document.body.classList.contains("plain")`, "false") // no script has failed
	b.photograph("duel-won")
}
