package browser

import (
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestAWholeGameByTouch(t *testing.T) {
	p := newSite(t).visit(device{}, "/")
	p.want(`$(".slots input").inputMode`, "none") // or the phone's keyboard covers the board
	for i, code := range append(misses(4), secret) {
		p.tapKeys(code)
		p.slotsAre(code)
		p.tap(send)
		p.historyIs(append(misses(4), secret)[:i+1]...)
	}
	p.want(`$$("#history .score").map((score) => score.textContent)`, "0B0S,1B1S,2B1S,3B,3S")
	p.stateIs("won")
	p.sees(`[data-secret="280"]`)
	p.sees(".result h2|You got it in 5")

	p.takeABreath()
	p.tap(playAgain)
	p.stateIs("playing")
	p.historyIs()
	p.want(`$(".slots input").inputMode`, "none")
	p.tapKeys("134")
	p.tap(send)
	p.historyIs("134")
}

func TestAWholeGameByKeyboardAlone(t *testing.T) {
	p := newSite(t).visit(device{desktop: true, korean: true}, "/")
	p.sees(".intro|컴퓨터가 숫자를 생성하였습니다. 답을 맞춰보세요!")
	p.guess("134", "238")
	p.sees("label[for=guess]|3번째 시도")
	p.guess(secret)
	p.stateIs("won")
	p.focusIsOn(playAgain)
	p.takeABreath()
	p.press(kb.Enter)
	p.stateIs("playing")
	p.guess("028")
	p.historyIs("028")
}

func TestAWholeGameWithScriptsOff(t *testing.T) {
	p := newSite(t).visit(device{noScripts: true}, "/")
	p.seesNo(".keypad")
	p.guess("134", "238")
	p.enter("112")
	p.sees(refusal + "|1 is repeated")
	p.want(`$(".slots input").value`, "112")
	p.open("/")
	p.tap("#hint summary")
	p.follow(`#hint [value="3"]`)
	p.sees("[data-hint]")
	p.tap("#hint summary")
	p.tap(field)
	p.guess(secret)
	p.stateIs("won")
	p.tap(".share summary")
	p.sees(".share textarea")
	p.tap(".share summary")
	p.follow(playAgain)
	p.historyIs()
	p.newGame("length=4")
	p.guess("1234")
	p.quit()
	p.stateIs("lost")
	p.follow(".result a|Review")
	p.sees(`[data-guess="1234"][data-candidates="5040"]`)
}

func TestGuessesOutliveAReloadTheBackButtonAndARestart(t *testing.T) {
	for name, d := range map[string]device{"scripts on": {}, "scripts off": {noScripts: true}} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t)
			p := s.visit(d, "/")
			p.guess("134", "238")
			p.reload()
			p.historyIs("134", "238")
			p.seesNo(refusal) // a form sent again would be a repeated guess

			p.follow(`.tabs [href="/versus"]`)
			past := call(p, page.GetNavigationHistory, struct{}{})
			call(p, page.NavigateToHistoryEntry, page.NavigateToHistoryEntryParams{EntryID: past.Entries[past.CurrentIndex-1].ID})
			p.historyIs("134", "238")

			s.restart()
			p.reload()
			p.guess("820")
			p.historyIs("134", "238", "820")
		})
	}
}

func TestTwoTabsShareOneHistory(t *testing.T) {
	a := newSite(t).visit(device{}, "/")
	b := a.another("/")
	a.guess("134", "238")
	b.guess("820")
	b.historyIs("134", "238", "820")
	b.slotsAre("___")
	b.focusIsOn(field)
	b.guess("028")
	b.historyIs("134", "238", "820", "028")
}

func TestATabWithAnOldGameShowsTheNewOneAndKeepsItsGuess(t *testing.T) {
	a := newSite(t).visit(device{}, "/")
	a.guess("134")
	b := a.another("/")
	a.newGame()
	a.guess("567")
	b.enter("238")
	b.sees(refusal + "|A new game has started")
	b.historyIs("567")
	b.slotsAre("238")
	b.enter("")
	b.historyIs("567", "238")
	b.seesNo(refusal)
}

