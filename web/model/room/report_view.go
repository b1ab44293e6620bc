package room

import (
	"time"

	"numberbaseball/engine"
	"numberbaseball/web/model/critique"
)

// ReportView is the rounds of a room that its reader made.
type ReportView struct {
	Code      Code
	Open      bool // the reader is still in the room
	Rounds    []FinishedRound
	Missed    []critique.CommonMiss
	CoachBusy bool // so Missed is unknown
}

// Totals is the standings of rounds whose points add up: an event, or the open play before or after one.
type Totals struct {
	First, Last int // the rounds' numbers
	Standings   []Standing
}

// Totals returns the standings of each such run of rounds in which somebody played for points.
func (r ReportView) Totals() (all []Totals) {
	first := 0
	for i, round := range r.Rounds {
		if i+1 < len(r.Rounds) && r.Rounds[i+1].Event == round.Event {
			continue
		}
		if table := Standings(r.Rounds[first : i+1]); len(table) > 0 {
			all = append(all, Totals{First: r.Rounds[first].Number, Last: round.Number, Standings: table})
		}
		first = i + 1
	}
	return all
}

// ReportEntry names one report in a list.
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
