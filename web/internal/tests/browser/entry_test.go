package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestARefusalCostsNothingAndKeepsTheTextAndTheFocus(t *testing.T) {
	p := newSite(t).visit(device{}, "/")
	p.enter("")
	p.sees(refusal + "|Nothing is typed")
	p.guess("123")
	p.seesNo(refusal)
	for _, each := range []struct{ typed, cause string }{
		{"123", "You already tried 123"}, {"12", "It needs 3 digits"}, {"1234", "It needs 3 digits"}, {"1a2", "Digits only"},
	} {
		p.enter(each.typed)
		p.sees(refusal + "|" + each.cause)
		p.want(`$(".slots input").value`, each.typed)
		p.focusIsOn(field)
		p.historyIs("123")
		for range each.typed {
			p.press(kb.Backspace)
		}
		p.slotsAre("___")
		p.seesNo(refusal)
	}
}

func TestEnterAfterTheKeypadSendsOneGuessAndNoStrayDigit(t *testing.T) {
	p := newSite(t).visit(device{desktop: true}, "/")
	p.tap(".intro")
	p.tapKeys("123")
	p.press(kb.Enter)
	p.historyIs("123")
	p.slotsAre("___")
}

func TestTwoQuickTapsOnDeleteEraseTwiceAndOnlyAPinchZooms(t *testing.T) {
	p := newSite(t).visit(device{}, "/")
	p.tapKeys("123")
	x, y := p.aim(erase)
	p.do(chromedp.Steps(chromedp.TapXY(x, y), chromedp.TapXY(x, y)))
	p.slotsAre("1__")
	p.want("visualViewport.scale", "1")

	// Two fingers move apart over the keypad.
	x, y = p.aim(key('3'))
	fingers := func(kind input.DispatchTouchEventType, apart float64) {
		call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{
			{X: x - apart, Y: y, ID: new(0.0)}, {X: x + apart, Y: y, ID: new(1.0)},
		}})
	}
	fingers(input.DispatchTouchEventTypeTouchStart, 40)
	for apart := 60.0; apart <= 140; apart += 20 {
		fingers(input.DispatchTouchEventTypeTouchMove, apart)
	}
	p.holds("visualViewport.scale > 1")
}

func TestSlotsFillInAnyOrder(t *testing.T) {
	for name, put := range map[string]func(*tab, string){"keypad": (*tab).tapKeys, "keyboard": (*tab).press} {
		t.Run(name, func(t *testing.T) {
			p := newSite(t).visit(device{}, "/")
			p.tap(slot(3))
			put(p, "4")
			p.slotsAre("__4")
			put(p, "1")
			p.slotsAre("1_4")
			put(p, "5")
			p.slotsAre("154")
			p.tap(slot(2))
			put(p, "3")
			p.slotsAre("134")
			p.tap(slot(1))
			p.tap(erase)
			p.slotsAre("_34")
			put(p, "9")
			p.tap(send)
			p.historyIs("934")
		})
	}
}

func TestArrowsMoveBetweenSlots(t *testing.T) {
	p := newSite(t).visit(device{desktop: true}, "/")
	p.focusIsOn(field)
	p.press("123" + kb.ArrowLeft + kb.ArrowLeft + "7")
	p.slotsAre("173")
	p.press(kb.Home + "9")
	p.slotsAre("973")
	p.press(kb.Home + kb.Delete)
	p.slotsAre("_73")
	p.press(kb.End + kb.Backspace)
	p.slotsAre("_7_")
}

func TestSpacesBetweenTypedDigitsAreHarmless(t *testing.T) {
	p := newSite(t).visit(device{desktop: true}, "/")
	p.enter("0 2 8")
	p.historyIs("028")
	p.slotsAre("___")
}

func TestTypingFindsTheFieldWhereverTheFocusIs(t *testing.T) {
	p := newSite(t).visit(device{desktop: true}, "/")
	p.focusIsOn(field)
	p.press("1")
	p.tap(".intro")
	p.press("34" + kb.Enter)
	p.historyIs("134")
}

func TestDigitsTypedOrOutsideTheRulesAreDimmed(t *testing.T) {
	const dimmed = `$$(".keypad button").filter((key) => key.ariaDisabled && getComputedStyle(key).opacity < 1).map(words).join("")`
	p := newSite(t).visit(device{}, "/")
	p.want(dimmed, "")
	p.tapKeys("717")
	p.slotsAre("71_")
	p.want(dimmed, "17")

	p.newGame("digits=no-leading-zero")
	p.want(dimmed, "0")
	p.tapKeys("05")
	p.slotsAre("5__")
	p.want(dimmed, "5")

	p.newGame("digits=1-9")
	p.tapKeys("50")
	p.slotsAre("5__")
	p.want(dimmed, "50")
}

// paste goes through the browser's real clipboard, which only one test may use.
func (p *tab) paste(text string) {
	p.t.Helper()
	call(p, runtime.Evaluate, runtime.EvaluateParams{UserGesture: new(true), Expression: fmt.Sprintf(`
		addEventListener("copy", (event) => { event.clipboardData.setData("text/plain", %q); event.preventDefault(); }, { once: true });
		document.execCommand("copy");`, text)})
	call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{
		Type: kb.KeyDown, Key: "v", Modifiers: int64(kb.ModifierCtrl), Commands: []string{"paste"},
	})
}

func TestAWholeGameByPaste(t *testing.T) {
	p := newSite(t).visit(device{desktop: true}, "/")
	p.focusIsOn(field)
	p.press("9")
	p.paste("134\n")
	p.slotsAre("134")
	p.enter("")
	p.tap(".field")
	p.paste("２３８")
	p.slotsAre("238")
	p.enter("")
	p.paste(" 8 2 0 ")
	p.enter("")
	p.slotsAre("___")
	p.press("2")
	p.paste("80")
	p.slotsAre(secret)
	p.enter("")
	p.historyIs("134", "238", "820", secret)
	p.stateIs("won")
}

func TestAnInputMethodsDigitsCountAndItsEnterDoesNotSend(t *testing.T) {
	p := newSite(t).visit(device{desktop: true, korean: true}, "/")
	p.focusIsOn(field)
	for _, text := range []string{"１", "１３", "１３４"} {
		end := int64(len([]rune(text)))
		call(p, input.ImeSetComposition, input.ImeSetCompositionParams{Text: text, SelectionStart: end, SelectionEnd: end})
	}
	composingEnter := input.DispatchKeyEventParams{Type: kb.KeyDown, Key: "Enter", Code: "Enter", Text: "\r", WindowsVirtualKeyCode: 229}
	call(p, input.DispatchKeyEvent, composingEnter)
	call(p, input.InsertText, input.InsertTextParams{Text: "１３４"})
	call(p, input.DispatchKeyEvent, composingEnter) // Safari's comes after the composition has ended
	p.slotsAre("134")
	p.historyIs()
	p.enter("")
	p.historyIs("134")
	p.slotsAre("___")
	p.seesNo(refusal)
}
