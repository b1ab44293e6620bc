package web_test

import (
	"fmt"
	"testing"

	"numberbaseball/web/internal/tests/webtest"
)

// A resendScene brings a fresh player to a page, on which the secret is not 159.
type resendScene func(t *testing.T, site *webtest.Site) (*webtest.Player, string)

func soloWith(moves ...string) resendScene {
	return func(t *testing.T, site *webtest.Site) (*webtest.Player, string) {
		p := site.Player(t)
		playSolo(p, "280", moves...)
		return p, "/"
	}
}

func pageAfter(path string, posts ...string) resendScene {
	return func(t *testing.T, site *webtest.Site) (*webtest.Player, string) {
		p := site.Player(t)
		p.Get(path)
		for _, post := range posts {
			p.Post(post).Want(303)
		}
		return p, path
	}
}

// lessonAfter is a page of the host, who is 0, or of a pupil, after the host's moves.
func lessonAfter(round string, viewer int, page string, moves ...string) resendScene {
	return func(t *testing.T, site *webtest.Site) (*webtest.Player, string) {
		path, p := gatherClass(t, site, 3, "round", round, "teams", "2", "rounds", "3")
		p[0].Post(path+"/remove", "member", "4").Want(303)
		for _, move := range moves {
			p[0].Post(path + move).Want(303)
		}
		return p[viewer], path + page
	}
}

func duelAfter(guesses ...string) resendScene {
	return func(t *testing.T, site *webtest.Site) (*webtest.Player, string) {
		p := []*webtest.Player{site.Player(t), site.Player(t)}
		path := startDuel(p[0], p[1], "280", "743")
		for i, guess := range guesses {
			p[i%2].Post(path+"/guess", "guess", guess).Want(303)
		}
		if len(guesses) > 0 {
			p[1].Post(path + "/start").Want(303)
		}
		return p[0], path
	}
}

func assignedPuzzles(t *testing.T, site *webtest.Site) (*webtest.Player, string) {
	path, p := gatherClub(t, site, "class", "Teacher", "Garam")
	return p[1], p[0].Post(path+"/assignments", "length", "3", "level", "3", "count", "3", "due", "2026-12-20").Want(303).Follow().Path
}

// The browser sends each htmx request again until it is answered.
func TestEveryMoveSentAgainChangesNothingMoreAndIsNotRefused(t *testing.T) {
	const buttons = "form[hx-post] button:not([type=button])"
	site := newSite(t)
	for name, scene := range map[string]resendScene{
		"solo": soloWith("134"), "a win": soloWith("280"), "the daily": pageAfter("/daily"),
		"a puzzle": pageAfter("/puzzles"), "a run": pageAfter("/puzzles/run", "/puzzles/run"), "one phone": pageAfter("/pair", "/pair"),
		"an assignment": assignedPuzzles, "a duel": duelAfter(), "a rematch": duelAfter("743", "125"),
		"a lobby": lessonAfter("race", 0, "/screen"), "a result": lessonAfter("race", 0, "/screen", "/start", "/end"),
		"a race": lessonAfter("race", 1, "", "/start"), "puzzles": lessonAfter("puzzle", 1, "", "/start"),
		"proposing": lessonAfter("together", 1, "", "/start"), "throwing": lessonAfter("together", 0, "/screen", "/start"),
	} {
		for i, count := 0, 1; i < count; i++ {
			p, path := scene(t, site)
			page := p.Get(path).Want(200)
			count = page.Find(buttons).Length()
			page.Find(buttons).Eq(i).SetAttr("data-pressed", "")
			what := fmt.Sprint(name, ": ", page.Text("[data-pressed]"))
			var after [2]string
			for sent := range after {
				reply := page.Send("[data-pressed]", "guess", "159", "secret", "159", "name", "Nari")
				after[sent] = fmt.Sprint(reply.Status, reply.Alert(), p.Get(path).Text("main"))
			}
			equal(t, what, after[1], after[0])
		}
	}
}
