package export

import (
	"encoding/csv"
	"io"
	"iter"
	"slices"
	"strconv"

	"numberbaseball/web/model/club"
)

const progressHeader = "assignment,name,solved,total,late,finished,answered,due,task"

// ProgressCSV writes a row for each assignment and member. Title words a task in the reader's language.
func ProgressCSV(w io.Writer, book club.Gradebook, title func(club.Task) string) error {
	return writeCSV(w, progressHeader, func(out *csv.Writer) error {
		names := make([]string, len(book.Takers))
		for i, m := range book.Takers {
			names[i] = nameCell(m.Name)
		}
		for _, a := range slices.Backward(book.Assignments) {
			task := title(a.Task)
			for i, work := range book.On(a) {
				err := out.Write([]string{
					strconv.Itoa(a.Number), names[i], strconv.Itoa(work.Solved()), strconv.Itoa(a.Count), strconv.FormatBool(work.Late()),
					strconv.FormatBool(work.Finished()), string(work.Answered), string(a.Due), task,
				})
				if err != nil {
					return err
				}
			}
		}
		return nil
	})
}

type paperLine struct {
	Club       string      `json:"club"`
	Assignment int         `json:"assignment"`
	Lesson     string      `json:"lesson,omitempty"`
	Level      int         `json:"level,omitempty"`
	Due        club.Date   `json:"due"`
	Answered   club.Date   `json:"answered"`
	Solved     int         `json:"solved"`
	Total      int         `json:"total"`
	Late       bool        `json:"late"`
	Puzzles    []triedLine `json:"puzzles,omitempty"`
}

type triedLine struct {
	Clues []string `json:"clues"`
	Tries []string `json:"tries"`
}

// Assignments is the section for a player's own work. It holds no answer but their own, since a puzzle may still be open.
func Assignments(papers iter.Seq2[club.Paper, error]) Section {
	return listSection("assignments", papers, func(p club.Paper) paperLine {
		line := paperLine{
			Club: p.Club.String(), Assignment: p.Number, Lesson: p.Lesson, Level: int(p.Level),
			Due: p.Due, Answered: p.Answered, Solved: p.Solved(), Total: p.Count, Late: p.Late(),
		}
		for _, play := range p.Plays {
			var tried triedLine
			for row, clue := range play.Game.Clues() {
				if row < play.Given {
					tried.Clues = append(tried.Clues, clue.Guess.String()+":"+clue.Score.Short(clue.Guess.Len()))
				} else {
					tried.Tries = append(tried.Tries, clue.Guess.String())
				}
			}
			line.Puzzles = append(line.Puzzles, tried)
		}
		return line
	})
}
