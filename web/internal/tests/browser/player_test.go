package browser

import (
	"fmt"
	"strings"

	"github.com/chromedp/chromedp/kb"
)

// What a player does at a board, and sees there.

const (
	field     = ".slots input"
	send      = ".send"
	erase     = ".erase"
	playAgain = ".result .primary"
	refusal   = "[role=alert]"
)

func key(digit rune) string { return ".keypad button|" + string(digit) }

func slot(number int) string { return fmt.Sprintf(".slots span:nth-child(%d)", number) }

func (p *tab) tapKeys(digits string) {
	p.t.Helper()
	for _, digit := range digits {
		p.tap(key(digit))
	}
}

// enter types a line into the field, and waits for the answer.
func (p *tab) enter(text string) {
	p.t.Helper()
	p.focusIsOn(field)
	if p.noScripts {
		p.loads(func() { p.press(text + kb.Enter) })
		return
	}
	p.press(text + kb.Enter)
	p.settle()
}

// guess plays each code on the keyboard.
func (p *tab) guess(codes ...string) {
	p.t.Helper()
	for _, code := range codes {
		p.enter(code)
		p.want(`$("#history li:last-child")?.dataset.guess`, code)
	}
}

// historyIs names all that the history holds, once no reply is on its way.
func (p *tab) historyIs(guesses ...string) {
	p.t.Helper()
	p.settle()
	p.want(`[...$("#history").children].map((row) => row.dataset.guess ?? row.outerHTML).join(" ")`, strings.Join(guesses, " "))
}

// slotsAre writes an empty slot as "_". The slots must show what the field would send.
func (p *tab) slotsAre(digits string) {
	p.t.Helper()
	p.want(`$$(".slots span").map((slot) => slot.textContent.trim() || "_").join("")`, digits)
	p.want(`$(".slots input").value.trimEnd()`, strings.TrimRight(strings.ReplaceAll(digits, "_", " "), " "))
}

func (p *tab) stateIs(state string) {
	p.t.Helper()
	p.want(`$("#board")?.dataset.state`, state)
}

// heldTime lets time pass for a page only when the test says so, however busy the machine is.
const heldTime = "performance.now = () => probe.paused;"

// takeABreath moves the page's clock past the half second in which a tap is a slip. Every tap and press begins with one.
func (p *tab) takeABreath() {
	p.t.Helper()
	p.eval("window.probe && (probe.paused += 500)")
}

// newGame starts a solo game from the rules chip, with choices such as "length=4".
func (p *tab) newGame(choices ...string) {
	p.t.Helper()
	before := p.eval(`$("#board").dataset.memo`)
	p.tap(".chip summary")
	p.choose(choices...)
	p.tap(".chip .primary")
	p.holds(fmt.Sprintf(`$("#board").dataset.memo !== %q`, before))
}

func (p *tab) choose(choices ...string) {
	p.t.Helper()
	for _, choice := range choices {
		name, value, _ := strings.Cut(choice, "=")
		p.tap(fmt.Sprintf("label:has([name=%s][value=%q])", name, value))
	}
}

// set presses a button of the menu, such as "theme=dark".
func (p *tab) set(setting string) {
	p.t.Helper()
	name, value, _ := strings.Cut(setting, "=")
	p.tap(".menu summary")
	p.follow(fmt.Sprintf(".menu [name=%s][value=%s]", name, value))
}

// quit gives up or resigns, and confirms it.
func (p *tab) quit() {
	p.t.Helper()
	p.tap("#quit summary")
	p.tap("#quit .danger")
	p.seesNo("#quit")
}
