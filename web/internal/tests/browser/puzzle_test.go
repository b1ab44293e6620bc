package browser

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"numberbaseball/engine"
)

// puzzleAnswers returns the answer to the puzzle on the page, and a wrong one.
func (p *tab) puzzleAnswers() (right, wrong string) {
	p.t.Helper()
	text := p.eval(`$$("#clues li").map(({dataset: d}) => d.guess + ":" + d.balls + "B" + d.strikes + "S").join()`)
	rules, err := engine.NewRules(strings.Index(text, ":"), engine.ZeroToNine, 0)
	if err != nil {
		p.t.Fatal(err)
	}
	clues, err := rules.ParseClues(text)
	if err != nil {
		p.t.Fatal(err)
	}
	codes := rules.Codes()
	fitting := slices.IndexFunc(codes, func(code engine.Code) bool { return engine.RuledOutBy(clues, code) < 0 })
	return codes[fitting].String(), clues[0].Guess.String()
}

func TestEveryStateOfAPuzzleIsAccessibleAndFits(t *testing.T) {
	eachTour(t, "/puzzles", func(o tour) {
		o.inspect("a puzzle")
		right, wrong := o.puzzleAnswers()
		o.tap(pencil)
		o.tapKeys(wrong[:1])
		o.sees(`#clues [data-mark="out"]`)
		o.tap(pencil)
		o.loads(func() { o.press(right + kb.Enter) })
		o.inspect("a right answer")
		o.takeABreath()
		o.follow(".result .primary")
		o.tap("#hint summary")
		o.tap("#hint button")
		o.sees("#hint[open] [data-fact]")
		o.inspect("a hint")
		o.tap("#hint summary")
		_, wrong = o.puzzleAnswers()
		o.takeABreath()
		o.tapKeys(wrong)
		o.follow(".send")
		o.inspect("a wrong answer")
		o.takeABreath()
		o.follow(".result a")
		o.tap("#step-on")
		o.sees(`#step-back[href$="step=1"]`)
		o.inspect("a step of the solution")
		o.inspectPages("/stats", "/versus", "/puzzles/sheet?length=5&level=4&count=2&seed=1", "/puzzles/sheet?count=61")
	})
}

func TestEveryStateOfARunAndALessonIsAccessibleAndFits(t *testing.T) {
	eachTour(t, "/puzzles/run", func(o tour) {
		o.inspect("the offer of a run")
		o.follow("main .primary")
		_, wrong := o.puzzleAnswers()
		o.enter(wrong)
		o.sees(`[data-outs="1"]`)
		o.slotsAre("___")
		o.inspect("a run")
		o.site.pass(3 * time.Minute)
		o.reload()
		o.inspect("its result")

		o.inspectPages("/learn", "/learn/suppose", "/learn/good-guess?drill=1&seed=1", "/learn/places?drill=1&seed=1")
		o.open("/learn/outs?drill=1&seed=1")
		for _, digit := range o.eval(`$("#clues li").dataset.guess`) {
			key := `#drill [value="` + string(digit) + ` out"]`
			o.tap(key)
			o.sees(key + ".found")
		}
		o.sees("#drill .primary")
		o.inspect("a finished drill")
	})
}

func TestAFinishedLessonsWayOnIsInViewSideways(t *testing.T) {
	p := newSite(t).visit(device{width: 740, height: 330}, "/learn/places?drill=3&seed=1")
	p.open("/learn/places?drill=3&seed=1&marked=" + p.eval(`encodeURIComponent($$("[name=tap]").map(key => key.value))`))
	p.holds(`$("#drill .primary").getBoundingClientRect().bottom <= innerHeight`)
}

func TestARunShowsItsResultByItselfWhenTheTimeIsUp(t *testing.T) {
	p := newSite(t).visit(device{}, "/puzzles/run")
	p.follow("main .primary")
	p.site.pass(3*time.Minute - time.Second)
	p.reload()
	p.site.pass(time.Second)
	p.sees(".scoreboard[data-solved]")
}

func TestADrillKeepsItsMarksThroughAReload(t *testing.T) {
	p := newSite(t).visit(device{}, "/learn/outs?drill=1")
	key := `#drill [value="` + p.eval(`$("#clues li").dataset.guess[0]`) + ` out"]`
	p.tap(key)
	p.sees(key + ".found")
	p.holds(`location.search.includes("out")`)
	p.reload()
	p.sees(key + ".found")
}
