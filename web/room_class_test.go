package web_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/solver"
	"numberbaseball/web/internal/tests/webtest"
	"numberbaseball/web/model/room"
)

// gatherClass is gatherRace with a host who stays out, and who sets up the first round.
func gatherClass(t *testing.T, site *webtest.Site, pupils int, settings ...string) (path string, p []*webtest.Player) {
	path, p = gatherRace(t, site, 1)
	p[0].Post(path+"/play", "on", "false").Want(303)
	for i := 1; i <= pupils; i++ {
		p = append(p, site.Player(t))
		p[i].Post(path+"/join", "name", "P"+strconv.Itoa(i)).Want(303)
	}
	p[0].Post(path+"/settings", settings...).Want(303)
	return path, p
}

func storedRoom(site *webtest.Site, path string) room.Room {
	var state []byte
	must(0, site.SQL().QueryRow(`SELECT state FROM rooms WHERE code = $1`, strings.TrimPrefix(path, "/rooms/")).Scan(&state))
	return must(room.FromBytes(state))
}

// classSecret ends a copy of the room, which opens its games.
func classSecret(site *webtest.Site, path string, seat, puzzle int) string {
	r := storedRoom(site, path)
	return must(r.EndRound(r.Host(), room.AnyRound, site.Now())).Plays(seat)[puzzle].Game.Secret().String()
}

// answerTo solves the puzzle on a page, as a pupil would have to.
func answerTo(t *testing.T, page *webtest.Reply, rows string) string {
	t.Helper()
	rules := must(engine.ParseRules(page.Data("length"), "", ""))
	var clues []string
	for _, row := range page.Find(rows).EachIter() {
		clues = append(clues, fmt.Sprintf("%s:%sB%sS", strings.Join(strings.Fields(row.Find(".code").Text()), ""), row.AttrOr("data-balls", ""), row.AttrOr("data-strikes", "")))
	}
	answers := solver.Candidates(rules, must(rules.ParseClues(strings.Join(clues, ","))))
	equal(t, "answers", len(answers), 1)
	return answers[0].String()
}

func solvePuzzles(t *testing.T, p *webtest.Player, path string, count int) {
	t.Helper()
	for range count {
		page := p.Get(path)
		page.Submit("#entry", "guess", answerTo(t, page, "#clues li")).Want(200)
	}
}

// wrongAnswers are neither the answer nor among the clues.
func wrongAnswers(t *testing.T, page *webtest.Reply) []string {
	t.Helper()
	answer := answerTo(t, page, "#clues li")
	return slices.DeleteFunc(misses(engine.Rules{}, 12), func(code string) bool {
		return code == answer || page.Has("#clues [data-guess='"+code+"']")
	})
}

func cellsOf(page *webtest.Reply, rows string) string {
	var lines []string
	for _, row := range page.Find(rows).EachIter() {
		var cells []string
		for _, cell := range row.Children().EachIter() {
			cells = append(cells, strings.Fields(cell.Text())...)
		}
		lines = append(lines, strings.Join(cells, " "))
	}
	return strings.Join(lines, " | ")
}

