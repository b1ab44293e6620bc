package web_test

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/web/internal/tests/webtest"
)

func TestTheSolverPageReadsAPastedList(t *testing.T) {
	page := newSite(t).Player(t).Get("/solver").Submit("form:has(textarea)", "clues", "1. 134 - 아웃\r\n2. 238 → 1S, 1B").Want(200)
	equal(t, "as read", page.Text("textarea[name=clues]"), "134:0B0S,238:1B1S")
	equal(t, "candidates", page.Data("candidates"), "10")
}

func TestARefusedListKeepsItsTextAndAddsNoClue(t *testing.T) {
	p := newSite(t).Player(t)
	for text, want := range map[string]string{
		"123 1S 456":  "Clue 2 (456): This has no score",
		"123 1 1":     "unclear which is balls and which is strikes",
		"756: 1S, 1X": "Clue 1 (756: 1S, 1X)",
		"1234 2B":     "needs 3 digits, but got 4",
	} {
		page := p.Get("/solver?clues=" + url.QueryEscape(text)).Want(422)
		contains(t, text, page.Alert(), want)
		equal(t, "kept", page.Text("textarea[name=clues]"), text)
		equal(t, "clues shown", page.Has(".clues"), false)
	}
}

func TestAListOfAnotherLengthIsOfferedThatLength(t *testing.T) {
	page := newSite(t).Player(t).Get("/solver?digits=1-9&clues=1234+2B").Want(422).Click("a[href*='length=4']").Want(200)
	equal(t, "as read", page.Text("textarea[name=clues]"), "1234:2B0S")
	contains(t, "the rules", page.Path, "digits=1-9")
}

func TestTheSolverPageWorksARiddleOut(t *testing.T) {
	page := newSite(t).Player(t).Get("/solver?clues=682:1S,614:1B,206:2B,738:out,780:1B").Want(200)
	equal(t, "the first step", page.Data("technique")+" "+page.Data("rows"), "out-row 4")
	for _, fact := range []string{"7 out", "0 at 1", "4 at 2", "2 at 3"} {
		equal(t, fact, page.Has(".working [data-fact='"+fact+"']"), true)
	}
	equal(t, "the end", page.Text(".working > li:last-child"), "So the secret is 042.")
	equal(t, "candidates listed", page.Has(".codes"), false)
}

func TestTheSolverPageSaysWhereNoTechniqueReaches(t *testing.T) {
	page := newSite(t).Player(t).Get("/solver?clues=134:out,028:3B").Want(200)
	equal(t, "a step", page.Has("[data-fact='0 not at 1']"), true)
	contains(t, "the page", page.Text("main"), english().Coach.Steps.Stuck)
	equal(t, "the candidates", page.Text(".codes"), "280802")
}

func TestTheSolverPageKnowsThePublishedPositions(t *testing.T) {
	p := newSite(t).Player(t)
	for _, each := range []struct {
		length, digits, clues string
		candidates, total     int
	}{
		{"", "", "", 720, 3575},
		{"3", "0-9", "134:0B0S", 210, 836},
		{"3", "0-9", "134:0B0S,238:1B1S", 10, 27},
		{"3", "1-9", "123:1B1S,356:0B1S,327:0B2S,489:1B0S", 2, 3},
		{"4", "0-9", "0123:0B2S,0245:1B2S,6405:2B1S", 1, 1},
		{"4", "0-9", "0123:0B0S,0145:2B0S,2675:2B0S", 42, 117},
		{"4", "0-9", "0123:1B0S,1456:2B0S,5738:2B0S", 88, 267},
	} {
		page := p.Get("/solver?length=" + each.length + "&digits=" + each.digits + "&clues=" + each.clues).Want(200)
		equal(t, each.clues, page.Data("candidates"), strconv.Itoa(each.candidates))
		must(must(engine.ParseRules(each.length, each.digits, "")).ParseCode(page.Data("hint")))
		// On a busy machine a 4-digit search may pass its deadline, and must then say so.
		if advice := page.Text("[data-hint]"); each.candidates > 1 && (each.length != "4" || !strings.Contains(advice, "estimate")) {
			contains(t, each.clues, advice, fmt.Sprintf("%.2f more guesses", float64(each.total)/float64(each.candidates)))
		}
		if each.candidates == 2 {
			equal(t, "the candidates", page.Text(".codes"), "324328")
		}
	}
}

func TestTheSolverPageAddsAndRemovesCluesInItsURL(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		const form = "form:has(input[name=score])"
		page := site.Player(t).Get("/solver").Submit(form, "guess", "1 3 4", "score", "아웃").Submit(form, "guess", "238", "score", "1s 1b")
		contains(t, "the URL", page.Path, "clues=134:0B0S,238:1B1S")
		equal(t, "the first fact", page.Data("fact"), "1 out")

		refused := page.Submit(form, "guess", "820", "score", "1B2S").Want(422)
		equal(t, "refusal", refused.Alert(), "No secret can give that score.")
		equal(t, "what is kept", refused.Attr(guessField, "value")+" "+refused.Data("candidates"), "820 10")
		full := site.Player(t).Get("/solver?clues=" + strings.Repeat("134:0B0S,", 100))
		contains(t, "one clue too many", full.Submit(form, "guess", "820", "score", "3B").Want(422).Alert(), "at most 100")
		equal(t, "without the second", page.Click("[aria-label='Remove clue 2']").Data("candidates"), "210")
	})
}

func TestABadClueIsNamedAndKept(t *testing.T) {
	p := newSite(t).Player(t)
	for clues, want := range map[string]string{
		"123:0B0S,124:0B2S":              "Clues 1 and 2 conflict",
		"123:0B0S,567:1B0S,124:0B2S":     "Clues 1 and 3 conflict",
		"134:0B0S,112:1B0S":              "Clue 2 (112:1B0S): 1 is repeated",
		"134:1B2S":                       "Clue 1 (134:1B2S): No secret can give that score",
		"134:3B1S":                       "Clue 1 (134:3B1S): Balls and strikes cannot be more than 3",
		"134":                            "Clue 1 (134)",
		"<i>:0B0S":                       "Clue 1 (<i>:0B0S): Digits only",
		strings.Repeat("134:0B0S,", 101): "at most 100 clues",
	} {
		page := p.Get("/solver?clues=" + url.QueryEscape(clues)).Want(422)
		contains(t, clues, page.Alert(), want)
		equal(t, "kept", page.Text("textarea[name=clues]"), clues)
		equal(t, "advice", page.Data("hint"), "")
	}
}

func TestSwitchingLanguageKeepsARefusedListOfClues(t *testing.T) {
	page := newSite(t).Player(t).Get("/solver?clues=134:0B0S,+2x8").Submit("button[name=lang][value=ko]")
	equal(t, "the list", page.Attr("html", "lang")+" "+page.Text("textarea[name=clues]"), "ko 134:0B0S, 2x8")
}

func TestUseItLeadsToTheFormBelowTheWorking(t *testing.T) {
	p := newSite(t).Player(t)
	link, target, _ := strings.Cut(p.Get("/solver?clues=123:3B0S,312:3B0S").Attr(".best a", "href"), "#")
	equal(t, "the field that it scrolls to", p.Open(link).Attr("#"+target+" [name=guess]", "value"), "231")
}
