package web_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/internal/tests/webtest"
)

func hintedFacts(reply *webtest.Reply) (facts []string) {
	for _, fact := range reply.Find("[data-fact]").EachIter() {
		facts = append(facts, fact.AttrOr("data-fact", ""))
	}
	return facts
}

func playAgainst7152(p *webtest.Player, guesses ...string) {
	deal(p, "7152", "length", "4")
	for _, guess := range guesses {
		p.Post("/guess", "guess", guess).Want(303)
	}
}

func TestAHintSaysWhyAndAskingAgainGoesOn(t *testing.T) {
	p := newSite(t).Player(t)
	playAgainst7152(p, "1234", "5678")
	first := p.Post("/hint", "step", "2").Follow()
	equal(t, "the facts", strings.Join(hintedFacts(first), ","), "0 out,9 out")
	equal(t, "the step", first.Data("technique")+" "+first.Data("rows"), "leftovers 1 2")
	equal(t, "open after a plain form", first.Has("#hint[open]"), true)
	reloaded := p.Get("/")
	equal(t, "open after a reload", reloaded.Has("#hint[open]"), false)
	equal(t, "kept after a reload", slices.Equal(hintedFacts(reloaded), hintedFacts(first)), true)

	for range 2 {
		equal(t, "the next step, sent twice", reloaded.Send("button[name=after]").Want(200).Data("fact"), "1 not at 1")
	}
	contains(t, "step 2 again", p.HTMX().Post("/hint", "step", "2").Text(".said"), english().Coach.Steps.FindDigits([]int{1, 2, 3, 4, 5, 6, 7, 8}))
}

func TestAHintWithNoStepLeftPointsAtTheUntriedDigits(t *testing.T) {
	p := newSite(t).Player(t)
	playSolo(p, "290", "123")
	var said string
	for range 3 {
		said = p.HTMX().Post("/hint", "step", "2").Text(".said")
	}
	contains(t, "the hint", said, english().Coach.Steps.FindDigits([]int{0, 4, 5, 6, 7, 8, 9}))
}

func TestAHintDrawsWhatItChangesAndLeadsToItsLesson(t *testing.T) {
	p := newSite(t).Player(t)
	playSolo(p, "280", "134", "238")
	p.Post("/hint", "step", "2")
	hint := p.Post("/hint", "step", "2").Follow()
	equal(t, "the technique", hint.Data("technique"), "either-or")
	equal(t, "digits known to be in", hint.Find(`#hints .known [data-known="in"]`).Text(), "28")
	equal(t, "newly ruled out of the middle", hint.Find("#hints .known p:nth-child(3) .new").Text(), "05679")
	equal(t, "the lesson", hint.Click("#hints .to-lesson").Text("h1"), hint.Text("#hints .technique"))
}

func TestHintsAreTrueAndNeverRepeatInAGame(t *testing.T) {
	p := newSite(t).Player(t)
	playAgainst7152(p)
	secret := must(must(engine.ParseRules("4", "", "")).ParseCode("7152"))
	var told []string
	for _, guess := range []string{"3468", "1234", "5678", "2019", "1527", "5172"} {
		p.Post("/guess", "guess", guess).Want(303)
		for range 3 {
			for _, fact := range hintedFacts(p.HTMX().Post("/hint", "step", "2").Want(200)) {
				onItsFace := slices.Contains([]string{"3 out", "4 out", "6 out", "8 out"}, fact)
				if slices.Contains(told, fact) || onItsFace || !must(deduce.ParseFact(fact)).Holds(secret) {
					t.Errorf("after %s and %q came %q", guess, told, fact)
				}
				told = append(told, fact)
			}
		}
	}
	equal(t, "enough was told", len(told) > 10, true)
}

func TestTheMemoIsCheckedAgainstTheCluesAndThatIsHelp(t *testing.T) {
	p := newSite(t).Player(t)
	playAgainst7152(p, "1234", "5678")
	equal(t, "an empty memo", p.HTMX().Post("/hint", "memo", "").Data("memo-check"), "empty")
	for _, bad := range []string{"x", "1 at 5", "1 of 09", "1 in,"} {
		contains(t, bad, p.HTMX().Post("/hint", "memo", bad).Want(422).Alert(), "memo")
	}
	equal(t, "helped so far", peek(p, "/", session.Solo()).Helped, false)
	for memo, want := range map[string]string{
		"9 out,1 not at 1": "right", "9 out,3 in": "unproven", "7 at 1": "unproven", "9 in": "wrong", "1 in,2 in,3 in": "wrong",
	} {
		equal(t, memo, p.HTMX().Post("/hint", "memo", memo).Want(200).Data("memo-check"), want)
	}
	equal(t, "why", p.Post("/hint", "memo", "9 in").Want(200).Data("technique"), "leftovers")
	equal(t, "helped", peek(p, "/", session.Solo()).Helped, true)
}

