package web_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"numberbaseball/engine"
	"numberbaseball/engine/puzzle"
	"numberbaseball/templates"
	"numberbaseball/web/internal/store/storetest"
	"numberbaseball/web/internal/tests/webtest"
	"numberbaseball/web/model/practice"
)

func cluesIn(rows *goquery.Selection) string {
	return strings.Join(rows.Map(func(_ int, row *goquery.Selection) string {
		return fmt.Sprintf("%s:%sB%sS", row.AttrOr("data-guess", ""), row.AttrOr("data-balls", ""), row.AttrOr("data-strikes", ""))
	}), ",")
}

func cluesOf(page *webtest.Reply) string { return cluesIn(page.Find("#clues li")) }

// fittingCodes tries every code under 0-9.
func fittingCodes(clues string) (fit, unfit []string) {
	rules := must(engine.NewRules(strings.Index(clues, ":"), engine.ZeroToNine, 0))
	parsed := must(rules.ParseClues(clues))
	for _, code := range rules.Codes() {
		if engine.RuledOutBy(parsed, code) < 0 {
			fit = append(fit, code.String())
		} else {
			unfit = append(unfit, code.String())
		}
	}
	return fit, unfit
}

func rightAnswer(page *webtest.Reply) string {
	fit, _ := fittingCodes(cluesOf(page))
	if len(fit) != 1 {
		panic(fmt.Sprint(cluesOf(page), " has the answers ", fit))
	}
	return fit[0]
}

func wrongAnswer(page *webtest.Reply) string {
	_, unfit := fittingCodes(cluesOf(page))
	return unfit[0]
}

func solvePuzzle(page *webtest.Reply) *webtest.Reply {
	return page.Submit(guessField, "guess", rightAnswer(page)).Want(200)
}

func missPuzzle(page *webtest.Reply) *webtest.Reply {
	return page.Submit(guessField, "guess", wrongAnswer(page)).Want(200)
}

func puzzleRating(p *webtest.Player) int { return must(strconv.Atoi(p.Get("/puzzles").Data("rating"))) }

func rowsIn(site *webtest.Site, table string) (count int) {
	must(0, site.SQL().QueryRow(`SELECT count(*) FROM `+table).Scan(&count))
	return count
}

func TestAStrongNewcomerStartsEasyAndReachesHardPuzzlesWithinTen(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		page := site.Player(t).Get("/puzzles").Want(200)
		equal(t, "a newcomer's rating and level", page.Data("rating")+" "+page.Data("level"), "800 1")
		equal(t, "rows after a look", rowsIn(site, "puzzle_standings"), 0)
		var levels []string
		for range 10 {
			levels = append(levels, page.Data("level"))
			equal(t, "the answer is shown", page.Has("[data-secret], [data-fact]"), false)
			result := solvePuzzle(page)
			equal(t, "the result", result.State(), "won")
			before := must(strconv.Atoi(page.Data("rating")))
			page = result.Click(".result .primary")
			equal(t, "the rating rose", must(strconv.Atoi(page.Data("rating"))) > before, true)
		}
		equal(t, fmt.Sprint("level 5 among ", levels), slices.Contains(levels, "5"), true)
	})
}

func TestOnlyTheFirstAnswerCountsWhateverIsReloadedOrReplayed(t *testing.T) {
	site := newSite(t)
	p := site.Player(t)
	page := p.Get("/puzzles")
	cookie := p.Cookie("nb_player", "/")
	site.Restart()
	equal(t, "after a reload and a restart", cluesOf(p.Get("/puzzles")), cluesOf(page))

	refused := page.Submit(guessField, "guess", "112").Want(422)
	equal(t, "a slip costs nothing", refused.Attr("#guess", "value")+" "+refused.Data("rating"), "112 800")

	result := missPuzzle(page)
	equal(t, "the result", result.State()+" "+result.Data("secret"), "lost "+rightAnswer(page))
	fit, _ := fittingCodes(cluesIn(result.Find("#clues .broken")))
	equal(t, "the marked row allows the guess", slices.Contains(fit, wrongAnswer(page)), false)
	lowered := puzzleRating(p)
	equal(t, "the rating fell", lowered < 800, true)

	p.SetCookie("nb_player", "/", cookie)
	equal(t, "a second answer", solvePuzzle(page).State(), "lost")
	equal(t, "the rating after it", puzzleRating(p), lowered)
	equal(t, "attempts", rowsIn(site, "puzzle_attempts"), 1)
}

func TestAnswersSentTogetherCountOnce(t *testing.T) {
	site := newSite(t)
	page := site.Player(t).Get("/puzzles")
	statuses := together(t, site, page.Form(guessField, "guess", rightAnswer(page)), page.Form(guessField, "guess", wrongAnswer(page)))
	equal(t, "answered", statuses[303], 2)
	equal(t, "attempts", rowsIn(site, "puzzle_attempts"), 1)
}

func TestAHintMakesThePuzzleUnratedInEveryTab(t *testing.T) {
	p := newSite(t).Player(t)
	page := p.Get("/puzzles")
	hinted := page.Submit("#hint button").Want(200)
	equal(t, "an open hint with a fact and a lit row", hinted.Has("#hint[open] [data-fact]") && hinted.Has("#clues .lit"), true)
	equal(t, "a second tap", page.Submit("#hint button").Text(".told"), hinted.Text(".told"))
	equal(t, "the next hint differs", hinted.Send("#hint button").Text(".told") != hinted.Text(".told"), true)
	contains(t, "the older tab's result", solvePuzzle(page).Text(".result"), english().Puzzle.Hinted)
	equal(t, "the rating", puzzleRating(p), 800)
	solvePuzzle(p.Get("/puzzles"))
	equal(t, "the next puzzle is rated", puzzleRating(p) > 800, true)
}

