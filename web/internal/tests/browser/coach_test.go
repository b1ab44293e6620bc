package browser

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"numberbaseball/engine"
)

func TestHintsComeInStepsAndOneTapFillsTheBestGuess(t *testing.T) {
	p := newSite(t).visit(device{}, "/")
	p.guess("134")
	p.tapKeys("5")
	p.tap("#hint summary")
	p.tap(`#hint [value="1"]`)
	p.sees("#hints p|210")
	p.seesNo("#hints .said")
	p.tap(`#hint [value="2"]`)
	p.sees("#hints .said|Let the next guess find out")
	p.seesNo("[data-hint]")
	p.slotsAre("5__")
	p.tap(`#hint [value="3"]`)
	p.sees(`[data-hint="025"]`)
	p.holds(`inView($("#history li"))`)
	p.tap("[data-hint] button")
	p.slotsAre("025")
	p.tap(send)
	p.historyIs("134", "025")

	p.tap("#hint summary")
	p.sees(`#hint [value="1"]`) // the old hints were about the old position
	p.seesNo("[data-hint]")
	p.tap("#hint summary")
	p.press(secret + kb.Enter)
	p.sees(".result|Played with hints")
}

func TestAHintLightsItsRowsAndGoesIntoTheMemoWhichCanBeChecked(t *testing.T) {
	p := newSite(t).visit(device{}, "/")
	p.guess("134", "567", "125")
	p.tap("#hint summary")
	p.tap(`#hint [value="2"]`)
	p.sees(`#hints [data-fact="2 in"]`)
	p.want(`$$("#history .lit").map((row) => row.dataset.guess).join()`, "125")
	p.holds(`inView($("#history .lit"))`)
	p.tap("#hints .mark")
	p.sees(`#history [data-mark="in"]|2`)
	p.tap("#hints [name=memo]")
	p.sees(`[data-memo-check="right"]`)

	p.tap("#hint summary")
	p.seesNo("#history .lit")
	p.tap(pencil)
	p.tapKeys("2") // from in to unmarked
	p.tapKeys("2") // and on to out
	p.seesNo("[data-memo-check]")
	p.tap("#hint summary")
	p.tap("#hints [name=memo]")
	p.sees(`[data-memo-check="wrong"]|2 is out`)
	p.reload()
	p.seesNo("#hint[open]")
}

func TestTheCoachsPagesAreAccessibleAndFit(t *testing.T) {
	eachTour(t, "/", func(o tour) {
		o.guess("134", "215", "319")
		o.tap("#hint summary")
		o.tap(`#hint [value="2"]`)
		o.sees("#hints .known .new")
		o.holds(`$$("#hints [data-fact]").length > 0`)
		o.inspect("a deduction")
		o.press(kb.Escape)
		o.guess(secret)
		o.takeABreath()
		o.follow(".result a")
		o.tap(".retry [name=guess]")
		o.press("025" + kb.Enter)
		o.sees("[data-retry]")
		o.holds(`inView($(".compared"))`)
		o.inspect("a retried position")

		o.open("/")
		for range 2 {
			o.newGame()
			o.guess("134", "319", secret)
			o.takeABreath()
		}
		o.open("/stats")
		o.sees("#progress .win-lamps .on")
		o.inspect("progress")
	})
}

func TestHintsByKeyboardAlone(t *testing.T) {
	p := newSite(t).visit(device{desktop: true}, "/")
	p.guess("134")
	p.press("h" + kb.Tab + kb.Tab + kb.Tab + kb.Enter)
	p.focusIsOn("[data-hint] button")
	p.press(kb.Enter)
	p.slotsAre("025")
	p.enter("")
	p.historyIs("134", "025")
}

func TestOpeningTheHintPanelIsNotHelp(t *testing.T) {
	p := newSite(t).visit(device{desktop: true}, "/")
	p.focusIsOn(field)
	p.press("h")
	p.sees("#hints")
	p.press("2") // typing must not go on unseen, under the panel
	p.seesNo("#hints")
	p.enter("80")
	p.sees(".result|Perfect play averages")
}

func TestTheWarningNamesItsRowAndNeverBlocks(t *testing.T) {
	p := newSite(t).visit(device{}, "/")
	p.guess("134", "238")
	p.tapKeys("567")
	p.settle()
	p.seesNo(".warning")

	p.set("warn=true")
	p.tapKeys("567")
	p.sees(".warning|567")
	p.holds(`/\b2\b/.test(words($(".warning")))`)
	p.tap(erase)
	p.seesNo(".warning")
	p.tapKeys("9")
	p.sees(".warning|569")
	p.tap(send)
	p.historyIs("134", "238", "569")
}

func TestALateWarningSaysNothingAndALostOneIsAskedForAgain(t *testing.T) {
	s := newSite(t)
	p := s.visit(device{}, "/")
	p.set("warn=true")
	p.guess("134")

	release := s.delay("/check")
	p.press("156" + kb.Backspace)
	release()
	p.settle()
	p.seesNo("#notice p")

	release = s.delay("/check")
	p.press(kb.Backspace + "34" + kb.Enter)
	p.sees(refusal + "|You already tried")
	release()
	p.settle()
	p.sees(refusal + "|You already tried")

	s.disturb("/check", proxyPage(http.StatusBadGateway))
	p.press(kb.Backspace + "5")
	p.sees(reconnecting)
	p.seesNo("#notice p")
	s.mend()
	p.sees("#notice .warning|135")
}

func TestTheComputerFindsANumberFromTappedScores(t *testing.T) {
	p := newSite(t).visit(device{}, "/solver")
	p.follow(`main [href^="/computer?"]`)
	rules := engine.Rules{}
	mine, _ := rules.ParseCode("914")
	for range 7 {
		guess, err := rules.ParseCode(p.eval(`$("[data-hint]").dataset.hint`))
		if err != nil {
			t.Fatal(err)
		}
		score := mine.Score(guess)
		p.follow(fmt.Sprintf(`.scores [data-balls="%d"][data-strikes="%d"]`, score.Balls, score.Strikes))
		if guess == mine {
			break
		}
	}
	p.sees(`[data-secret="914"]`)
}
