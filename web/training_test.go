package web_test

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"numberbaseball/web/internal/tests/webtest"
)

const startRun = `[action$="/puzzles/run"] button`

func runScore(page *webtest.Reply) string {
	return page.Data("solved") + " solved, " + page.Data("outs") + " out"
}

func sharedPath(p *webtest.Player, page *webtest.Reply) string {
	words := strings.Fields(page.Text(".share textarea"))
	return strings.TrimRight(strings.TrimSuffix(p.PathOf(words[len(words)-1]), "lang=en"), "?&")
}

func TestARunGetsHarderAndEndsAtTheThirdOut(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		p := site.Player(t)
		page := p.Get("/puzzles/run").Submit(startRun).Want(200)
		first := cluesOf(page)
		var levels []string
		for range 7 {
			levels = append(levels, page.Data("level"))
			page = solvePuzzle(page)
		}
		equal(t, "levels", strings.Join(levels, ""), "1112233")
		missed := rightAnswer(page)
		page = missPuzzle(page)
		contains(t, "after an out", page.Text("#prompt"), missed)
		page = missPuzzle(missPuzzle(page))
		equal(t, "the result", runScore(page)+" "+page.Data("best-run"), "7 solved, 3 out 7")
		equal(t, "misses", page.Find(".miss").Length(), 3)
		equal(t, "the first miss", page.Click(".miss a").Data("secret"), missed)

		friend := site.Player(t)
		invitation := friend.Get(sharedPath(p, page))
		equal(t, "runs after a look", rowsIn(site, "runs"), 1)
		equal(t, "the friend's first puzzle", cluesOf(invitation.Submit(startRun)), first)
	})
}

func TestARunKeepsTheServersTimeThroughARestart(t *testing.T) {
	site := newSite(t)
	p := site.Player(t)
	lobby := p.Get("/puzzles/run")
	first := lobby.Submit(startRun)
	equal(t, "a second tap on start", cluesOf(lobby.Submit(startRun)), cluesOf(first))
	second := solvePuzzle(first)
	equal(t, "the same answer again", runScore(solvePuzzle(first)), "1 solved, 0 out")
	equal(t, "an older tab", runScore(first.Submit(guessField, "guess", wrongAnswer(first)).Want(422)), "1 solved, 0 out")
	equal(t, "a slip", runScore(second.Submit(guessField, "guess", "11").Want(422)), "1 solved, 0 out")
	site.Advance(170 * time.Second)
	site.Restart()
	page := p.Get("/puzzles/run")
	equal(t, "the clock", page.Text("[role=timer]")+" "+page.Text("noscript"), `0:10 <meta http-equiv="refresh" content="10;url=/puzzles/run">`)
	site.Advance(10 * time.Second)
	equal(t, "a late answer", solvePuzzle(page).Text(".scoreboard .total"), "1 hit")
}

func TestRunningTheSamePuzzlesAgainSetsNoBest(t *testing.T) {
	p := newSite(t).Player(t)
	run := func(solved int) *webtest.Reply {
		page := p.Get("/puzzles/run?seed=7").Submit(startRun)
		for range solved {
			page = solvePuzzle(page)
		}
		return page.Submit("#quit form button")
	}
	equal(t, "the first", run(1).Data("best-run"), "1")
	again := run(2)
	equal(t, "the second", runScore(again)+" "+again.Data("best-run"), "2 solved, 0 out 1")
	equal(t, "the record", p.Get("/stats").Data("best-run"), "1")
}

func TestAWorksheetsLinkAlwaysGivesTheSamePuzzles(t *testing.T) {
	site := newSite(t)
	worksheet := site.Player(t).Get("/puzzles/sheet?length=4&level=3&count=4").Follow().Want(200)
	questions := worksheet.Find(".question")
	equal(t, "puzzles", questions.Length(), 4)
	questions.Each(func(i int, question *goquery.Selection) {
		fit, _ := fittingCodes(cluesIn(question.Find("li")))
		equal(t, "its answer", strings.Join(fit, " "), worksheet.Find(".answers [data-answer]").Eq(i).AttrOr("data-answer", ""))
	})
	takeDatabaseAway(site)
	friend := site.Player(t)
	equal(t, "the same link", friend.Get(sharedPath(friend, worksheet)).Text(".paper"), worksheet.Text(".paper"))
}