func TestTheHostSetsUpEachRoundAndNobodyRejoins(t *testing.T) {
	site := newSite(t)
	says := english().Class
	path, p := gatherClass(t, site, 2, "clock", "120")
	equal(t, "from a pupil", p[1].Post(path+"/settings", "length", "4").Want(422).Alert(), says.HostSetsUp)
	for field, value := range map[string]string{"length": "6", "clock": "7", "round": "quiz", "secrets": "x", "level": "6", "teams": "1"} {
		before := p[0].Get(path).Data("version")
		p[0].Post(path+"/settings", "digits", "1-9", field, value).Want(422)
		equal(t, "after a bad "+field, p[0].Get(path).Data("version"), before)
	}
	p[0].Post(path + "/start").Want(303)
	equal(t, "in mid-round", p[0].Post(path+"/settings", "length", "4").Want(422).Alert(), says.MidRound)
	hitAfter(p[1], path, 1)
	p[0].Post(path + "/end").Want(303)

	p[0].Get(path+"/screen").Submit("form.setup", "length", "4", "secrets", "own").Want(200)
	site.Restart()
	equal(t, "the finished round keeps its length", p[1].Get(path).Data("length"), "3")
	p[0].Post(path + "/start").Want(303)
	board := p[1].Get(path)
	equal(t, "the next has the new one, and the clock", board.Data("length")+" "+board.Text("[role=timer]"), "4 2:00")
	site.Restart()
	mine := classSecret(site, path, 0, 0)
	p[1].Post(path+"/guess", "guess", mine).Want(303)
	equal(t, "one who copies", p[2].Post(path+"/guess", "guess", mine).Follow().State(), "playing")
	p[0].Post(path + "/end").Want(303)
	equal(t, "each sees their own secret", p[2].Get(path).Data("secret"), classSecret(site, path, 1, 0))
	equal(t, "the line score", cellsOf(p[0].Get(path+"/screen"), ".line-score tbody tr"), "P1 2 2 4")

	duellist := site.Player(t)
	equal(t, "in a duel", duellist.Post(makeRoom(duellist, "duel")+"/settings").Want(422).Alert(), english().Match.NotHere)
}

func TestAPuzzleRoundIsWonByMostSolvedAndThenByTime(t *testing.T) {
	site := newSite(t)
	path, p := gatherClass(t, site, 4, "round", "puzzle", "level", "3")
	p[0].Post(path + "/start").Want(303)
	answers := map[string]bool{}
	for _, pupil := range p[1:] {
		page := pupil.Get(path)
		answers[answerTo(t, page, "#clues li")] = true
		equal(t, "the scores of the clues", page.Text("#clues .score"), p[1].Get(path).Text("#clues .score"))
	}
	equal(t, "different answers", len(answers), 4)

	page := p[1].Get(path)
	wrong := wrongAnswers(t, page)
	contains(t, "a clue as the answer", page.Submit("#entry", "guess", page.Data("guess")).Want(422).Alert(), "does not fit clue")
	page.Submit("#entry", "guess", wrong[0])
	contains(t, "a miss, sent twice", page.Submit("#entry", "guess", wrong[0]).Text("#prompt"), "Puzzle 1 of 3 · Last try")
	contains(t, "a second miss", page.Submit("#entry", "guess", wrong[1]).Text("#prompt"), "Puzzle 2 of 3 · 2 tries")
	page.Submit("#entry", "guess", wrong[2]).Want(422)
	site.Restart()
	for _, each := range [][2]int{{4, 1}, {1, 2}, {3, 2}, {2, 3}} {
		site.Advance(time.Second)
		solvePuzzles(t, p[each[0]], path, each[1])
	}

	waiting := p[2].Get(path)
	first := answerTo(t, waiting, ".pastime .line")
	waiting.Submit(".pastime form", "answer", misses(engine.Rules{}, 1, must(engine.Rules{}.ParseCode(first)))[0]).Want(422)
	waiting.Submit(".pastime form", "answer", first).Want(200)
	equal(t, "the next pastime, after a double tap", waiting.Submit(".pastime form", "answer", first).Has("#answer-2"), true)

	p[3].Post(path + "/resign").Want(303)
	p[4].Post(path + "/leave").Want(303)
	equal(t, "the end", states(path, p[1:4]...), "lost won lost")
	equal(t, "the order", racers(p[1].Get(path)), "P2 P1 P3 P4")
	replay := p[0].Get(path + "/screen").Click(".replays a")
	for replay.Has(".screen-dock .primary") {
		replay = replay.Click(".screen-dock .primary")
	}
	equal(t, "going over a puzzle ends at its answer", replay.Data("secret"), classSecret(site, path, 0, 0))
}

