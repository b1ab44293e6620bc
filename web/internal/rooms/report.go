package rooms

import (
	"context"
	"errors"
	"slices"

	"numberbaseball/web/internal/coach"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// ErrNotYourReport refuses a report to one who neither hosts the room nor has hosted a round in it.
var ErrNotYourReport = errors.New("only the host sees the report")

// Report is the rounds of a room that its reader hosted.
type Report struct {
	Rounds []room.Report
	Open   bool // the reader is still in the room
}

// Report returns the caller's report on a room, which may have expired.
func (s *Rooms) Report(ctx context.Context, caller Caller, code room.Code) (Report, error) {
	rounds, err := s.Store.Report(ctx, caller.Player, code)
	if err != nil {
		return Report{}, err
	}
	found, err := s.Visit(ctx, caller, code)
	report := Report{Rounds: rounds, Open: err == nil && found.IsMember()}
	switch {
	case len(rounds) > 0:
		return report, nil
	case err != nil:
		return Report{}, err
	case !report.Open || found.stored.Host() != found.Player():
		return Report{}, ErrNotYourReport
	}
	return report, nil
}

// DeleteReport removes the caller's report on a room. Nobody else's is touched.
func (s *Rooms) DeleteReport(ctx context.Context, player record.PlayerID, code room.Code) error {
	return s.Store.DeleteReport(ctx, player, code)
}

// Reports lists a player's reports. Without the database the list is empty.
func (s *Rooms) Reports(ctx context.Context, player record.PlayerID) []store.ReportEntry {
	entries, _ := s.Store.Reports(ctx, player)
	return entries
}

// Total is one player's part in a whole report.
type Total struct {
	Name                   string
	Rounds, Solved, Points int
}

// Totals adds up each player's rounds but those played together, the highest first.
// It leaves out erased players, whose rows can no longer be told apart.
func (r Report) Totals() []Total {
	var totals []Total
	index := map[record.PlayerID]int{}
	for _, round := range r.Rounds {
		for _, row := range round.Rows {
			if row.Player.IsZero() || round.Kind == room.TogetherRound {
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
func (r Report) TeamScores() []room.LineScore { return room.TeamScores(r.Rounds) }

// Miss is a technique that a class's guesses went against, with its shortest example.
type Miss struct {
	coach.Slip
	Guesses int
}

const (
	missesShown = 3
	playsJudged = 600 // five rounds of puzzles for 40
)

// Missed returns what the class missed most, in its latest rounds.
func (s *Rooms) Missed(ctx context.Context, report Report) ([]Miss, error) {
	var plays []room.Play
	for _, round := range report.Rounds {
		plays = append(plays, round.Board...)
		for _, row := range round.Rows {
			plays = append(plays, row.Plays...)
		}
	}
	var misses []Miss
	for _, play := range plays[max(0, len(plays)-playsJudged):] {
		slips, err := s.Coach.Slips(ctx, play.Game, play.Given)
		if err != nil {
			return nil, err
		}
		for _, slip := range slips {
			misses = withSlip(misses, slip)
		}
	}
	slices.SortStableFunc(misses, func(a, b Miss) int { return b.Guesses - a.Guesses })
	return misses[:min(len(misses), missesShown)], nil
}

func withSlip(misses []Miss, slip coach.Slip) []Miss {
	i := slices.IndexFunc(misses, func(m Miss) bool { return m.Step.Technique == slip.Step.Technique })
	if i < 0 {
		return append(misses, Miss{Slip: slip, Guesses: 1})
	}
	misses[i].Guesses++
	if len(slip.Step.Given) < len(misses[i].Step.Given) {
		misses[i].Slip = slip
	}
	return misses
}
