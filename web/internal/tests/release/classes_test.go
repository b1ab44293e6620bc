package release_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"numberbaseball/web/internal/tests/webtest"
)

// class is a room with three teams in its fifth round, which About names. Before it came a race, a round
// played together, puzzles, and a race with own secrets. The browser "left" (Dan) left after the third,
// and "removed" (Eve) was removed after the fourth. The host, "teacher", does not play.
type class struct {
	About, Page   string
	Boards, Ends  map[string]board // by browser, before and after Moves
	Moves         []struct{ Browser, Guess string }
	Before, After standings
	LastRound     []string `json:"last_round"` // its lines in the CSV
}

type board struct{ State, History, Clues string }

// standings is the report's tables, a row to a string.
type standings struct {
	Totals []string // name, rounds, solved, points
	Teams  []string // name, each round, total
}

func eachClass(t *testing.T, test func(*testing.T, *upgradedSecond, class)) {
	afterSecond(t, downtime, func(t *testing.T, u *upgradedSecond) {
		equal(t, "classes", len(u.Classes), 4)
		for _, c := range u.Classes {
			test(t, u, c)
		}
	})
}

func TestAClassKeepsItsReport(t *testing.T) {
	eachClass(t, func(t *testing.T, u *upgradedSecond, c class) {
		teacher := u.browser("teacher")
		want := parseCSV(t, readFile(t, second.file("report-"+c.About+".csv")))
		equal(t, c.About+": the CSV", columns(t, teacher.Get(c.Page+"/report.csv").Want(200).Body, want[0]), want)
		equal(t, c.About+": standings", standingsOf(teacher, c), c.Before)
		equal(t, c.About+": listed in the record", teacher.Get("/stats").Has("a[href$='"+c.Page+"/report']"), true)
		u.browser("ann").Get(c.Page + "/report").Want(403)
	})
}

func TestEachKindOfRoundIsPlayedToItsEnd(t *testing.T) {
	eachClass(t, func(t *testing.T, u *upgradedSecond, c class) {
		equal(t, c.About+": boards", u.boards(c), c.Boards)
		u.finish(c)
		equal(t, c.About+": boards at the end", u.boards(c), c.Ends)

		teacher := u.browser("teacher")
		equal(t, c.About+": standings", standingsOf(teacher, c), c.After)

		released := readFile(t, second.file("report-"+c.About+".csv")) + strings.Join(c.LastRound, "\n")
		untimed := slices.DeleteFunc(parseCSV(t, released)[0], func(name string) bool { return name == "seconds" })
		equal(t, c.About+": the CSV", columns(t, teacher.Get(c.Page+"/report.csv").Want(200).Body, untimed), columns(t, released, untimed))
		if c.About != "together" { // the release's projector had no line score after one
			equal(t, c.About+": the projector's teams", tableRows(teacher.Get(c.Page+"/screen").Want(200), "tr[data-team]"), c.After.Teams)
		}
	})
}

func TestThoseWhoLeftOrWereRemovedComeBackWithTheirPoints(t *testing.T) {
	eachClass(t, func(t *testing.T, u *upgradedSecond, c class) {
		u.finish(c)
		teacher := u.browser("teacher")
		u.browser("left").Post(c.Page+"/join", "name", "Dan").Want(303)
		u.browser("removed").Post(c.Page+"/join", "name", "Eve").Want(422)
		teacher.Get(c.Page + "/details").Submit("form[action*='/readmit']").Want(200)
		u.browser("removed").Post(c.Page+"/join", "name", "Eve").Want(303)

		u.browser("ann").Post(c.Page + "/start").Want(422) // not the host
		teacher.Post(c.Page+"/start", "round", "race", "play", "false").Want(303)
		for _, name := range []string{"ann", "left", "removed"} {
			resume(t, u.browser(name), c.Page, "")
		}
		teacher.Post(c.Page + "/end").Want(303)

		var want []string
		for _, row := range c.After.Totals {
			want = append(want, strings.Fields(row)[3])
		}
		got := values(u.browser("ann").Get(c.Page), "[data-points]:not([data-points='0'])", "data-points")
		slices.Sort(got)
		slices.Sort(want)
		equal(t, c.About+": points after a round with no hit", got, want)
	})
}

func (u *upgradedSecond) finish(c class) {
	for _, move := range c.Moves {
		time.Sleep(time.Second) // time breaks ties
		u.browser(move.Browser).Post(c.Page+"/guess", "guess", move.Guess).Want(303)
	}
}

func (u *upgradedSecond) boards(c class) map[string]board {
	boards := map[string]board{}
	for name := range c.Boards {
		page := u.browser(name).Get(c.Page).Want(200)
		boards[name] = board{page.State(), page.History(), cluesOf(page)}
	}
	return boards
}

func standingsOf(teacher *webtest.Player, c class) standings {
	report := teacher.Get(c.Page + "/report").Want(200)
	return standings{tableRows(report, "#totals tbody tr"), tableRows(report, "#teams tr[data-team]")}
}

func tableRows(page *webtest.Reply, selector string) []string {
	return page.Find(selector).Map(func(_ int, row *goquery.Selection) string {
		return strings.Join(row.Children().Map(func(_ int, cell *goquery.Selection) string { return strings.TrimSpace(cell.Text()) }), " ")
	})
}