func TestADamagedTrainingLinkNamesItsFault(t *testing.T) {
	p, words := newSite(t).Player(t), english()
	for path, want := range map[string]string{
		"/puzzles/sheet?count=61": "422 " + words.Worksheet.BadCount(60), "/puzzles/sheet?count=0": "422 " + words.Worksheet.BadCount(60),
		"/puzzles/sheet?level=9": "422 " + words.Refusal.Setting("level", "9"), "/puzzles/sheet?seed=x": "422 " + words.Refusal.Setting("seed", "x"),
		"/puzzles/sheet?length=6": "422 " + words.Refusal.Setting("length", "6"), "/puzzles/run?seed=-1": "404 " + words.Puzzle.BadLink,
		"/learn/bunting": "404 " + words.Learn.Unknown, "/learn/outs?drill=4": "404 " + words.Puzzle.BadLink,
	} {
		page := p.Get(path)
		contains(t, path, fmt.Sprint(page.Status, " ", page.Alert()), want)
	}
}

// finishDrill taps every key in turn, and wants an answer to each.
func finishDrill(t *testing.T, page *webtest.Reply) *webtest.Reply {
	keys := page.Find("#drill [name=tap]").Map(func(_ int, key *goquery.Selection) string { return key.AttrOr("value", "") })
	for _, key := range keys {
		left := must(strconv.Atoi(page.Attr("#drill", "data-left")))
		page = page.Submit(`#drill [value="` + key + `"]`).Want(200)
		if page.Has(".reply.right") {
			left--
		} else {
			equal(t, key+" is refused", page.Has(".reply.wrong"), true)
		}
		equal(t, "left after "+key, page.Attr("#drill", "data-left"), strconv.Itoa(left))
		if left == 0 {
			return page
		}
	}
	t.Fatal("no key finishes ", page.Path)
	return nil
}

func finishLesson(t *testing.T, example *webtest.Reply) *webtest.Reply {
	page := example
	for range 3 {
		page = finishDrill(t, page.Click("main .primary"))
	}
	return page
}

func TestTheLessonsLeadRoundTheBases(t *testing.T) {
	site := newSite(t)
	p := site.Player(t)
	page := p.Get("/learn")
	for lesson := range 10 {
		equal(t, "lessons done", p.Get("/learn").Data("lessons"), strconv.Itoa(lesson))
		page = finishLesson(t, page.Click("main .primary"))
		contains(t, "the last tap's answer", page.Text(".reply"), english().Learn.Safe[lesson])
	}
	site.Restart()
	contains(t, "the end", page.Click("main .primary").Text("main"), english().Learn.AllDone)
	finishDrill(t, p.Get("/learn/outs?drill=1").Follow())
	equal(t, "after a drill is done again", p.Get("/stats").Data("lessons"), "10")
}

func TestTheLessonsAreOfferedOnceAtTheThirdMiss(t *testing.T) {
	p := newSite(t).Player(t)
	for miss := 1; miss <= 5; miss++ {
		p.Get("/puzzles").Want(200)
		result := p.Post("/puzzles/give-up").Follow()
		equal(t, "offered at miss "+strconv.Itoa(miss), result.Has(`[data-offer="lessons"]`), miss == 3)
	}
}

func TestALessonResumesAndGoesOnWithoutTheDatabase(t *testing.T) {
	site := newSite(t)
	p := site.Player(t)
	finishDrill(t, p.Get("/learn/outs?drill=1").Follow())
	second := p.Get("/learn").Click("main .primary")
	equal(t, "resumed at", second.Attr("[name=drill]", "value"), "2")
	takeDatabaseAway(site)
	contains(t, "a drill", finishDrill(t, second).Text("#drill"), english().Learn.Unsaved)
	equal(t, "the course", p.Get("/learn").Want(200).Alert(), english().Learn.NoProgress)
	equal(t, "a run", p.Get("/puzzles/run").Want(503).Alert(), english().Record.Unavailable)
}

func trainingOf(p *webtest.Player) string {
	page := p.Get("/stats").Want(200)
	return strings.Join([]string{page.Data("puzzles"), page.Data("puzzle-rating"), page.Data("best-run"), page.Data("lessons")}, " ")
}