func TestHintsComeInStepsAndTheGameRemembersThem(t *testing.T) {
	p := newSite(t).Player(t)
	playSolo(p, "280", "134")
	page := p.Get("/")
	lacks(t, "before a hint", page.Text("#hints"), "210")

	page = page.Submit("button[name=step][value='1']")
	contains(t, "step 1", page.Text("#hints"), "210 possible secrets left")
	lacks(t, "step 1", page.Text("#hints"), "is out")
	second := page.Send("button[name=step][value='2']").Want(200)
	contains(t, "step 2, after only an out row", second.Text("body"), "find out which of 0, 2, 5, 6, 7, 8 and 9 are in")
	equal(t, "the best guess before step 3", second.Data("hint"), "")
	third := page.Send("button[name=step][value='3']").Want(200)
	contains(t, "step 3", third.Text("[data-hint]"), "Best guess "+third.Data("hint")+"It tests 0, 2 and 5 for the first time.")
	equal(t, "after a reload", p.Get("/").Data("hint"), third.Data("hint"))
	equal(t, "attempts", p.Get("/").History(), "134:0B0S")

	page = p.Post("/guess", "guess", third.Data("hint")).Follow()
	equal(t, "a hint for the next guess", page.Data("hint"), "")
	contains(t, "the ending", p.Post("/guess", "guess", "280").Follow().Text("#dock"), "with hints")
	equal(t, "what the hint cost", reviewRows(p.Get("/review").Follow())[1], third.Data("hint")+" 210 836 836")
	p.Post("/hint").Want(422)
}

func TestABadHintStepIsRefusedAndIsNoHelp(t *testing.T) {
	p := newSite(t).Player(t)
	deal(p, "280")
	for _, step := range []string{"0", "4", "-1", "x"} {
		contains(t, step, p.Post("/hint", "step", step).Want(422).Alert(), "step")
	}
	equal(t, "helped", peek(p, "/", session.Solo()).Helped, false)
}

func TestACrowdThatAsksForHintsGetsThemOrIsToldBusy(t *testing.T) {
	site := newSite(t)
	players := make([]*webtest.Player, 24)
	for i, guess := range misses(must(engine.ParseRules("5", "", "")), len(players)) {
		players[i] = site.Player(t)
		deal(players[i], "98765", "length", "5")
		players[i].Post("/guess", "guess", guess).Want(303)
	}
	askAtOnce := func(ask func(*webtest.Player) *webtest.Reply) []*webtest.Reply {
		var asking sync.WaitGroup
		replies := make([]*webtest.Reply, len(players))
		for i, p := range players {
			asking.Go(func() { replies[i] = ask(p) })
		}
		asking.Wait()
		return replies
	}

	for i, reply := range askAtOnce(func(p *webtest.Player) *webtest.Reply { return p.HTMX().Post("/hint") }) {
		given := reply.Data("hint") != ""
		equal(t, "told busy", reply.Alert() == english().Coach.Busy, !given)
		equal(t, "helped", peek(players[i], "/", session.Solo()).Helped, given)
		players[i].Post("/hint").Want(303)
	}
	site.Restart() // which empties the coach's caches
	for _, page := range askAtOnce(func(p *webtest.Player) *webtest.Reply { return p.Get("/") }) {
		equal(t, "told busy on a reload", page.Want(200).Alert() == english().Coach.Busy, page.Data("hint") == "")
	}
}

func TestFollowingTheHintsWinsUnderEveryRule(t *testing.T) {
	p := newSite(t).Player(t).HTMX()
	for _, rules := range [][2]string{{"3", "0-9"}, {"3", "no-leading-zero"}, {"4", "1-9"}, {"5", "0-9"}} {
		p.Post("/new", "length", rules[0], "digits", rules[1], "innings", "9")
		if rules[0] == "5" {
			contains(t, "5 digits", p.Post("/hint").Text("[data-hint]"), "estimate")
		}
		for over := false; !over; {
			over = p.Post("/guess", "guess", p.Post("/hint").Want(200).Data("hint")).Want(200).Has("[data-secret]")
		}
		equal(t, fmt.Sprint(rules), p.Open("/").State(), "won")
	}
}

func TestTheWarningIsOptionalNamesItsRowAndNeverBlocks(t *testing.T) {
	p := newSite(t).Player(t)
	playSolo(p, "280", "567", "134", "156")
	equal(t, "by default", p.Get("/").Text(".warning"), "")
	p.Get("/").Submit("button[name=warn]")
	const warning = "198 can’t be the secret: row 2 rules it out."
	equal(t, "while typing", p.HTMX().Get("/check?guess=198").Want(200).Text(".warning"), warning)
	for _, harmless := range []string{"289", "19", ""} {
		p.HTMX().Get("/check?guess=" + harmless).Want(204)
	}
	row := p.HTMX().Post("/guess", "guess", "198").Want(200)
	equal(t, "once sent", row.History()+" "+row.Text(".warning"), "198:1B0S "+warning)
}
