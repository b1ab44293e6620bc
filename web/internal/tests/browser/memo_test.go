package browser

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
)

const pencil = ".pencil"

// marksAre lists the marked digits of the keypad, then those of the history.
func (p *tab) marksAre(keypad, history string) {
	p.t.Helper()
	const marks = `.map((digit) => digit.textContent + ":" + digit.dataset.mark).join(" ")`
	p.want(`$$(".keypad [data-mark]")`+marks, keypad)
	p.want(`$$("#history [data-mark]")`+marks, history)
}

func TestMemoMarksOutliveAReloadAndClearWithTheGame(t *testing.T) {
	p := newSite(t).visit(device{}, "/")
	p.guess("134", "238")
	p.tapKeys("8")
	p.tap(pencil)
	p.tapKeys("3" + "22" + "444")
	p.marksAre("2:in 3:out", "3:out 2:in 3:out")
	p.want(`find(".keypad button|3").ariaLabel`, "3, out")
	p.tap(".scopes button|3rd")
	p.tapKeys("8" + "00")
	p.tap(pencil)
	p.slotsAre("8__")
	p.marksAre("2:in 3:out 0:in", "3:out 2:in 3:out 8:not")

	p.tapKeys("20")
	p.tap(send)
	const keypad, history = "2:in 3:out 0:in", "3:out 2:in 3:out 8:not 2:in 0:here"
	p.marksAre(keypad, history)
	p.reload()
	p.marksAre(keypad, history)

	p.quit()
	p.marksAre("", history)

	p.newGame()
	p.guess("238")
	p.marksAre("", "")
}

func TestTheWideScreensGridAndTheKeyboardMarkTheSameMemo(t *testing.T) {
	p := newSite(t).visit(device{desktop: true}, "/")
	p.guess("134")
	other := p.another("/")
	p.tap(`#grid [data-cell="a1"]`)
	p.press("m33" + kb.ArrowRight + kb.ArrowRight + kb.ArrowRight + "4M5")
	p.slotsAre("5__")
	p.marksAre("1:out 3:in", "1:out 3:in 4:not")
	p.want(`$$("#grid [data-mark]").map((cell) => cell.ariaLabel).join("; ")`, "1, Any, out; 3, Any, in; 4, 3rd, not here")
	other.marksAre("1:out 3:in", "1:out 3:in 4:not")
}

func TestAnOutCrossesOffItsDigitsOnlyWhenAskedTo(t *testing.T) {
	p := newSite(t).visit(device{}, "/")
	p.guess("134", "238")
	p.marksAre("", "")
	p.set("autocross=true")
	p.marksAre("1:out 3:out 4:out", "1:out 3:out 4:out 3:out")
	p.guess("569")
	p.tap(pencil)
	p.tapKeys("11") // the player has the last word
	p.marksAre("3:out 4:out 5:out 6:out 9:out", "3:out 4:out 3:out 5:out 6:out 9:out")
}

func TestANewGameStartsWithThePencilPutDown(t *testing.T) {
	p := newSite(t).visit(device{}, "/")
	p.tap(pencil)
	p.tap(".scopes button|3rd")
	p.newGame()
	p.tapKeys("1")
	p.slotsAre("1__")
}

func TestTheMemoWorksWithStorageBlockedOrDamaged(t *testing.T) {
	for name, before := range map[string]string{
		"blocked": `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } });`,
		"full":    `localStorage.setItem("baseball.memo.1", "[]"); Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };`,
		"damaged": `localStorage.setItem("baseball.memo.1", '[null, {"a');`,
	} {
		t.Run(name, func(t *testing.T) {
			p := newSite(t).visit(device{before: before}, "/")
			p.tap(pencil)
			p.tapKeys("133")
			p.tap(pencil)
			p.guess("134")
			p.marksAre("1:out 3:in", "1:out 3:in")
		})
	}
}

func TestAMemoInTheFirstFormatStillOpens(t *testing.T) {
	p := newSite(t).visit(device{}, "/")
	p.guess("134")
	p.eval(`localStorage.setItem("baseball.memo.1", '[["GAME",{"a1":"out","24":"here"}]]'.replace("GAME", $("#board").dataset.memo))`)
	p.reload()
	p.marksAre("1:out 4:in", "1:out 4:here")
}

func TestTheMemosHelpLineFollowsTheChosenPlace(t *testing.T) {
	p := newSite(t).visit(device{}, "/")
	p.tap(pencil)
	p.sees(".memo-how|out → in")
	p.tap(".scopes button|2nd")
	p.sees(".memo-how|not here → here")
	p.tapKeys("7")
	p.sees(`.memo-grid p:nth-child(3) [data-known="not"]|7`)
	p.want(`$$(".pips i").map((pip) => pip.className)`, ",not,")
	p.holds(`$$(".pips i").every((pip) => pip.offsetWidth >= 12 && pip.offsetHeight >= 12)`)
}

func TestMIsTheMemosKeyUnderAKoreanLayout(t *testing.T) {
	p := newSite(t).visit(device{desktop: true, korean: true}, "/")
	p.focusIsOn(field)
	p.press("12")
	call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kb.KeyDown, Key: "ㅡ", Code: "KeyM", Text: "ㅡ"})
	p.sees(".scopes")
	p.slotsAre("12_")

	// An input method takes the key, and types its letter whatever the page says.
	call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kb.KeyDown, Key: "Process", Code: "KeyM", WindowsVirtualKeyCode: 229})
	call(p, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "ㅡ", SelectionStart: 1, SelectionEnd: 1})
	p.seesNo(".scopes")
	p.press("3")
	p.slotsAre("123")
}

func TestOtherScriptsSetAndReadTheMemoByFacts(t *testing.T) {
	p := newSite(t).visit(device{}, "/")
	p.guess("594")
	p.eval(`document.dispatchEvent(new CustomEvent("memo:mark", { detail: ["9 out", "4 in", "5 at 1", "4 not at 3", "1 of 02"] }))`)
	p.reload()
	p.marksAre("4:in 5:in 9:out", "5:here 9:out 4:not")
	p.want(`((detail) => (document.dispatchEvent(new CustomEvent("memo:read", { detail })), detail.sort()))([])`, "4 in,4 not at 3,5 at 1,9 out")
}
