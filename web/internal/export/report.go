package export

import (
	"encoding/csv"
	"io"
	"strconv"
	"time"

	"numberbaseball/web/model/room"
)

const reportHeader = "round,name,team,outcome,attempts,seconds,points,kind,solved"

// ReportWords is what a class's report says in its reader's language.
type ReportWords struct {
	Teams      []string
	WholeClass string // the name for a round played together with no pupil's device
}

// ReportCSV writes one row for each player of each round.
func ReportCSV(w io.Writer, rounds []room.FinishedRound, words ReportWords) error {
	var lines [][]string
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
	return writeCSV(w, reportHeader, func(out *csv.Writer) error { return out.WriteAll(lines) })
}

func classRow(round room.FinishedRound, name string) room.ReportRow {
	row := room.ReportRow{Name: name, Outcome: room.Unsolved, Attempts: round.Board[0].Game.Attempts()}
	if round.Board[0].Solved() {
		row.Outcome = room.Won
		row.Took = round.Took
	}
	return row
}
