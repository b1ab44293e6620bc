package club

import (
	"fmt"
	"slices"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/engine/puzzle"
	"numberbaseball/web/model/course"
	"numberbaseball/web/model/critique"
	"numberbaseball/web/model/room"
)

// Paper is a member's work with its puzzles, answers and all. Pages get a [Problem] of it.
type Paper struct {
	Work
	Seed  uint64      // of the assignment, and secret
	Plays []room.Play // those that have been tried, in order
}

// Try is an answer to one puzzle, judged before anything is locked.
type Try struct {
	Index int
	Dealt room.Play // as it was before any try
	Guess engine.Code
	Slips []string
}

// NewTry judges an answer. One that is a clue's own guess is refused, and costs no try.
func NewTry(index int, play room.Play, guess engine.Code) (Try, error) {
	clues := play.Clues()
	if row := slices.IndexFunc(clues, func(clue engine.Clue) bool { return clue.Guess == guess }); row >= 0 {
		return Try{}, room.UnfitError{Answer: guess, Row: row}
	}
	dealt, err := room.PlayOf(puzzle.Puzzle{Rules: play.Game.Rules(), Answer: play.Game.Secret(), Clues: clues})
	if err != nil {
		return Try{}, err
	}
	try := Try{Index: index, Dealt: dealt, Guess: guess}
	game, err := dealt.Game.Guess(guess)
	for _, miss := range critique.Misses(game, play.Given) {
		try.Slips = append(try.Slips, course.Teaching(miss.Step().Technique).Name)
	}
	return try, err
}

// Answer spends a try. One that is sent again, or for a puzzle that is over, changes nothing.
func (p *Paper) Answer(try Try, today Date) {
	if p.Finished() || try.Index != p.Next() {
		return
	}
	if try.Index == len(p.Plays) {
		p.Plays = append(p.Plays, try.Dealt)
	}
	play := &p.Plays[try.Index]
	game, err := play.Game.Guess(try.Guess)
	if err != nil {
		return
	}
	play.Game = game
	mark := Open
	switch {
	case play.Solved() && play.Tries() == 1:
		mark = FirstTry
	case play.Solved():
		mark = SecondTry
	case play.Done():
		mark = Missed
	}
	p.Note(try.Index, mark, today)
	p.Slips = append(p.Slips, try.Slips...)
}

// Problem is one puzzle of a member's work, as they may see it.
type Problem struct {
	Work
	Index  int
	Member int
	Clues  []engine.Clue
	Guess  engine.Code // the latest try, or zero

	// Only once the puzzle is over.
	Answer   engine.Code
	Solution []deduce.Step
}

// Problem shows a puzzle, and leaves its answer behind while it is open.
func (p *Paper) Problem(member, index int, play room.Play) Problem {
	problem := Problem{Work: p.Work, Index: index, Member: member, Clues: play.Clues(), Guess: play.Latest()}
	if p.Mark(index) != Open {
		problem.Answer = play.Game.Secret()
		problem.Solution = deduce.Tell(p.Rules, problem.Clues, deduce.Options{}).Solution()
	}
	return problem
}

// Label names a member's puzzle to its form and its memo, so that a tab left open cannot answer for the next pupil.
func (a Assignment) Label(member, index int) string {
	return fmt.Sprintf("%s-%d-%d-%d", a.Club, a.Number, member, index)
}
