package room

import (
	"time"

	"numberbaseball/engine"
	"numberbaseball/web/model/critique"
)

// ReportView is the rounds of a room that its reader hosted.
type ReportView struct {
	Code      Code
	Open      bool // the reader is still in the room
	Rounds    []FinishedRound
	Missed    []critique.CommonMiss
	CoachBusy bool // so Missed is unknown
}

// Totals ranks everyone who played in the report's rounds.
func (r ReportView) Totals() []Standing { return Standings(r.Rounds) }

// TeamScores returns a line score for each set of teams that played.
func (r ReportView) TeamScores() []LineScore { return TeamScores(r.Rounds) }

// ReportEntry names one report in a host's list.
type ReportEntry struct {
	Room   Code
	Rounds int
	Latest time.Time
}

// Frame names one moment in going over a game of the latest round.
type Frame struct {
	Seat, Puzzle int // from 0
	Rows, Steps  int // shown; the steps are those that the last of the rows allows
}

// Replay is what the class sees at a [Frame]. The secret shows at the last one.
type Replay struct {
	Frame
	BoardView
	Code       Code
	Name       string
	Rules      engine.Rules
	Candidates int

	EarlierRow, LaterRow, LaterStep bool // whether there is one
}
