package room

import (
	"slices"
	"time"

	"numberbaseball/engine"
	"numberbaseball/web/model/critique"
)

// ReportView is the rounds of a room that its reader hosted.
type ReportView struct {
	Code      Code
	Open      bool // the reader is still in the room
	Rounds    []Report
	Missed    []critique.CommonMiss
	CoachBusy bool // so Missed is unknown
}

// Total is one player's part in a whole report.
type Total struct {
	Name                   string
	Rounds, Solved, Points int
}

// Totals adds up each player's rounds but those played together, the highest first.
// It leaves out erased players, whose rows can no longer be told apart.
func (r ReportView) Totals() []Total {
	var totals []Total
	index := map[PlayerID]int{}
	for _, round := range r.Rounds {
		for _, row := range round.Rows {
			if row.Player.IsZero() || round.Kind == TogetherRound {
				continue
			}
			if _, listed := index[row.Player]; !listed {
				index[row.Player] = len(totals)
				totals = append(totals, Total{})
			}
			total := &totals[index[row.Player]]
			total.Name = row.Name
			total.Rounds++
			total.Points += row.Points
			if row.Points > 0 {
				total.Solved++
			}
		}
	}
	slices.SortStableFunc(totals, func(a, b Total) int { return b.Points - a.Points })
	return totals
}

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
