package web_test

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/templates"
	"numberbaseball/web"
	"numberbaseball/web/internal/tests/webtest"
)

func TestReviewsGiveTheKnownTotalsAtALinkThatOpensAnywhere(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		elsewhere := webtest.New(t, web.Config{Random: webtest.Seeded("other keys")}).Player(t)
		for secret, want := range map[string][]string{
			"280": {"134 720 3575 3575", "238 210 836 879", "820 10 27 31", "028 2 3 3", "280 1 1 1"},
			"743": {"125 720 3575 3575", "136 210 836 879", "367 80 267 290", "347 12 31 35", "743 1 1 1"},
			"534": {
				"123 720 3575 3575", "145 252 1066 1072", "146 34 105 117", "157 16 42 45",
				"459 1 1 2", "458 1 1 2", "457 1 1 2", "453 1 1 2", "534 1 1 1",
			},
		} {
			p := site.Player(t)
			deal(p, secret)
			for _, row := range want {
				equal(t, "a review before the end", p.Get("/review").Want(422).Data("secret"), "")
				p.Post("/guess", "guess", row[:3])
			}
			review := p.Get("/").Click("#dock a[href*='/review/']").Want(200)
			equal(t, secret, fmt.Sprint(reviewRows(review)), fmt.Sprint(want))
			equal(t, "a verdict, then a chart", review.Has(".coach ~ * svg[data-chart]"), true)
			equal(t, "the shared link", p.PathOf(review.Text(".share textarea")), review.Path+"?lang=en")
			equal(t, "elsewhere", fmt.Sprint(reviewRows(elsewhere.Get(review.Path))), fmt.Sprint(want))
			equal(t, "the preview holds the secret", holdsCode(must(review.Find("head").Html()), secret), false)
		}
	})
}

func TestAGameGivenUpAtOnceHasAReview(t *testing.T) {
	p := newSite(t).Player(t)
	deal(p, "280")
	p.Post("/give-up")
	contains(t, "the review", p.Get("/review").Follow().Want(200).Text("main"), english().Review.NoGuesses)
}

func TestADamagedOrUnfinishedReviewLinkGetsAClearPage(t *testing.T) {
	p := newSite(t).Player(t)
	playSolo(p, "280", "134", "238", "280")
	link := p.Get("/review").Follow().Path
	running := must(engine.NewGame(engine.Rules{}, engine.Rules{}.CodeAt(7)))
	for _, path := range []string{link[:len(link)-1], link[:len(link)-3], link + "AAA", link + ".", "/review/" + base64.RawURLEncoding.EncodeToString(running.Bytes())} {
		equal(t, path, p.Get(path).Want(404).Alert(), english().Review.BadReview)
	}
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

func TestAnOldTabReviewsItsOwnLongGame(t *testing.T) {
	site := newSite(t)
	p := site.Player(t)
	playSolo(p, "987", append(misses(engine.Rules{}, 45), "987")...)
	old := p.Get("/")
	equal(t, "from the cookie", old.Click("#dock a").Want(200).Data("secret"), "987")
	playSolo(p, "280", "280")
	equal(t, "from the record", old.Click("#dock a").Want(200).Data("secret"), "987")

	for _, path := range []string{old.Attr("#dock a", "href"), "/review?game=-"} {
		equal(t, "for another player", site.Player(t).Get(path).Want(404).Alert(), english().Review.NotRecorded)
	}
}

func TestAReviewFromTheRecordAdmitsThatItLacksTheHintedRows(t *testing.T) {
	p := newSite(t).Player(t)
	playSolo(p, "280", "134")
	p.HTMX().Post("/hint").Want(200)
	end := p.Post("/guess", "guess", "280").Follow()
	lacks(t, "from the board", end.Click("#dock a").Text("main"), english().Review.HintsLost)
	contains(t, "from the record", p.Get("/stats").Click("a[href*='/review/']").Text("main"), english().Review.HintsLost)
}

// reviewRows gives each row as "guess candidates best-total played-total".
func reviewRows(page *webtest.Reply) (rows []string) {
	for _, row := range page.Find("[data-guess][data-candidates][data-best-total][data-played-total]").EachIter() {
		var cells []string
		for _, name := range []string{"guess", "candidates", "best-total", "played-total"} {
			cells = append(cells, row.AttrOr("data-"+name, ""))
		}
		rows = append(rows, strings.Join(cells, " "))
	}
	return rows
}