func TestTheSolutionStepsThroughToTheAnswer(t *testing.T) {
	p := newSite(t).Player(t)
	for _, level := range []string{"1", "3", "5"} {
		page := p.Get("/puzzles?length=4&level=" + level).Follow()
		equal(t, "level", page.Data("level"), level)
		step := page.Submit("#quit form button").Click(".result a[href*=step]")
		var placed string
		for ; step.Has(".stepping"); step = step.Click("#step-on") {
			placed = step.Find(`.field [data-known="here"]`).Text()
		}
		equal(t, "the places at the last step", placed, rightAnswer(page))
	}
}

func TestASuppositionIsShownALineAtATimeOnAGridOfItsOwn(t *testing.T) {
	clues, _ := engine.Rules{}.ParseClues("671:0B2S,854:0B1S,743:1B0S")
	path := templates.PuzzlePath(practice.Link(puzzle.Puzzle{Clues: clues}))
	p := newSite(t).Player(t)
	for name, c := range map[string]struct {
		first *webtest.Reply
		next  func(*webtest.Reply) *webtest.Reply
	}{
		"solution": {p.Get(path + "/result?step=1"), func(r *webtest.Reply) *webtest.Reply { return r.Click("#step-on") }},
		"hints":    {p.Get(path + "?hint=1"), func(r *webtest.Reply) *webtest.Reply { return r.Submit("#hint button") }},
	} {
		page := c.first
		for _, placed := range []string{"4", "74", "74"} {
			page = c.next(page)
			equal(t, name+": the digits supposed", page.Find(`.field .unsure [data-known="here"]`).Text(), placed)
			equal(t, name+": a fact among what is supposed", page.Has("[data-fact]"), false)
		}
		equal(t, name+": the digits that collide", page.Find(".field .unsure .new").Text(), "47")
		equal(t, name+": the row that they break", page.Find("#clues .lit .code").Text(), "743")
		page = c.next(page)
		equal(t, name+": the conclusion", page.Data("fact"), "4 not at 3")
		equal(t, name+": something still supposed", page.Has(`.unsure, .field [data-known="here"]`), false)
	}
}

func TestAMissComesBackInOtherDigits(t *testing.T) {
	p := newSite(t).Player(t)
	scores := func(page *webtest.Reply) string { return page.Text("#clues .score") }
	missed := p.Get("/puzzles")
	missed.Submit("#quit form button")
	var returns []int
	for number := 1; number < 9; number++ {
		page := p.Get("/puzzles")
		if page.Text(".puzzle-head h2") == english().Puzzle.Returned {
			returns = append(returns, number)
			equal(t, "the scores", scores(page), scores(missed))
			equal(t, "the same answer", rightAnswer(page) == rightAnswer(missed), false)
		}
		solvePuzzle(page)
	}
	equal(t, "returns", fmt.Sprint(returns), "[5]")
}

func TestASharedPuzzlePlaysUnratedAndNeedsNoCookie(t *testing.T) {
	site := newSite(t)
	p, friend := site.Player(t), site.Player(t)
	page := p.Get("/puzzles")
	link := sharedPath(p, solvePuzzle(page))
	shared := friend.Get(link).Want(200)
	equal(t, "the clues", cluesOf(shared), cluesOf(page))
	equal(t, "a hint", shared.Submit("#hint button").Has("[data-fact]"), true)
	contains(t, "the result", solvePuzzle(shared).Text(".result"), english().Puzzle.Unrated)
	equal(t, "attempts", rowsIn(site, "puzzle_attempts"), 1)
	for cut := 1; cut < 12; cut++ {
		equal(t, "a cut link", friend.Get(link[:len(link)-cut]).Want(404).Alert(), english().Puzzle.BadLink)
	}
	contains(t, "an impossible level", friend.Get("/puzzles?level=6").Want(422).Alert(), "level")
}

func TestPuzzlesPlayUnratedWhileTheDatabaseIsDown(t *testing.T) {
	for name, outage := range map[string]func(*testing.T, *webtest.Site) func(){
		"gone":   func(_ *testing.T, site *webtest.Site) func() { return takeDatabaseAway(site) },
		"locked": func(t *testing.T, site *webtest.Site) func() { return storetest.Lock(t, site.Database()) },
	} {
		t.Run(name, func(t *testing.T) {
			site := newSite(t)
			p := site.Player(t)
			before := p.Get("/puzzles")
			mend := outage(t, site)
			contains(t, "a puzzle dealt before", solvePuzzle(before).Text(".result"), english().Puzzle.Offline)
			during := p.Get("/puzzles").Want(200)
			equal(t, "the same puzzle again", cluesOf(during) == cluesOf(before), false)
			hinted := during.Submit("#hint button").Want(200)
			contains(t, "a hint", hinted.Text("#prompt"), english().Puzzle.Offline)
			equal(t, "its answer", solvePuzzle(hinted).State(), "won")
			mend()
			solvePuzzle(before)
			solvePuzzle(during)
			equal(t, "the rating, after the known answers are sent again", puzzleRating(p), 800)
		})
	}
}
