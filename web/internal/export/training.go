package export

import (
	"io"
	"iter"
	"strconv"
	"strings"

	"numberbaseball/web/model/record"
)

// Training is a player's puzzles, timed runs and lessons.
type Training struct {
	Puzzles iter.Seq2[record.PuzzleAttempt, error]
	Runs    iter.Seq2[record.Run, error]
	Lessons iter.Seq2[record.LessonProgress, error]
}

type puzzleLine struct {
	Finished string `json:"finished"`
	Level    int    `json:"level"`
	Clues    string `json:"clues"`
	Answer   string `json:"answer"`
	Guess    string `json:"guess,omitempty"`
	Solved   bool   `json:"solved"`
	Helped   bool   `json:"helped"`
	Rating   int    `json:"rating"`
}

type runLine struct {
	Started  string `json:"started"`
	Seed     uint32 `json:"seed"`
	Solved   int    `json:"solved"`
	Outs     int    `json:"outs"`
	Repeated bool   `json:"repeated"`
}

type lessonLine struct {
	Updated string `json:"updated"`
	Lesson  string `json:"lesson"`
	Drills  int    `json:"drills"`
	Done    bool   `json:"done"`
}

func describePuzzle(a record.PuzzleAttempt) puzzleLine {
	return puzzleLine{
		Finished: stamp(a.Finished), Level: int(a.Level), Clues: a.Clues, Answer: a.Answer, Guess: a.Guess,
		Solved: a.Solved(), Helped: a.Helped, Rating: a.Rating,
	}
}

func describeRun(r record.Run) runLine {
	return runLine{Started: stamp(r.Started), Seed: r.Seed, Solved: r.Solved(), Outs: r.Outs(), Repeated: r.Repeated}
}

func describeLesson(l record.LessonProgress) lessonLine {
	return lessonLine{Updated: stamp(l.Updated), Lesson: l.Lesson, Drills: l.Drills, Done: l.Done()}
}

// Sections returns the lists that the JSON file has after its games.
func (t Training) Sections() []Section {
	return []Section{
		listSection("puzzles", t.Puzzles, describePuzzle),
		listSection("runs", t.Runs, describeRun),
		listSection("lessons", t.Lessons, describeLesson),
	}
}

const trainingHeader = "time,kind,solved,outs,level,clues,answer,guess,helped,rating,seed,lesson"

// TrainingCSV writes one puzzle, run or lesson a row. "solved" counts puzzles, or a lesson's drills.
func TrainingCSV(w io.Writer, t Training) error {
	return writeCSV(w, trainingHeader, rowsOf(t.Puzzles, puzzleRow), rowsOf(t.Runs, runRow), rowsOf(t.Lessons, lessonRow))
}

func puzzleRow(a record.PuzzleAttempt) []string {
	solved := "0"
	if a.Solved() {
		solved = "1"
	}
	return []string{
		stamp(a.Finished), "puzzle", solved, "", strconv.Itoa(int(a.Level)), strings.ReplaceAll(a.Clues, ",", " "),
		asText(a.Answer), asText(a.Guess), strconv.FormatBool(a.Helped), strconv.Itoa(a.Rating), "", "",
	}
}

func runRow(r record.Run) []string {
	seed := strconv.FormatUint(uint64(r.Seed), 10)
	return []string{stamp(r.Started), "run", strconv.Itoa(r.Solved()), strconv.Itoa(r.Outs()), "", "", "", "", "", "", seed, ""}
}

func lessonRow(l record.LessonProgress) []string {
	return []string{stamp(l.Updated), "lesson", strconv.Itoa(l.Drills), "", "", "", "", "", "", "", "", l.Lesson}
}
