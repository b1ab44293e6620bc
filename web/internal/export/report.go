package export

import (
	"encoding/csv"
	"io"
	"regexp"
	"strconv"
	"strings"
	"time"

	"numberbaseball/web/model/room"
)

const reportHeader = "\ufeffround,name,team,outcome,attempts,seconds,points,kind,solved"

// ReportWords is what a class's report says in its reader's language.
type ReportWords struct {
	Teams      []string
	WholeClass string // the name for a round played together with no pupil's device
}

// ReportCSV writes one row for each player of each round.
func ReportCSV(w io.Writer, rounds []room.FinishedRound, words ReportWords) error {
	lines := [][]string{strings.Split(reportHeader, ",")}
	for _, round := range rounds {
		rows := round.Rows
		if len(rows) == 0 && len(round.Board) > 0 {
			rows = append(rows, classRow(round, words.WholeClass))
		}
		for _, row := range rows {
			var team, seconds, solved string
			if row.Team != 0 {
				team = words.Teams[row.Team-1]
			}
			if row.Took > 0 {
				seconds = strconv.Itoa(int((row.Took + time.Second - 1) / time.Second))
			}
			if round.Kind == room.PuzzleRound {
				solved = strconv.Itoa(row.Solved())
			}
			lines = append(lines, []string{
				strconv.Itoa(round.Number), nameCell(row.Name), team, string(row.Outcome), strconv.Itoa(row.Attempts), seconds, strconv.Itoa(row.Points),
				round.Kind.String(), solved,
			})
		}
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	return out.WriteAll(lines)
}

func classRow(round room.FinishedRound, name string) room.ReportRow {
	row := room.ReportRow{Name: name, Outcome: room.Unsolved, Attempts: round.Board[0].Game.Attempts()}
	if round.Board[0].Solved() {
		row.Outcome = room.Won
		row.Took = round.Took
	}
	return row
}

// readAsValue matches names that a spreadsheet would turn into a number, a date or a truth value,
// as it does 007 and 3-12. None holds a quote, a semicolon or a comma, so each is safe inside asText.
var readAsValue = regexp.MustCompile(`(?i)^(true|false|[.$₩(]*\d([\d .:/%)e+년월일시분초-]|[ap]m|` + months + `)*|(` + months + `)[ ./-]*\d[\d ./-]*)$`)

const months = `(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*`

// groupedNumber is one such as 1,000, whose commas keep it out of asText.
var groupedNumber = regexp.MustCompile(`^[$₩]?\d+(,\d+)+[.\d]*%?$`)

func nameCell(name string) string {
	switch {
	case readAsValue.MatchString(name):
		return asText(name)
	case groupedNumber.MatchString(name):
		return "'" + name
	}
	return escapeFormula(name)
}
