package web_test

import (
	"encoding/base64"
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/web"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/internal/tests/webtest"
)

func TestHintsComeInStepsAndTheGameRemembersThem(t *testing.T) {
	p := newSite(t).Player(t)
	playSolo(p, "280", "134")
	page := p.Get("/")
	lacks(t, "before a hint", page.Text("#hints"), "210")

	page = page.Submit("button[name=step][value='1']")
	contains(t, "step 1", page.Text("#hints"), "210 possible secrets left")
	lacks(t, "step 1", page.Text("#hints"), "is out")
	second := page.Send("button[name=step][value='2']").Want(200)
	contains(t, "step 2, after only an out row", second.Text("body"), english().Coach.NoMore)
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
			equal(t, "the shared link", p.PathOf(review.Text(".share textarea")), review.Path)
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

// answerTheComputer taps the true score of the computer's guess.
func answerTheComputer(page *webtest.Reply, number string) *webtest.Reply {
	score := history(number, page.Data("hint"))[len(number)+1:]
	return page.Click(fmt.Sprintf("a[data-balls='%c'][data-strikes='%c']", score[0], score[2])).Want(200)
}

func TestTheComputerFindsThePlayersNumberAndCanUndo(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		page := site.Player(t).Get("/computer").Submit("form:not([method])").Want(200)
		undone := answerTheComputer(page, "028").Click("main a:contains('Undo')")
		equal(t, "after undo", undone.Data("hint")+" "+undone.Data("candidates"), page.Data("hint")+" 720")
		for range 7 {
			if page.Has("[data-hint]") {
				page = answerTheComputer(page, "028")
			}
		}
		equal(t, "the number", page.Data("secret"), "028")
	})
}

func TestTheComputerAsksForTheNumberAndPointsToTheWrongScore(t *testing.T) {
	page := newSite(t).Player(t).Get("/computer?clues=567:0B0S,123:0B0S,124:0B2S").Want(200)
	contains(t, "a bad number", page.Submit("input[name=number]", "number", "11").Want(422).Alert(), "3 digits")
	page = page.Submit("input[name=number]", "number", "129").Want(200)
	equal(t, "the slip", page.Text("[data-wrong]"), "Guess 2, 123, scores 0B2S, not 0B0S.")
	contains(t, "mended", page.Click("main a:contains('Fix it')").Want(200).Path, "567:0B0S,123:0B2S")
}
