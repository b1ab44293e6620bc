package rooms

import (
	"context"
	"errors"
	"slices"

	"numberbaseball/web/model/critique"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// ErrNotYourReport refuses a report to one who did not make the room.
var ErrNotYourReport = errors.New("only the maker sees the report")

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
	case !report.Open || found.stored.Maker() != found.Player():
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
	playsJudged      = 600 // five rounds of puzzles for 40
	roundsRemembered = 1024
)

// Missed returns what the class missed most, in its latest rounds. Each round is judged once (BenchmarkClassReport).
func (s *Rooms) Missed(ctx context.Context, report room.ReportView) ([]critique.CommonMiss, error) {
	var counts []critique.CommonMiss
	judged := 0
	for _, round := range slices.Backward(report.Rounds) {
		plays := round.Plays()
		if judged += len(plays); judged > playsJudged {
			break
		}
		missed, known := s.missed.Get(round.ID)
		if !known {
			var err error
			if missed, err = s.judge(ctx, plays); err != nil {
				return nil, err
			}
			s.missed.Add(round.ID, missed)
		}
		counts = append(counts, missed...)
	}
	counts = critique.ByTechnique(counts)
	return counts[:min(len(counts), 3)], nil
}

func (s *Rooms) judge(ctx context.Context, plays []room.Play) ([]critique.CommonMiss, error) {
	var each []critique.CommonMiss
	for _, play := range plays {
		misses, err := s.Coach.Misses(ctx, play.Game, play.Given)
		if err != nil {
			return nil, err
		}
		for _, miss := range misses {
			each = append(each, critique.CommonMiss{Miss: miss, Guesses: 1})
		}
	}
	return critique.ByTechnique(each), nil
}