func TestAClassPlaysOneBoardTogether(t *testing.T) {
	site := newSite(t)
	path, p := gatherClass(t, site, 3, "round", "together")
	p[0].Post(path + "/start").Want(303)
	secret := must(engine.Rules{}.ParseCode(classSecret(site, path, 0, 0)))
	out := slices.IndexFunc(engine.Rules{}.Codes(), func(code engine.Code) bool { return secret.Score(code).IsOut() })
	favourite := engine.Rules{}.CodeAt(out).String()
	late := site.Player(t)
	late.Post(path+"/join", "name", "Late").Want(303)
	for _, pupil := range []*webtest.Player{p[1], p[2], p[2], late} {
		pupil.Post(path+"/guess", "guess", secret.String()).Want(303)
	}
	p[2].Post(path+"/guess", "guess", favourite).Want(303)
	p[3].Post(path+"/guess", "guess", favourite).Want(303)
	late.Post(path+"/guess", "guess", favourite).Want(303)
	site.Restart()
	screen := p[0].Get(path + "/screen")
	equal(t, "the favourites", screen.Text(".favourites button"), favourite+"3 votes"+secret.String()+"1 vote")
	equal(t, "proposals are not thrown", p[1].Get(path).History(), "")

	screen.Submit(".favourites button")
	screen = screen.Submit(".favourites button").Want(200)
	contains(t, "the host's throw", p[1].Get(path).History(), favourite)
	equal(t, "the proposals after it", screen.Has(".favourites button"), false)
	equal(t, "a pupil's step", p[1].Post(path+"/step").Want(422).Alert(), english().Room.NotHost)
	screen.Submit("form[action*='/step']")
	site.Restart()
	screen = screen.Submit("form[action*='/step']")
	equal(t, "the step, after a double tap", screen.Data("fact")+" "+screen.Find(`.known [data-known="out"]`).Text()[:1], favourite[:1]+" out "+favourite[:1])
	contains(t, "when nothing follows", screen.Submit("form[action*='/step']").Text("main"), english().Class.NothingMore)

	screen.Submit("#throw", "guess", secret.String()).Want(200)
	equal(t, "the end", states(path, p[0], p[1], late), "won won won")
}

func TestTogetherNeedsNoPupilsDevice(t *testing.T) {
	site := newSite(t)
	path, p := gatherClass(t, site, 0, "round", "together", "clock", "120")
	p[0].Get(path+"/screen").Submit("form[action*='/start']").Submit("#throw", "guess", classSecret(site, path, 0, 0)).Want(200)
	p[0].Post(path + "/start").Want(303)
	site.Advance(2 * time.Minute)
	p[0].Post(path+"/guess", "guess", "123").Want(422)
	contains(t, "the report", p[0].Get(path+"/report.csv").Body, "1,The whole class,,won,1,,0,together,\r\n2,The whole class,,unsolved,0,,0,together,\r\n")
}

func TestATeamScoresItsMembersMean(t *testing.T) {
	site := newSite(t)
	path, p := gatherClass(t, site, 4, "teams", "2")
	p = append(p, site.Player(t))
	p[5].Post(path+"/join", "name", "P5").Want(303)
	teams := func() string { return p[0].Get(path + "/details").Text(".roster [data-team]") }
	equal(t, "dealt evenly", teams(), "TigersEaglesTigersEaglesTigers")
	p[0].Get(path+"/screen").Submit("#member-5 form[action*='/team']", "team", "1").Want(200)
	equal(t, "moved", teams(), "TigersEaglesTigersTigersTigers")
	equal(t, "to no team", p[0].Post(path+"/team", "member", "5", "team", "3").Want(422).Alert(), english().Class.NoSuchTeam)
	for _, order := range [][]int{{1, 2, 3}, {2, 4}} {
		p[0].Post(path + "/start").Want(303)
		for _, pupil := range order {
			hitAfter(p[pupil], path, 0)
		}
		p[0].Post(path + "/end").Want(303)
	}
	site.Restart()
	screen := p[0].Get(path + "/screen")
	equal(t, "the line score", cellsOf(screen, ".line-score tbody tr"), "Eagles 4.0 5.0 9.0 | Tigers 2.0 1.0 3.0")
	equal(t, "the podium", racers(screen), "P2 P1 P4")
	equal(t, "the last is not on the stage", strings.Contains(screen.Text(".field"), "P5"), false)
}

