package clubs

import (
	"context"
	"encoding/binary"

	"numberbaseball/engine/puzzle"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/club"
	"numberbaseball/web/model/move"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// Today is the date in the server's zone.
func (s *Clubs) Today() club.Date { return club.DateOf(s.Calendar.Now().In(s.Calendar.Zone)) }

// Assign sets an assignment, and returns its number. Once says that a form sent twice sets one.
func (s *Clubs) Assign(ctx context.Context, view club.View, task club.Task, due club.Date, once bool) (int, error) {
	order := store.NewAssignment{Assignment: club.Assignment{Club: view.ID, Task: task, Set: s.Today(), Due: due}, Once: once}
	if err := binary.Read(s.Random, binary.BigEndian, &order.Seed); err != nil {
		return 0, err
	}
	return s.Store.Assign(ctx, view.You.Player, order, s.Calendar.Now())
}

// MoveDue gives an assignment another due day, as it was typed.
func (s *Clubs) MoveDue(ctx context.Context, view club.View, number int, typed string) error {
	due, err := club.ParseDue(typed, s.Today())
	if err != nil {
		return err
	}
	return s.Store.MoveDue(ctx, view.You.Player, view.ID, number, due)
}

// Withdraw deletes an assignment and its work.
func (s *Clubs) Withdraw(ctx context.Context, view club.View, number int) error {
	return s.Store.DeleteAssignment(ctx, view.You.Player, view.ID, number)
}

// NextDue returns the assignment that a player should turn to next, in any club. Without the database there is none.
func (s *Clubs) NextDue(ctx context.Context, player record.PlayerID) (next club.Work, found bool) {
	open, err := s.Store.Unfinished(ctx, player)
	if err != nil || len(open) == 0 {
		return club.Work{}, false
	}
	return open.Pending(s.Today())[0], true
}

// Gradebook returns some of a club's work. Only an owner may ask for more than their own.
func (s *Clubs) Gradebook(ctx context.Context, view club.View, pages store.Pages) (club.Gradebook, error) {
	if err := view.You.CheckOwner(); err != nil && pages.Player != view.You.Player {
		return club.Gradebook{}, err
	}
	book, err := s.Store.Gradebook(ctx, view.ID, pages)
	book.Today, book.Takers = s.Today(), view.Where(view.Kind.Takes)
	return book, err
}

// Paper returns the viewer's paper on an assignment.
func (s *Clubs) Paper(ctx context.Context, view club.View, number int) (club.Paper, error) {
	return s.Store.Paper(ctx, view.You.Player, view.ID, number)
}

// Problem returns one of the viewer's puzzles, from 0. For one that they have not reached, it returns the next.
func (s *Clubs) Problem(ctx context.Context, view club.View, paper club.Paper, index int) (problem club.Problem, err error) {
	if index < 0 || index > paper.Next() {
		index = paper.Next()
	}
	err = s.Turns.Run(ctx, func() error {
		play, err := deal(paper, view.You, index)
		if err == nil {
			problem = paper.Problem(view.You.Number, index, play)
		}
		return err
	})
	return problem, err
}

// deal stores nothing: a puzzle follows from the assignment's seed and the member's number until it is first tried.
func deal(paper club.Paper, member club.Member, index int) (room.Play, error) {
	if index < len(paper.Plays) {
		return paper.Plays[index], nil
	}
	seed := paper.Seed + uint64(index)
	common, err := puzzle.Make(paper.Rules, paper.Level, seed)
	if err != nil {
		return room.Play{}, err
	}
	return room.PlayOf(common.Rename(seed + uint64(member.Number)*club.MaxPuzzles))
}

// Answer judges a try at the puzzle that the viewer's tab shows. It returns that puzzle's index, and the paper as it then stands.
func (s *Clubs) Answer(ctx context.Context, view club.View, paper club.Paper, m move.Move) (after club.Paper, index int, err error) {
	index = paper.Next()
	for index >= 0 && m.MeantFor(paper.Label(view.You.Number, index)) != nil {
		index--
	}
	if index < 0 {
		return paper, paper.Next(), move.ErrStaleGame
	}
	if paper.Mark(index) != club.Open {
		return paper, index, nil
	}
	guess, err := paper.Rules.ParseCode(m.Typed)
	if err != nil {
		return paper, index, err
	}
	var try club.Try
	err = s.Turns.Run(ctx, func() error {
		play, err := deal(paper, view.You, index)
		if err == nil {
			try, err = club.NewTry(index, play, guess)
		}
		return err
	})
	if err == nil {
		after, err = s.Store.AnswerAssignment(ctx, view.You.Player, paper.Assignment, try, s.Today())
	}
	if err != nil {
		return paper, index, err
	}
	return after, index, nil
}