func TestGivingUpAsksFirst(t *testing.T) {
	p := newSite(t).visit(device{}, "/")
	p.guess("134")
	p.tapKeys("23")
	p.tap("#quit summary")
	p.sees("#quit .panel|Give up and see the secret?")
	p.tap("#quit summary|Keep playing")
	p.settle()
	p.stateIs("playing")
	p.slotsAre("23_")
	p.quit()
	p.stateIs("lost")
	p.sees(`[data-secret="280"]`)
	p.historyIs("134")
}

func TestAbandoningAGameAsksFirst(t *testing.T) {
	p := newSite(t).visit(device{}, "/")
	p.tap(".chip summary")
	p.sees(".chip .primary|New game")
	p.seesNo(".chip p|Abandon")
	p.press(kb.Escape)
	p.guess("134")
	p.tap(".chip summary")
	p.sees(".chip p|Abandon the game in progress?")
	p.tap(pencil) // or anywhere else
	p.seesNo(".chip .drop")
	p.historyIs("134")
	p.tap(pencil)
	p.tapKeys("2")
	p.newGame("length=4")
	p.seesNo(".chip .drop")
	p.historyIs()
	p.slotsAre("____")
}

func TestPlayAgainIgnoresItsFirstHalfSecondAndKeepsTheRules(t *testing.T) {
	p := newSite(t).visit(device{before: heldTime}, "/")
	p.newGame("innings=9")
	p.guess(secret)
	p.eval("probe.paused += 499")
	p.tapAt(p.aim(playAgain))
	p.pressAtOnce(kb.Enter)
	p.historyIs(secret)
	p.tap(playAgain)
	p.historyIs()
	p.sees("label[for=guess]|Attempt 1 / 9")
}

func TestLanguageAndThemeAreRemembered(t *testing.T) {
	const background, day, night = "getComputedStyle(document.body).backgroundColor", "rgb(247, 245, 239)", "rgb(14, 22, 34)"
	p := newSite(t).visit(device{korean: true, dark: true}, "/")
	p.want("document.documentElement.lang", "ko")
	p.want(background, night)
	p.guess("134")
	p.set("lang=en")
	p.set("theme=light")
	p.historyIs("134")

	later := p.another("/help")
	later.want("document.documentElement.lang", "en")
	later.want(background, day)
	later.set("theme=auto")
	later.want("location.pathname", "/help")
	later.want(background, night)
}

func TestNothingMovesUnderReducedMotion(t *testing.T) {
	const moving = `$$("*").some((element) => [null, "::before", "::after"].some((part) => {
		const style = getComputedStyle(element, part);
		return style.animationName !== "none" || style.transitionDuration !== "0s";
	}))`
	p := newSite(t).visit(device{noMotion: true}, "/")
	p.guess("134", secret)
	p.want(moving, "false")
	p.become(device{})
	p.want(moving, "true")
}

func TestEachResultIsAnnouncedOnce(t *testing.T) {
	p := newSite(t).visit(device{}, "/")
	p.guess("820", "134")
	p.sees("#history li|2 balls 1 strike")
	p.enter("112")
	p.press(kb.Backspace + kb.Backspace + kb.Backspace)
	p.guess(secret)
	p.want(`probe.heard.join("\n")`, "820: 2 balls 1 strike.\n134: Out.\n1 is repeated. Use each digit once.\n280: Home run. You got it in 3 The secret was 280.")
}

func TestADoubleClickSendsOneGuess(t *testing.T) {
	s := newSite(t)
	p := s.visit(device{desktop: true, before: heldTime}, "/")
	release := s.delay("/guess")
	p.tapKeys("123")
	x, y := p.aim(send)
	p.do(chromedp.MouseClickXY(x, y))
	p.do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
	release()
	p.historyIs("123")

	// On a quick network the second click comes after the answer, and must not scold.
	p.tapKeys("456")
	p.do(chromedp.MouseClickXY(x, y))
	p.historyIs("123", "456")
	p.do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
	p.historyIs("123", "456")
	p.seesNo(refusal)
}
