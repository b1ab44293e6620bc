package templates

import (
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
)

// Report is the rounds of a room that its reader hosted.
type Report struct {
	Code      string
	Open      bool // the reader is still in the room
	Rounds    []ReportRound
	Totals    []ReportTotal
	Teams     []LineScore // one for each set of teams
	Missed    []ReportMiss
	CoachBusy bool // so Missed is unknown
}

// ReportRound is one finished round.
type ReportRound struct {
	Number   int
	Kind     RoundKind
	Rules    engine.Rules
	Finished time.Time
	Took     time.Duration
	Board    []ClassPlay // the class's one game, in a round played together
	Rows     []ReportRow
}

// ReportRow is what one player did in a round.
type ReportRow struct {
	Name     string
	Team     int
	Outcome  string
	Attempts int
	Took     time.Duration
	Points   int
	Plays    []ClassPlay
}

// ReportTotal is one player's part in all the rounds.
type ReportTotal struct {
	Name                   string
	Rounds, Solved, Points int
}

// ReportMiss is a step that so many guesses went against, and one of them.
type ReportMiss struct {
	Clues   []engine.Clue
	Step    deduce.Step
	Guess   engine.Code
	Guesses int
}

// ReportLink is one report in its host's record.
type ReportLink struct {
	Code   string
	Rounds int
	Latest time.Time
}

const reportTime = "2006-01-02 15:04"

func (r Report) head(p *Page) Head {
	head := Head{Title: p.T.Class.Report, Path: RoomPath(r.Code) + "/report", Tab: "/rooms", Private: true}
	if r.Open {
		head.Stream = presenceStream(r.Code)
	}
	return head
}

func (row ReportRow) outcome(p *Page) string {
	t := &p.T.Class
	return map[string]string{
		"won":      t.First,
		"solved":   t.Solved,
		"unsolved": t.Unsolved,
		"resigned": p.T.Room.Resigned,
		"absent":   t.Absent,
	}[row.Outcome]
}

// mark is a puzzle's sign in the report, and the same in words.
func (play ClassPlay) mark(p *Page) (sign, words string) {
	switch {
	case play.solved():
		return "○", p.T.Class.Solved
	case play.tried():
		return "×", p.T.Class.Unsolved
	}
	return "–", p.T.Class.Absent
}
