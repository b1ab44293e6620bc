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
