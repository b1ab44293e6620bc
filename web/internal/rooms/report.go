package rooms

import (
	"context"
	"errors"

	"numberbaseball/web/model/critique"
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

const playsJudged = 600 // five rounds of puzzles for 40

// Missed returns what the class missed most, in its latest rounds.
func (s *Rooms) Missed(ctx context.Context, report room.ReportView) ([]critique.CommonMiss, error) {
	var plays []room.Play
	for _, round := range report.Rounds {
		plays = append(plays, round.Board...)
		for _, row := range round.Rows {
			plays = append(plays, row.Plays...)
		}
	}
	var all []critique.Miss
	for _, play := range plays[max(0, len(plays)-playsJudged):] {
		misses, err := s.Coach.Misses(ctx, play.Game, play.Given)
		if err != nil {
			return nil, err
		}
		all = append(all, misses...)
	}
	return critique.MostCommon(all), nil
}
