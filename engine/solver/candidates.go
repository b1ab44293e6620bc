package solver

import (
	"fmt"
	"slices"
	"strings"

	"numberbaseball/engine"
)

// Candidates lists the codes that fit every clue, in ascending order.
// It is empty when the clues conflict.
func Candidates(rules engine.Rules, clues []engine.Clue) []engine.Code {
	return slices.DeleteFunc(rules.Codes(), func(code engine.Code) bool {
		return engine.RuledOutBy(clues, code) >= 0
	})
}

// Conflict returns the indexes of clues that cannot all hold, in ascending
// order, or nil when some code fits every clue. None of them can be left out,
// and among a few dozen clues a conflict of up to three is the smallest there is.
func Conflict(rules engine.Rules, clues []engine.Clue) []int {
	if len(Candidates(rules, clues)) > 0 {
		return nil
	}
	p := newProver(rules, clues)
	return p.prove(p.everyCode())
}

// ConflictError refuses clues that no code fits.
type ConflictError struct {
	Rows []int // as [Conflict] returns them
}

func (e ConflictError) Error() string {
	numbers := make([]string, len(e.Rows))
	for i, row := range e.Rows {
		numbers[i] = fmt.Sprint(row + 1)
	}
	if len(numbers) == 1 {
		return "no secret fits clue " + numbers[0]
	}
	return "no secret fits clues " + strings.Join(numbers, ", ") + " together"
}

// position is a list of clues with what they leave.
type position struct {
	clues      []engine.Clue // only those that ruled something out
	candidates []engine.Code
	solved     bool // a clue was a hit
}

// newPosition returns an [engine.ClueError] for a guess of other rules, and a
// [ConflictError] when no code is left.
func newPosition(rules engine.Rules, clues []engine.Clue) (position, error) {
	for i, clue := range clues {
		if err := rules.Check(clue.Guess); err != nil {
			return position{}, engine.ClueError{Number: i + 1, Text: clue.String(), Err: err}
		}
	}
	p := position{candidates: rules.Codes()}
	for _, clue := range clues {
		p = p.after(clue)
	}
	if len(p.candidates) == 0 {
		return position{}, ConflictError{Rows: Conflict(rules, clues)}
	}
	return p, nil
}

// after returns the position that one more clue leads to.
func (p position) after(clue engine.Clue) position {
	p.solved = p.solved || clue.IsHit()
	if !slices.ContainsFunc(p.candidates, func(code engine.Code) bool { return !clue.Fits(code) }) {
		return p
	}
	var left []engine.Code
	for _, code := range p.candidates {
		if clue.Fits(code) {
			left = append(left, code)
		}
	}
	p.clues = append(slices.Clip(p.clues), clue)
	p.candidates = left
	return p
}

// part is the candidates that give one answer to a guess.
type part struct {
	clue engine.Clue
	size int
}

// split lists the answers that a guess can get, by strikes and then by balls.
func (p position) split(guess engine.Code) []part {
	var sizes [engine.MaxLength + 1][engine.MaxLength + 1]int
	for _, code := range p.candidates {
		score := code.Score(guess)
		sizes[score.Strikes][score.Balls]++
	}
	var parts []part
	for strikes := range sizes {
		for balls, size := range sizes[strikes] {
			if size > 0 {
				score := engine.Score{Balls: balls, Strikes: strikes}
				parts = append(parts, part{engine.Clue{Guess: guess, Score: score}, size})
			}
		}
	}
	return parts
}

// worst is the most candidates that can remain after a guess. A hit leaves none.
func (p position) worst(guess engine.Code) int {
	most := 0
	for _, part := range p.split(guess) {
		if !part.clue.IsHit() {
			most = max(most, part.size)
		}
	}
	return most
}