func TestTrainingFollowsAMergeAndAnErasure(t *testing.T) {
	site := newSite(t)
	phone, laptop := site.Player(t), site.Player(t)
	solvePuzzle(phone.Get("/puzzles"))
	finishLesson(t, phone.Get("/learn/outs"))
	finishDrill(t, phone.Get("/learn/counts?drill=1").Follow())
	for range 2 {
		missPuzzle(laptop.Get("/puzzles"))
	}
	finishLesson(t, laptop.Get("/learn/counts"))
	solvePuzzle(laptop.Get("/puzzles/run").Submit(startRun)).Submit("#quit form button")
	betterKnown := puzzleRating(laptop)

	laptop.Post(laptop.PathOf(recoveryLink(phone))).Want(303)
	equal(t, "merged", trainingOf(phone), fmt.Sprint("3 ", betterKnown, " 1 2"))
	equal(t, "the open puzzle", cluesOf(laptop.Get("/puzzles")), cluesOf(phone.Get("/puzzles")))
	open := solvePuzzle(laptop.Get("/puzzles")).Click(".result .primary")
	equal(t, "attempts", rowsIn(site, "puzzle_attempts"), 4)

	phone.Post("/stats/erase").Want(303)
	solvePuzzle(open)
	for _, table := range []string{"puzzle_standings", "puzzle_attempts", "runs", "lessons"} {
		equal(t, table, rowsIn(site, table), 0)
	}
}

func TestTrainingIsDownloadedBesideTheGames(t *testing.T) {
	p := newSite(t).Player(t)
	playSolo(p, "280", "134", "280")
	gamesJSON, gamesCSV := p.Get("/stats/record.json").Body, p.Get("/stats/record.csv").Body
	puzzle := p.Get("/puzzles")
	solvePuzzle(puzzle)
	missPuzzle(p.Get("/puzzles/run?seed=7").Submit(startRun))
	finishLesson(t, p.Get("/learn/outs"))

	equal(t, "the games' CSV", p.Get("/stats/record.csv").Body, gamesCSV)
	whole := p.Get("/stats/record.json").Body
	contains(t, "the games' JSON", whole, strings.TrimSuffix(gamesJSON, "}\n"))
	var file struct{ Puzzles, Runs, Lessons json.RawMessage }
	must(0, json.Unmarshal([]byte(whole), &file))
	const noon = `"2026-12-10T03:00:00Z"`
	contains(t, "puzzles", string(file.Puzzles), fmt.Sprintf(`{"finished":%s,"level":1,"clues":%q,"answer":%q,"guess":%[3]q,"solved":true,"helped":false,"rating":%d}`,
		noon, cluesOf(puzzle), rightAnswer(puzzle), puzzleRating(p)))
	contains(t, "runs", string(file.Runs), `{"started":`+noon+`,"seed":7,"solved":0,"outs":1,"repeated":false}`)
	contains(t, "lessons", string(file.Lessons), `{"updated":`+noon+`,"lesson":"outs","drills":3,"done":true}`)

	var kinds []string
	for _, row := range must(csv.NewReader(strings.NewReader(p.Get("/stats").Click(`[href$="puzzles.csv"]`).Body)).ReadAll()) {
		kinds = append(kinds, row[1]+":"+row[2])
	}
	equal(t, "the CSV", strings.Join(kinds, " "), "kind:solved puzzle:1 run:0 lesson:3")
}

func TestADrillIsTheSameAfterAReload(t *testing.T) {
	p := newSite(t).Player(t)
	drill := p.Get("/learn/outs").Click("main .primary")
	equal(t, "the position", p.Get(drill.Path).Want(200).Text(".position"), drill.Text(".position"))
}

func TestAFriendsRunLinkSaysThatTheRunShownIsOnesOwn(t *testing.T) {
	p := newSite(t).Player(t)
	invitation := p.Get("/puzzles/run?seed=2")
	equal(t, "the run that was asked for", p.Post("/puzzles/run", "seed", "1").Follow().Alert(), "")
	equal(t, "its own link", p.Get("/puzzles/run?seed=1").Alert(), "")
	equal(t, "a friend's link", p.Get("/puzzles/run?seed=2").Want(200).Alert(), english().Run.OwnFirst)
	equal(t, "a friend's link that was open already", invitation.Submit(startRun).Alert(), english().Run.OwnFirst)
}
