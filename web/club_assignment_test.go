package web_test

import (
	"fmt"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"numberbaseball/web"
	"numberbaseball/web/internal/store/storetest"
	"numberbaseball/web/internal/tests/webtest"
	"numberbaseball/web/model/club"
)

// assign sets an assignment that is due in a few days, and returns its path.
func assign(tb testing.TB, site *webtest.Site, owner *webtest.Player, path string, fields ...string) string {
	tb.Helper()
	due := site.Now().Add(3 * day).Format(time.DateOnly)
	return owner.Post(path+"/assignments", append(fields, "due", due)...).Want(303).Follow().Want(200).Path
}

// progress is the first five columns of an owner's download.
func progress(owner *webtest.Player, path string) string {
	var rows []string
	for line := range strings.Lines(owner.Get(path + "/progress.csv").Want(200).Body) {
		rows = append(rows, strings.Join(strings.Split(line, ",")[:5], ","))
	}
	return strings.TrimPrefix(strings.Join(rows, " "), "\ufeffassignment,name,solved,total,late ")
}

// missTwice spends both tries, on codes that are neither the answer nor a clue.
func missTwice(page *webtest.Reply) *webtest.Reply {
	wrong := wrongTries(page)
	return page.Submit("#entry", "guess", wrong[0]).Submit("#entry", "guess", wrong[1]).Want(200)
}

func wrongTries(page *webtest.Reply) (wrong []string) {
	clues := cluesOf(page)
	_, unfit := fittingCodes(clues)
	for _, code := range unfit {
		if !strings.Contains(clues, code) {
			wrong = append(wrong, code)
		}
	}
	return wrong
}

func TestAnAssignmentGivesTwoTriesThenTheSolutionAndMarksLateWork(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		path, teacher, pupils := enrolClass(t, site, "Ash\n=Wren\nRobin")
		task := assign(t, site, teacher, path, "length", "3", "level", "2", "count", "2")
		ash, wren := pupils[0], pupils[1]
		first := ash.Get(task).Want(200)
		equal(t, "dealt again", cluesOf(ash.Get(task+"?puzzle=2&step=1")), cluesOf(first))
		equal(t, "a classmate's digits", cluesOf(wren.Get(task)) == cluesOf(first), false)
		equal(t, "rows after looking", rowsIn(site, "assignment_work"), 0)

		first.Submit("#entry", "guess", "11").Want(422)
		first.Submit("#entry", "guess", first.Attr("#clues li", "data-guess")).Want(422)
		first.Send("#entry", "guess", wrongTries(first)[0]).Want(200)
		again := first.Submit("#entry", "guess", wrongTries(first)[0]).Want(200)
		equal(t, "one try, sent twice", again.State()+" "+again.Text("#prompt label"), "playing "+english().Assignment.LastTry)
		site.Restart()
		won := solvePuzzle(again)
		equal(t, "the second try", won.State(), "won")
		equal(t, "the first tab, again", solvePuzzle(first).State(), "won")
		lost := missTwice(won.Click("#dock .primary"))
		equal(t, "two misses", lost.State(), "lost")
		equal(t, "a third try", lost.Click("a[href*='step=1']").Has("[data-technique]"), true)
		ash.Post(task+"/guess", "guess", rightAnswer(lost)).Want(303)

		site.Advance(5 * day)
		solvePuzzle(solvePuzzle(wren.Get(task)).Click("#dock .primary"))
		equal(t, "the download", progress(teacher, path), "1,Ash,1,2,false 1,'=Wren,2,2,true 1,Robin,0,2,false")
		overview := teacher.Get(path)
		equal(t, "the overview", joinedTexts(overview.Find("[data-member] .grade, [data-late]"))+" "+overview.Data("finished"), "1/2, 2/2, Late, – 2")
		contains(t, "what was missed", overview.Text("a.task"), overview.Click("a.task").Find("[data-missed] b").First().Text())
		equal(t, "a pupil's term", overview.Click("[data-member=Ash] a").Text(".work-list .grade"), "1/2")
		teacher.Post(task+"/due", "due", site.Now().Add(day).Format(time.DateOnly)).Want(303)
		lacks(t, "after more time is given", progress(teacher, path), "true")
	})
}

func TestATabLeftOpenCannotAnswerForTheNextPupil(t *testing.T) {
	site := newSite(t)
	path, teacher, pupils := enrolClass(t, site, "Ash\nWren")
	tab := pupils[0].Get(assign(t, site, teacher, path))
	pupils[0].Post("/signin/" + teacher.Get(path+"/cards?member=3").Data("signin-code")).Want(303)
	equal(t, "the refusal", tab.Submit("#entry", "guess", rightAnswer(tab)).Want(422).Alert(), english().Board.StaleGame)
	equal(t, "rows", rowsIn(site, "assignment_work"), 0)
}