func TestTheHostHasTheLastWordOnNames(t *testing.T) {
	site := newSite(t)
	says := english().Class
	path, p := gatherClass(t, site, 3)
	names := func() string { return racers(p[0].Get(path + "/screen")) }
	for _, move := range []string{"/rename", "/freeze", "/suggested", "/readmit"} {
		equal(t, "a pupil's "+move, p[1].Post(path+move, "member", "3", "name", "X").Want(422).Alert(), english().Room.NotHost)
	}
	p[0].Get(path+"/screen").Submit("#member-2 form[action*='/rename']", "name", "민준").Want(200)
	equal(t, "renaming back", p[1].Post(path+"/join", "name", "Rude").Want(422).Alert(), says.NameFixed)
	p[1].Post(path + "/leave").Want(303)
	site.Restart()
	p[1].Post(path+"/join", "name", "Rude").Want(303)
	equal(t, "leaving is no way round", names(), "P2 P3 민준")

	p[0].Post(path + "/freeze").Want(303)
	equal(t, "frozen", p[2].Post(path+"/join", "name", "Rude").Want(422).Alert(), says.NameFixed)
	p[0].Post(path+"/freeze", "on", "false").Want(303)
	p[0].Post(path + "/suggested").Want(303)
	newcomer := site.Player(t).With("Accept-Language", "ko")
	newcomer.Post(path+"/join", "name", "Rude").Want(422)
	suggestion := newcomer.Get(path).Attr("#join option:last-child", "value")
	newcomer.Post(path+"/join", "name", suggestion).Want(303)
	equal(t, "a suggested name", names(), "P2 P3 민준 "+suggestion)
	p[0].Post(path+"/suggested", "on", "false").Want(303)

	p[0].Post(path + "/start").Want(303)
	hitAfter(p[2], path, 0)
	for _, move := range []string{"/end", "/lock", "/remove"} {
		p[0].Post(path+move, "member", "3").Want(303)
	}
	p[2].Post(path + "/join").Want(422)
	screen := p[0].Get(path + "/screen")
	equal(t, "a removed name on the projector", strings.Contains(screen.Text("main"), "P2"), false)
	screen.Submit("#removed form").Want(200)
	equal(t, "back in a locked room, with their points", p[2].Post(path+"/join", "name", "P2").Follow().Text(".racers .you [data-points]"), english().Room.Points(4))
}

func TestNoByteOfAClassRoundGivesASecretOrAnAnswer(t *testing.T) {
	for name, settings := range map[string][]string{"own secrets": {"secrets", "own"}, "puzzles": {"round", "puzzle"}, "together": {"round", "together"}} {
		t.Run(name, func(t *testing.T) {
			withTimers(t, func(t *testing.T, site *webtest.Site) {
				path, p := gatherClass(t, site, 2, append(settings, "length", "5")...)
				viewers := map[string]*webtest.Player{"the host": p[0], "the solver": p[1], "the other": p[2], "a watcher": site.Player(t)}
				a := gatherAudience(t, path, viewers)
				p[0].HTMX().Post(path + "/start").Want(200)
				known := map[string][]string{}
				var own []string
				for puzzle := range map[bool]int{true: room.PuzzlesPerRound, false: 1}[name == "puzzles"] {
					own = append(own, classSecret(site, path, 0, puzzle))
					known[own[puzzle]] = nil
					known[classSecret(site, path, 1, puzzle)] = nil
				}
				a.expect("at the start", known)
				switch name {
				case "together":
					p[0].HTMX().Post(path+"/guess", "guess", "01234").Want(200)
					p[0].HTMX().Post(path + "/step").Want(200)
				case "own secrets":
					known[own[0]] = []string{"the solver"}
					fallthrough
				default:
					for _, code := range own {
						p[1].HTMX().Post(path+"/guess", "guess", code).Want(200)
					}
				}
				a.expect("in play", known)
				p[0].HTMX().Post(path + "/end").Want(200)
				equal(t, "the solver has it after the end", holdsCode(a.look()["the solver"], own[0]), true)
			})
		})
	}
}

