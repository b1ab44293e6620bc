package rooms

import (
	"context"
	"errors"
	"slices"

	"numberbaseball/web/internal/coach"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// ErrNotYourReport refuses a report to one who neither hosts the room nor has hosted a round in it.
var ErrNotYourReport = errors.New("only the host sees the report")

// Report returns the caller's report on a room, which may have expired.
func (s *Rooms) Report(ctx context.Context, caller Caller, code room.Code) (room.ReportView, error) {
	rounds, err := s.Store.Report(ctx, caller.Player, code)
	if err != nil {
		return room.ReportView{}, err
	}
	found, err := s.Visit(ctx, caller, code)
	report := room.ReportView{Code: code, Rounds: rounds, Open: err == nil && found.IsMember()}
	switch {
	case len(rounds) > 0:
		return report, nil
	case err != nil:
		return room.ReportView{}, err
	case !report.Open || found.stored.Host() != found.Player():
		return room.ReportView{}, ErrNotYourReport
	}
	return report, nil
}

// DeleteReport removes the caller's report on a room. Nobody else's is touched.
func (s *Rooms) DeleteReport(ctx context.Context, player record.PlayerID, code room.Code) error {
	return s.Store.DeleteReport(ctx, player, code)
}

// Reports lists a player's reports. Without the database the list is empty.
func (s *Rooms) Reports(ctx context.Context, player record.PlayerID) []room.ReportEntry {
	entries, _ := s.Store.Reports(ctx, player)
	return entries
}

const (
	missesShown = 3
	playsJudged = 600 // five rounds of puzzles for 40
)

// Missed returns what the class missed most, in its latest rounds.
func (s *Rooms) Missed(ctx context.Context, report room.ReportView) ([]room.Miss, error) {
	var plays []room.Play
	for _, round := range report.Rounds {
		plays = append(plays, round.Board...)
		for _, row := range round.Rows {
			plays = append(plays, row.Plays...)
		}
	}
	var misses []room.Miss
	for _, play := range plays[max(0, len(plays)-playsJudged):] {
		slips, err := s.Coach.Slips(ctx, play.Game, play.Given)
		if err != nil {
			return nil, err
		}
		for _, slip := range slips {
			misses = withSlip(misses, slip)
		}
	}
	slices.SortStableFunc(misses, func(a, b room.Miss) int { return b.Guesses - a.Guesses })
	return misses[:min(len(misses), missesShown)], nil
}

func withSlip(misses []room.Miss, slip coach.Slip) []room.Miss {
	i := slices.IndexFunc(misses, func(m room.Miss) bool { return m.Step.Technique == slip.Step.Technique })
	if i < 0 {
		return append(misses, room.Miss{Guesses: 1, Clues: slip.Clues, Step: slip.Step, Guess: slip.Guess})
	}
	misses[i].Guesses++
	if len(slip.Step.Given) < len(misses[i].Step.Given) {
		misses[i].Clues, misses[i].Step, misses[i].Guess = slip.Clues, slip.Step, slip.Guess
	}
	return misses
}