func TestAnAssignedLessonCountsDrillsDoneAfterItWasSet(t *testing.T) {
	site := newSite(t)
	path, p := gatherClub(t, site, "friends", "Ann", "Bo")
	finishLesson(t, p[1].Get("/learn/outs"))
	task := assign(t, site, p[0], path, "lesson", "outs")
	finishDrill(t, p[0].Get(task).Click(".task .primary").Click("main .primary"))
	equal(t, "begun", progress(p[0], path), "1,Ann,1,3,false 1,Bo,0,3,false")
	last := finishLesson(t, p[1].Get(path).Click(".task a").Click(".task .primary"))
	equal(t, "the way on", last.Click("main .primary").Path, path)
	site.Advance(5 * day)
	finishLesson(t, p[1].Get("/learn/outs"))
	equal(t, "done, and done again", progress(p[0], path), "1,Ann,1,3,false 1,Bo,3,3,false")
}

func TestAnAssignedDrillIsFinishedOnlyByThePupilsOwnTaps(t *testing.T) {
	site := newSite(t)
	path, p := gatherClub(t, site, "class", "Teacher", "Garam", "Narae")
	assign(t, site, p[0], path, "lesson", "outs")
	const drill = "/learn/outs?drill=1&seed=1"
	done := finishDrill(t, p[1].Get(drill))
	copied := done.Attr("[name=marked]", "value")
	for name, marked := range map[string]string{
		"a classmate's address": copied,
		"the right keys":        copied[:strings.LastIndex(copied, ",")],
		"every key":             "0 out,1 out,2 out,3 out,4 out,5 out,6 out,7 out,8 out,9 out",
	} {
		equal(t, "left after "+name, p[2].Post(drill, "marked", marked).Follow().Data("left"), "3")
		equal(t, "left with no assignment, after "+name, p[0].Post(drill, "marked", marked).Follow().Data("left"), "0")
	}
	equal(t, "left after a reload", p[1].Get(done.Path).Data("left"), "0")
	equal(t, "the work", progress(p[0], path), "1,Garam,1,3,false 1,Narae,0,3,false")
}

func TestAnAssignmentsFormRefusesWithItsCauseAndCountsOnce(t *testing.T) {
	site := newSite(t)
	path, p := gatherClub(t, site, "class", "Teacher")
	form, words := p[0].Get(path).Click("a[href$='/assignments']"), english().Assignment
	for _, c := range [][3]string{
		{"due", "2027-02-30", words.NotDate}, {"due", "2026-01-01", words.DueRange}, {"count", "21", words.BadCount(club.MaxPuzzles)},
	} {
		refused := form.Submit("main form", c[0], c[1]).Want(422)
		equal(t, c[1], refused.Alert()+refused.Attr("[name="+c[0]+"]", "value"), c[2]+c[1])
	}
	equal(t, "sent twice", form.Submit("main form").Path, form.Submit("main form").Path)
	fillAssignments(t, site, club.MaxAssignments)
	equal(t, "past the limit", form.Submit("main form", "count", "3").Want(422).Alert(), words.TooMany(club.MaxAssignments))
	p[0].Post(path + "/assignments/1/delete").Want(303)
	p[0].Get(path + "/assignments/1").Want(404)
	equal(t, "the next number", form.Submit("main form", "due", site.Now().Add(day).Format("2006. 1. 2.")).Path, path+"/assignments/201")
}

func TestTheLongestAssignmentCanBeFinished(t *testing.T) {
	site := newSite(t)
	path, p := gatherClub(t, site, "friends", "Ann")
	task := assign(t, site, p[0], path, "count", fmt.Sprint(club.MaxPuzzles))
	for range club.MaxPuzzles {
		solvePuzzle(p[0].Get(task))
	}
	equal(t, "the last page", p[0].Get(task).Text(".result .muted"), english().Assignment.Score(club.MaxPuzzles, club.MaxPuzzles))
}