func TestEveryMoveOfAClassRoundSendsFortyUnder40kB(t *testing.T) {
	for _, kind := range []string{"puzzle", "together"} {
		t.Run(kind, func(t *testing.T) { checkBytesOfMoves(t, kind) })
	}
}

func checkBytesOfMoves(t *testing.T, kind string) {
	withTimers(t, func(t *testing.T, site *webtest.Site) {
		path, p := gatherClass(t, site, 40, "round", kind, "clock", "600", "teams", "8")
		p[0].Post(path + "/start").Want(303)
		var pages []*partsPage
		for _, each := range p {
			pages = append(pages, openParts(each.With("Accept-Language", "ko"), path+"/events?live=1"))
		}
		sent := func() (total int) {
			version := p[0].Get(path).Data("version")
			for _, page := range pages {
				page.bytes = 0
				page.reach(version)
				total += page.bytes
			}
			return total
		}
		sent()
		move := func(mover int, action, guess string) {
			p[mover].Post(path+action, "guess", guess).Want(303)
			if total := sent(); total > 40_000 {
				t.Errorf("%s: %s by P%d sent %d bytes", kind, action, mover, total)
			}
		}
		if kind == "puzzle" {
			for i := range 2 * room.PuzzlesPerRound {
				move(1+i/3, "/guess", classSecret(site, path, i/3, i%3))
			}
			return
		}
		guesses := misses(engine.Rules{}, 7, must(engine.Rules{}.ParseCode(classSecret(site, path, 0, 0))))
		for i, guess := range guesses[2:] {
			move(1+i, "/guess", guess)
		}
		move(0, "/guess", guesses[0])
		move(0, "/step", "")
		move(0, "/guess", guesses[1])
	})
}

func TestTheProjectorDrawsTheGridInsideASupposition(t *testing.T) {
	site := newSite(t)
	path, p := gatherClass(t, site, 1, "round", "together")
	p[0].Post(path + "/start").Want(303)
	secret := classSecret(site, path, 0, 0)
	// These five need a supposition for the secret 254, so they are renamed to suit this one.
	const digits = "2540136789"
	renamed := secret + strings.Join(slices.DeleteFunc(strings.Split(digits, ""), func(digit string) bool { return strings.Contains(secret, digit) }), "")
	for _, guess := range []string{"912", "723", "320", "675", "826"} {
		p[0].Post(path+"/guess", "guess", strings.Map(func(digit rune) rune { return rune(renamed[strings.IndexRune(digits, digit)]) }, guess)).Want(303)
	}
	inside := func(page *webtest.Reply, onward func(*webtest.Reply) *webtest.Reply) *webtest.Reply {
		for range 10 {
			if page = onward(page); page.Has(".known.unsure") {
				equal(t, "a fact while supposing", page.Has("[data-fact]"), false)
				return page
			}
		}
		t.Fatal("nothing is supposed")
		return nil
	}
	step := func(page *webtest.Reply) *webtest.Reply { return page.Submit("form[action*='/step']") }
	first := inside(p[0].Get(path+"/screen"), step)
	second := step(first)
	site.Restart()
	equal(t, "the line, after a double tap and a restart", step(first).Text(".deduction"), second.Text(".deduction"))
	equal(t, "the next line differs", second.Text(".deduction") != first.Text(".deduction"), true)
	contains(t, "a pupil's phone", p[1].Get(path).Text(".together-side"), second.Text(".case strong"))
	for second.Has(".known.unsure") {
		second = step(second)
	}
	equal(t, "the conclusion", second.Has("[data-fact]"), true)

	p[0].Post(path+"/guess", "guess", secret).Want(303)
	inside(p[0].Get(path+"/replay?rows=5"), func(page *webtest.Reply) *webtest.Reply { return page.Click(".screen-dock .primary") })
}
