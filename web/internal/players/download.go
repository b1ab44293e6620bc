package players

import (
	"context"
	"io"
	"iter"
	"slices"

	"numberbaseball/web/internal/export"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// WriteJSON writes a player's whole record.
func (p *Players) WriteJSON(ctx context.Context, player record.PlayerID, w io.Writer) error {
	rating, err := p.Store.MatchRating(ctx, player)
	if err != nil {
		return err
	}
	rivalry := export.Rivalry{Rating: rating.At(p.Calendar.Now()), Rivals: yieldAll(p.Store.Rivals(ctx, player)), Series: p.Store.Series(ctx, player)}
	sections := slices.Concat(p.training(ctx, player).Sections(), rivalry.Sections())
	sections = append(sections, export.Clubs(yieldAll(p.Store.Clubs(ctx, player))), export.Assignments(yieldAll(p.Store.Papers(ctx, player))))
	puzzles, err := p.Store.PuzzleStanding(ctx, player)
	if err != nil {
		return err
	}
	if puzzles.Dealt > 0 {
		sections = append(sections, export.PuzzleRating(puzzles.Points()))
	}
	sections = append(sections,
		export.Challenges(p.Store.AllChallenges(ctx, player)),
		export.Reports(p.reportRounds(ctx, player)),
		export.Seats(yieldAll(p.Store.Rooms(ctx, player))),
	)
	return export.JSON(w, p.Store.Results(ctx, player), sections...)
}

// WriteGamesCSV writes a player's games.
func (p *Players) WriteGamesCSV(ctx context.Context, player record.PlayerID, w io.Writer) error {
	return export.CSV(w, p.Store.Results(ctx, player))
}

// WriteTrainingCSV writes a player's puzzles, runs and lessons.
func (p *Players) WriteTrainingCSV(ctx context.Context, player record.PlayerID, w io.Writer) error {
	return export.TrainingCSV(w, p.training(ctx, player))
}

func (p *Players) training(ctx context.Context, player record.PlayerID) export.Training {
	return export.Training{
		Puzzles: p.Store.Attempts(ctx, player),
		Runs:    p.Store.Runs(ctx, player),
		Lessons: yieldAll(p.Store.Lessons(ctx, player)),
	}
}

// reportRounds yields the rounds of a player's reports, and reads one report at a time.
func (p *Players) reportRounds(ctx context.Context, player record.PlayerID) iter.Seq2[room.FinishedRound, error] {
	return func(yield func(room.FinishedRound, error) bool) {
		reports, err := p.Store.Reports(ctx, player)
		if err != nil {
			yield(room.FinishedRound{}, err)
			return
		}
		for _, report := range reports {
			for round, err := range yieldAll(p.Store.Report(ctx, player, report.Room)) {
				if !yield(round, err) {
					return
				}
			}
		}
	}
}

// yieldAll gives a list that was read whole the shape of one that is read in pages.
func yieldAll[T any](values []T, err error) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		if err != nil {
			yield(*new(T), err)
			return
		}
		for _, value := range values {
			if !yield(value, nil) {
				return
			}
		}
	}
}