func TestAnswersFollowAMergeADownloadAndAnErasure(t *testing.T) {
	site := newSite(t)
	path, p := gatherClub(t, site, "class", "Teacher", "Phone", "Laptop")
	one, two := assign(t, site, p[0], path, "count", "2"), assign(t, site, p[0], path, "count", "2")
	for i, task := range []string{one, two} {
		solvePuzzle(p[1].Get(task))
		solvePuzzle(p[2].Get(task))
		solvePuzzle(p[1+i].Get(task))
	}
	p[1].Post(p[1].PathOf(recoveryLink(p[2]))).Want(303)
	equal(t, "the paper that got further", progress(p[0], path), "1,Phone,2,2,false 2,Phone,2,2,false")
	equal(t, "the download", strings.Count(p[2].Get("/stats/record.json").Body, `"tries"`), 4)
	p[2].Post("/stats/erase").Want(303)
	equal(t, "rows", rowsIn(site, "assignment_work"), 0)
}

func TestADownloadOfProgressIsNeverAnOldOne(t *testing.T) {
	site := newSite(t)
	path, p := gatherClub(t, site, "class", "Teacher", "Ann")
	task := assign(t, site, p[0], path, "count", "2")
	storetest.Exec(t, site.Database(), `
		INSERT INTO assignment_work SELECT club, number, zeroblob(16), '--', '', due, x'' FROM assignments`) // an id may hold zeros
	for solved := range 2 {
		equal(t, "before an answer", progress(p[0], path), fmt.Sprintf("1,Ann,%d,2,false", solved))
		solvePuzzle(p[1].Get(task))
	}
	equal(t, "at the end", progress(p[0], path), "1,Ann,2,2,false")
	p[1].Post(path+"/join", "name", "Anna").Want(303)
	equal(t, "under a new name", progress(p[0], path), "1,Anna,2,2,false")
}

// fillAssignments copies a site's only assignment.
func fillAssignments(tb testing.TB, site *webtest.Site, count int) {
	storetest.Exec(tb, site.Database(), `
		WITH RECURSIVE n (i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < $1)
		INSERT INTO assignments SELECT club, i, rules, level, total, lesson, set_on, due, i, created FROM assignments, n`, count)
	storetest.Exec(tb, site.Database(), `UPDATE clubs SET last_assignment = $1`, count)
}

// fillWork has every pupil finish every assignment.
func fillWork(tb testing.TB, site *webtest.Site) {
	storetest.Exec(tb, site.Database(), `
		INSERT INTO assignment_work SELECT club, a.number, player, '112x1', 'outs compare outs', due, zeroblob(100)
		FROM assignments AS a JOIN club_members USING (club) WHERE NOT owner`)
}

// BenchmarkProgressDownload serves the longest progress.csv, which cmd/bench would need 40,000 assignments played to fill.
func BenchmarkProgressDownload(b *testing.B) {
	site := webtest.New(b, web.Config{})
	path, p := gatherClub(b, site, "class", "Teacher")
	fillClub(b, site, path, club.MaxMembers)
	assign(b, site, p[0], path)
	fillAssignments(b, site, club.MaxAssignments)
	fillWork(b, site)
	request := p[0].With("Accept-Encoding", "gzip").Request("GET", path+"/progress.csv", "")
	for b.Loop() {
		reply := httptest.NewRecorder()
		site.ServeHTTP(reply, request)
		equal(b, "status", reply.Code, 200)
	}
}

// BenchmarkTeachersOverview serves a class that has done 100 assignments and played 100 rounds, among a million games.
func BenchmarkTeachersOverview(b *testing.B) {
	for _, size := range []int{50, club.MaxMembers} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			site := webtest.New(b, web.Config{})
			path, p := gatherClub(b, site, "class", "Teacher")
			fillClub(b, site, path, size)
			assign(b, site, p[0], path)
			fillAssignments(b, site, 100)
			fillWork(b, site)
			storetest.Seed(b, site.Database(), [16]byte{1}, 1000, 1_000_000, 370)
			storetest.Exec(b, site.Database(), `
				INSERT INTO class_rounds (id, host, room, number, kind, rules, finished, took, played, club)
				SELECT number, x'', 'R' || (number / 3), number, 0, 0, created + number, 0, x'', club FROM assignments;
				INSERT INTO class_rows (round, place, player, name, team, outcome, attempts, took, points, played)
				SELECT id, m.number, player, name, 0, 'solved', 5, 0, 7, x''
				FROM class_rounds, club_members AS m WHERE m.number BETWEEN 2 AND 40`)
			teacher := p[0].With("Accept-Encoding", "gzip")
			equal(b, "grades", teacher.Get(path).Want(200).Find(".grade.part").Length(), (size-1)*club.Recent)
			for b.Loop() {
				teacher.Get(path).Want(200)
			}
		})
	}
}
