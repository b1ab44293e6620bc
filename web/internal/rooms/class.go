package rooms

import (
	"context"

	"numberbaseball/engine/deduce"
	"numberbaseball/engine/match"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/move"
	"numberbaseball/web/model/room"
)

// AnswerPastime tries a code on the puzzle of one who has finished early.
func (t Table) AnswerPastime(ctx context.Context, m move.Move) (*Room, error) {
	return t.update(ctx, func(r store.Room) (room.Room, error) {
		view := r.View(r.Player)
		if round := roundOf(m); round != room.AnyRound && round != view.RoundID {
			return r.Room, nil
		}
		code, err := view.Match.Rules.ParseCode(m.Typed)
		if err != nil {
			return r.Room, err
		}
		return r.AnswerPastime(r.Player, puzzleOf(m), code)
	})
}

// Reveal shows the class the coach's next step, or a later line of this one. The move's Seen is the number of facts that its tab shows.
func (t Table) Reveal(ctx context.Context, m move.Move, line int) (*Room, error) {
	found, err := t.rooms.Find(ctx, t.caller, t.code)
	if err != nil {
		return nil, err
	}
	view := found.View(found.Player())
	board := view.Class.Board
	var steps []deduce.Step
	if line <= 1 && view.You.Host && view.Class.Played == room.TogetherRound && view.Match.Phase == match.Running {
		reasoning, err := t.rooms.Coach.Explain(ctx, view.Match.Rules, board.Clues, deduce.Options{Known: board.Known})
		if err != nil {
			return &found, err
		}
		steps = reasoning.Steps
	}
	known := len(board.Known)
	if m.Seen != move.Unseen {
		known = m.Seen
	}
	return t.update(ctx, func(r store.Room) (room.Room, error) {
		if known != len(board.Known) || r.View(r.Player).RoundID != view.RoundID {
			return r.Room, nil
		}
		return r.Reveal(r.Player, roundOf(m), len(board.Clues), known, line, steps, t.rooms.Now())
	})
}

// SetUp changes the next round.
func (t Table) SetUp(ctx context.Context, form room.SetupForm) (*Room, error) {
	return t.update(ctx, func(r store.Room) (room.Room, error) { return r.SetUp(r.Player, form) })
}

// StartChoices is what a race's host can choose while starting a round. The zero value changes nothing.
type StartChoices struct {
	Setup  room.SetupForm
	SitOut bool
}

// StartWith is [Table.Start] after the host's choices. The settings are kept even if the round cannot begin.
func (t Table) StartWith(ctx context.Context, m move.Move, choices StartChoices) (*Room, error) {
	var changes []store.Move
	if choices.Setup != (room.SetupForm{}) {
		changes = append(changes, func(r store.Room) (room.Room, error) { return r.SetUp(r.Player, choices.Setup) })
	}
	if choices.SitOut {
		changes = append(changes, func(r store.Room) (room.Room, error) { return r.StandAside(r.Player) })
	}
	for _, change := range changes {
		after, err := t.update(ctx, func(r store.Room) (room.Room, error) {
			if !r.AwaitsStart(roundOf(m)) {
				return r.Room, nil
			}
			return change(r)
		})
		if err != nil {
			return after, err
		}
	}
	return t.Start(ctx, m)
}

// SetTeam moves the member with a number to a team.
func (t Table) SetTeam(ctx context.Context, number, team int) (*Room, error) {
	return t.update(ctx, func(r store.Room) (room.Room, error) { return r.SetTeam(r.Player, number, team) })
}

// Rename gives the member with a number a nickname, as typed.
func (t Table) Rename(ctx context.Context, number int, typed string) (*Room, error) {
	return t.update(ctx, func(r store.Room) (room.Room, error) { return r.Rename(r.Player, number, typed) })
}

// Readmit lets the removed member with a number join again.
func (t Table) Readmit(ctx context.Context, number int) (*Room, error) {
	return t.update(ctx, func(r store.Room) (room.Room, error) { return r.Readmit(r.Player, number) })
}

// FreezeNames stops members from changing their nicknames, or lets them again.
func (t Table) FreezeNames(ctx context.Context, on bool) (*Room, error) {
	return t.update(ctx, func(r store.Room) (room.Room, error) {
		return r.SetNaming(r.Player, room.Naming{Frozen: on, SuggestedOnly: r.Naming().SuggestedOnly})
	})
}

// AllowOnlySuggestedNames keeps members to the site's suggestions, or frees them.
func (t Table) AllowOnlySuggestedNames(ctx context.Context, on bool) (*Room, error) {
	return t.update(ctx, func(r store.Room) (room.Room, error) {
		return r.SetNaming(r.Player, room.Naming{Frozen: r.Naming().Frozen, SuggestedOnly: on})
	})
}
