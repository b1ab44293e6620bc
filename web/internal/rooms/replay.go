package rooms

import (
	"cmp"
	"context"
	"errors"

	"numberbaseball/engine/deduce"
	"numberbaseball/web/model/room"
)

// ErrNoReplay refuses to go over a game that is still on, or that the latest round does not have.
var ErrNoReplay = errors.New("no finished game to go over")

// Replay goes over a finished game or puzzle step by step. A frame out of range is taken for the nearest.
func (s *Rooms) Replay(ctx context.Context, r Room, frame room.Frame) (room.Replay, error) {
	plays := r.stored.Plays(frame.Seat)
	if frame.Puzzle < 0 || frame.Puzzle >= len(plays) || plays[frame.Puzzle].Game.Attempts() == 0 {
		return room.Replay{}, ErrNoReplay
	}
	play := plays[frame.Puzzle]
	first := max(play.Given, 1) // a puzzle shows all of its clues, and none of the tries
	last := cmp.Or(play.Given, play.Game.Attempts())
	frame.Rows = min(max(frame.Rows, first), last)
	replay := room.Replay{
		Rules:      play.Game.Rules(),
		Code:       r.stored.Code(),
		BoardView:  room.BoardView{Clues: play.Game.Clues()[:frame.Rows]},
		EarlierRow: frame.Rows > first,
		LaterRow:   frame.Rows < last,
	}
	if seats := r.stored.View(r.Player()).Seats; len(seats) > 0 && play.Given == 0 {
		replay.Name = seats[frame.Seat].Name
	}
	if replay.EarlierRow {
		before, err := s.Coach.Explain(ctx, replay.Rules, replay.Clues[:frame.Rows-1], deduce.Options{})
		if err != nil {
			return room.Replay{}, err
		}
		learn(&replay, before.Steps)
	}
	reasoning, err := s.Coach.Explain(ctx, replay.Rules, replay.Clues, deduce.Options{Known: replay.Known})
	if err != nil {
		return room.Replay{}, err
	}
	steps := reasoning.Solution()
	if replay.Clues[frame.Rows-1].IsHit() {
		steps = nil
	}
	frame.Steps = min(max(frame.Steps, 0), len(steps))
	learn(&replay, steps[:frame.Steps])
	if frame.Steps > 0 {
		replay.Step = steps[frame.Steps-1]
	}
	replay.Frame = frame
	replay.Candidates = len(reasoning.Candidates)
	replay.LaterStep = frame.Steps < len(steps)
	if !replay.LaterRow && !replay.LaterStep {
		replay.Secret = play.Game.Secret()
	}
	return replay, nil
}

func learn(r *room.Replay, steps []deduce.Step) {
	for _, step := range steps {
		r.Known = append(r.Known, step.Facts...)
	}
}
