package web_test

import (
	"slices"
	"strings"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/templates"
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
	equal(t, "step 2 again", p.HTMX().Post("/hint", "step", "2").Data("fact"), "5 not at 1")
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

func TestTheReviewLeadsWithTheMissedDeductionAndLetsItBeRetried(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		p := site.Player(t)
		playSolo(p, "280", "134", "215", "319", "280")
		review := p.Get("/review").Follow()
		equal(t, "overlooked", review.Attr("[data-guess='319']", "data-overlooked"), "1 out,3 out")
		equal(t, "the lead", review.Data("missed")+" "+review.Data("technique"), "3 out-row")
		equal(t, "the row in the solver", review.Click("[data-guess='215'] a").Want(200).Data("candidates"), "210")

		equal(t, "the same guess", review.Submit(".retry", "guess", "319").Want(200).Data("retry"), "same")
		equal(t, "a useless guess", review.Submit(".retry", "guess", "143").Data("retry"), "worse")
		equal(t, "a candidate", slices.Contains([]string{"better", "best"}, review.Submit(".retry", "guess", "267").Data("retry")), true)
		refused := review.Submit(".retry", "guess", "11").Want(422)
		contains(t, "a bad guess", refused.Alert(), "3 digits")
		equal(t, "what is kept", refused.Attr(guessField, "value"), "11")
	})
}

func TestARetryOfAnImpossiblePositionIsRefused(t *testing.T) {
	p := newSite(t).Player(t)
	contains(t, "a conflict", p.Get("/retry?clues=123:0B0S,124:0B2S&played=567&guess=890").Want(422).Alert(), "conflict")
	p.Get("/retry?clues=123:3S&played=567&guess=890").Want(422)
}

func TestAGuessAgainstAProvableFactIsNeverJustGood(t *testing.T) {
	p := newSite(t).Player(t)
	playAgainst7152(p, "1234", "5678", "9012", "7152")
	review := p.Get("/review").Follow()
	equal(t, "overlooked", review.Data("overlooked"), "0 out,9 out")
	contains(t, "the row", review.Text("[data-guess='9012']"), "Already provable: 0 and 9 are out.")
	lacks(t, "the row", review.Text("[data-guess='9012']"), "Good")
	equal(t, "the lead", review.Data("technique"), "leftovers")
}

func TestAHintedOrEvasiveGameSaysSoAndItsHintsEarnNoPraise(t *testing.T) {
	p := newSite(t).Player(t)
	playSolo(p, "280", "134", "238")
	best := p.HTMX().Post("/hint").Data("hint")
	p.Post("/guess", "guess", best)
	end := p.Post("/give-up").Follow()
	contains(t, "the share", end.Text(".share textarea"), english().Board.Helped)
	review := end.Click("#dock a")
	contains(t, "the review", review.Text(".verdict"), english().Board.Helped)
	equal(t, "the hinted row", review.Attr("[data-hinted]", "data-guess"), best)
	equal(t, "praise", review.Text(".praise"), "")

	playSolo(p, "280", "134", "238", best)
	p.Post("/give-up")
	contains(t, "the same guess unaided", p.Get("/review").Follow().Text(".praise"), best)

	p.Post("/new", "mode", "evasive")
	end = p.Post("/give-up").Follow()
	contains(t, "an evasive share", end.Text(".share textarea"), english().Rules.Evasive)
	contains(t, "an evasive review", end.Click("#dock a").Text(".verdict"), english().Rules.Evasive)
}

func TestAStoredLinkToAHintedGameOpens(t *testing.T) {
	const link = "/review/gQMCAQABAM8AWgDP" // version 1: evasive, and the second row hinted
	p := newSite(t).Player(t)
	review := p.Get(link).Want(200)
	contains(t, "the lead", review.Text(".verdict"), english().Rules.Evasive+" · "+english().Board.Helped)
	equal(t, "the hinted row", review.Attr("[data-hinted]", "data-guess"), review.Data("secret"))
	for end := len("/review/g"); end < len(link); end++ {
		p.Get(link[:end]).Want(404)
	}
}

func TestAnOldTabAsksBeforeItWipesAGameAndReviewsItsOwn(t *testing.T) {
	p := newSite(t).Player(t)
	playSolo(p, "280", "134", "280")
	old := p.Get("/")
	review := old.Click("#dock a")
	equal(t, "Play a game", review.Submit(".actions form").Want(200).State(), "playing")

	playSolo(p, "567", "123")
	equal(t, "Review", old.Click("#dock a").Want(200).Data("secret"), "280")
	review.Submit(".actions form").Want(422)
	question := old.Submit("#dock form").Want(422)
	equal(t, "the question", question.Alert(), english().Coach.UnderWay)
	equal(t, "the game is kept", p.Get("/").History(), "123:0B0S")
	equal(t, "once agreed", question.Submit("#dock form").Want(200).History(), "")
}

func TestAShareHidesTwoRowsOrNone(t *testing.T) {
	p := newSite(t).Player(t)
	for rows, shortened := range map[int]bool{9: false, 10: true} {
		playSolo(p, "987", append(misses(engine.Rules{}, rows-1), "987")...)
		equal(t, "shortened", strings.Contains(p.Get("/").Text(".share textarea"), "⋮"), shortened)
	}
}

func TestTheVerdictDoesNotFaultAGuessThatItsRowCallsGood(t *testing.T) {
	p := newSite(t).Player(t)
	rules := must(engine.ParseRules("4", "", ""))
	game := must(engine.NewGame(rules, must(rules.ParseCode("0942"))))
	for _, guess := range []string{"0123", "0245", "0256", "0415", "0742", "0842", "0942"} {
		game = must(game.Guess(must(rules.ParseCode(guess))))
	}
	review := p.Get(templates.ReviewPath(game)).Want(200)
	contains(t, "the row", review.Text("[data-guess='0256']"), "Good")
	contains(t, "the verdict", review.Text(".coach"), "Guess 3, 0256, was good, but not quite the best.")
}
