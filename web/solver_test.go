package web_test

import (
	"net/url"
	"testing"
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
