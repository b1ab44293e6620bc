package browser

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"

	"numberbaseball/engine"
	"numberbaseball/engine/puzzle"
	"numberbaseball/web/model/practice"
)

// translate does what a browser's translator does: it wraps each text that it may change in two <font> elements.
// A rough one ignores translate="no".
func (p *tab) translate(rough bool) {
	p.t.Helper()
	spares := "!text.parentElement.translate"
	if rough {
		spares = "false"
	}
	p.eval(`$$("body *").flatMap((element) => [...element.childNodes]).filter((node) => node instanceof Text && node.data.trim()).forEach((text) => {
		if (` + spares + `) return;
		const outer = document.createElement("font");
		text.replaceWith(outer);
		outer.appendChild(document.createElement("font")).append(text);
	})`)
}

// showsAll wants every element that a selector finds to be wholly in view.
func (p *tab) showsAll(selector string) {
	p.t.Helper()
	p.sees(selector)
	p.want("$$(`"+selector+"`).filter((element) => !inView(element)).map(words)", "")
}

func (s *site) withNotice() *site {
	s.config.Notice = "School closes at three today"
	s.restart()
	return s
}

func TestATranslatedBoardPlaysOn(t *testing.T) {
	p := newSite(t).visit(device{}, "/")
	for i, code := range misses(3) {
		p.translate(true)
		p.tapKeys(code)
		p.tap(send)
		p.historyIs(misses(i + 1)...)
		p.want(`$$(".keypad button").map(words).join("")`, "1234567890")
	}
}

func TestATranslatorIsAskedToLeaveDigitsCodesAndNames(t *testing.T) {
	ann, _ := newSite(t).duel(device{})
	ann.bat("134")
	ann.translate(false)
	ann.sees(".tabs font")
	ann.sees(".heads bdi")
	ann.want(`$$(":is(bdi, .keypad, .slots, .code, .score) font").length`, "0")
}

func TestLargeTextLeavesTheKeypadInView(t *testing.T) {
	s := newSite(t)
	for _, korean := range []bool{false, true} {
		p := s.visit(device{korean: korean}, "/")
		call(p, page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: 28}}) // 175%
		for _, path := range []string{"/", "/daily", "/puzzles"} {
			p.open(path)
			p.want("getComputedStyle(document.body).fontSize", "28px")
			p.showsAll(".keypad button, .send, .tabs a")
			p.resize(360, 640)
		}
		p.open("/")
		p.newGame("length=5")
		p.guess("12345")
		p.showsAll("#history .score, .keypad button, .send")
		p.resize(360, 640)
	}
}

func TestForcedColoursKeepLampsButtonsAndTabsApart(t *testing.T) {
	p := newSite(t).visit(device{}, "/")
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "forced-colors", Value: "active"}}})
	p.reload()
	p.want(`getComputedStyle($(".send")).borderTopWidth`, "1px")
	p.want(`$$(".tabs a").map((tab) => getComputedStyle(tab).borderBottomColor !== getComputedStyle(document.body).backgroundColor)`, "true,false,false,false")
	p.guess("820")
	p.holds(`getComputedStyle($(".lamps i"), "::after").backgroundImage.includes("gradient")`)
	p.tap(".pencil")
	p.tapKeys("7")
	p.holds(`getComputedStyle($(".keypad [data-mark=out]"), "::before").backgroundImage.includes("gradient")`)
	p.open("/solver?clues=134:0B0S")
	p.want(`getComputedStyle($(".lit > .line")).outlineStyle`, "solid")
}

func TestAShortPhoneShowsEveryClueAndWhatLiesBeneath(t *testing.T) {
	s := newSite(t).withNotice()
	clues, err := engine.Rules{}.ParseClues("560:1B1S,260:1B0S,150:1B0S,853:1B0S,439:0B0S,128:0B0S")
	if err != nil {
		t.Fatal(err)
	}
	for _, d := range []device{{width: 320, height: 568}, {width: 375, height: 553, korean: true}} {
		p := s.visit(d, "/puzzles/p/"+practice.Link(puzzle.Puzzle{Clues: clues}))
		p.want(`$$("#clues li").length`, "6")
		p.showsAll("#clues li, .ways a, .send")
		p.photograph("clues" + p.eval("innerWidth"))
		p.enter("987")
		p.showsAll("#clues li, .why-wrong")
		p.photograph("miss" + p.eval("innerWidth"))
	}
}

func TestTwoColumnsOfCluesKeepTheirDigitsOffTheirScores(t *testing.T) {
	p := newSite(t).visit(device{width: 320, height: 568}, "/puzzles?level=3&length=5")
	p.eval(`$("#clues").classList.add("many")`)
	p.holds(`$("#clues .score").getBoundingClientRect().left - $("#clues .code").getBoundingClientRect().right >= 6`)
}

func TestAPhoneHeldSidewaysShowsAWholeHintAndKeepsARefusalOffTheNotice(t *testing.T) {
	p := newSite(t).withNotice().visit(device{width: 740, height: 330}, "/")
	p.guess("134", "238")
	p.tap("#hint summary")
	p.tap(`#hint [value="2"]`)
	p.showsAll("#hints .conclusion, #hints .more button")
	p.photograph("hint")
	p.tap("#hint summary")

	p.resize(568, 320)
	p.tap(slot(1))
	p.enter("112")
	p.eval(`$("[role=alert]").textContent = "A refusal that is long enough for three lines. ".repeat(3)`)
	p.holds(`$("#notice").getBoundingClientRect().top >= $(".top").getBoundingClientRect().bottom`)
	p.photograph("refusal")
}

func TestASeriesResultLeavesTheHeaderAloneSideways(t *testing.T) {
	s := newSite(t)
	ann, bob := s.visit(device{width: 667, height: 320}, "/versus"), s.visit(device{width: 667, height: 320, korean: true}, "/versus")
	ann.follow(findRival)
	ann.pairWith(bob)
	ann.winGame(bob)
	ann.tap(playAgain)
	bob.tap(playAgain)
	ann.winGame(bob)
	for _, p := range []*tab{ann, bob} {
		p.showsAll(".tabs a, .result .actions .button")
		p.holds(`$(".result").getBoundingClientRect().top >= $(".top").getBoundingClientRect().bottom`)
		p.photograph("series" + p.eval("document.documentElement.lang"))
	}
}
