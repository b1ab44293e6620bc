package web_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/PuerkitoBio/goquery"

	"numberbaseball/web/internal/tests/webtest"
)

// same compares rows in any order, since the ledger does not say who of two equals comes first.
func (l *lesson) same(what string, got, want []string) {
	l.t.Helper()
	equal(l.t, what, strings.Join(slices.Sorted(slices.Values(got)), " | "), strings.Join(slices.Sorted(slices.Values(want)), " | "))
}

func rowsOf(page *webtest.Reply, rows string) []string {
	return slices.DeleteFunc(strings.Split(cellsOf(page, rows), " | "), func(row string) bool { return row == "" })
}

func (l *lesson) compare() {
	l.compareReport()
	shown := slices.DeleteFunc(l.totals(l.event), func(t total) bool { return t.points == 0 || t.who.state == "removed" })
	slices.SortStableFunc(shown, func(a, b total) int { return b.points - a.points })
	var standings, podium []string
	for _, each := range shown {
		place := 1 + slices.IndexFunc(shown, func(t total) bool { return t.points == each.points })
		row := fmt.Sprint(english().Room.Place(place), " ", each.who.name, " ", each.points)
		if standings = append(standings, row); place <= 3 {
			podium = append(podium, row)
		}
	}
	if in := l.those("in"); len(in) > 0 {
		p := in[l.random.IntN(len(in))]
		phone := p.Get(l.path).Want(200)
		l.same("a phone", placesOn(phone), standings)
		if phone.Has(".racers") {
			equal(l.t, "its name and team", phone.Text(".racers .you bdi")+" "+phone.Text(".heads [data-team]"), p.name+" "+nameOfTeam(p.team))
		}
	}
	if len(shown) > 0 {
		l.compareProjector(shown, podium)
	}
}

func placesOn(page *webtest.Reply) (rows []string) {
	for _, name := range page.Find(".racers li:has([data-points]:not([data-points='0'])) bdi").EachIter() {
		row := name.Closest("li")
		rows = append(rows, row.Find(".place").Text()+" "+name.Text()+" "+row.Find("[data-points]").AttrOr("data-points", ""))
	}
	return rows
}

func (l *lesson) compareProjector(shown []total, podium []string) {
	screen := l.teacher.Get(l.path + "/screen").Want(200)
	least := shown[len(shown)-1].points
	pointless := l.teacher.Get(l.path).Has(".racers [data-points='0']")
	if !pointless && least < shown[0].points { // the last place is hidden
		shown = slices.DeleteFunc(shown, func(t total) bool { return t.points == least })
		podium = podium[:min(len(podium), len(shown))]
	}
	l.same("the podium", placesOn(screen), podium)
	lines := rowsOf(screen, ".line-score tbody tr")
	if l.teams > 0 {
		l.same("the projector's teams", lines, l.teamLines(l.lineup))
		return
	}
	equal(l.t, "leaders on the line score", len(lines), min(len(shown), 6))
	for i, line := range lines {
		matches := func(t total) bool {
			return t.points == shown[i].points && line == scoreLine(t.who.name, t.line, strconv.Itoa)
		}
		equal(l.t, "in the ledger: "+line, slices.ContainsFunc(shown, matches), true)
	}
}

func (l *lesson) compareReport() {
	csv := strings.TrimPrefix(l.teacher.Get(l.path+"/report.csv").Want(200).Body, reportHeader)
	l.same("the CSV", strings.Fields(csv), l.csvLines())

	report := l.teacher.Get(l.path + "/report").Want(200)
	var totals, teams []string
	for event := 0; event <= l.event && len(l.rounds) > 1; event++ {
		for _, each := range l.totals(event) {
			if each.who.state != "removed" {
				totals = append(totals, fmt.Sprint(each.lastName, " ", each.rounds, each.solved, each.points))
			}
		}
	}
	for lineup := range l.lineup + 1 {
		teams = append(teams, l.teamLines(lineup)...)
	}
	l.same("the report's standings", rowsOf(report, "#totals tbody tr"), totals)
	l.same("the report's teams", rowsOf(report, "#teams tbody tr"), teams)

	round := l.rounds[len(l.rounds)-1]
	var want []string
	for _, e := range round.entries {
		last := e.points
		if round.kind == "together" {
			last = e.attempts
		}
		want = append(want, fmt.Sprint(e.name, " ", e.outcome, " ", last))
	}
	got := report.Find(fmt.Sprintf("[data-round='%d'] tbody tr", len(l.rounds))).Map(func(_ int, row *goquery.Selection) string {
		name := strings.TrimPrefix(row.Find("bdi").Text(), english().Class.Nameless)
		return name + " " + row.AttrOr("data-outcome", "") + " " + row.Children().Last().Text()
	})
	l.same("the report's latest round", got, want)
}
