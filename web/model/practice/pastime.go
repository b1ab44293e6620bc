package practice

import (
	"strings"

	"numberbaseball/engine"
	"numberbaseball/engine/puzzle"
)

// Pastime is an unrated puzzle for the waiting page, whose answer is given a digit at a time.
type Pastime struct {
	Clues    []engine.Clue
	Typed    string
	Solved   bool
	Conflict int // the first clue, from 1, that a whole answer does not fit; otherwise 0
}

// NewPastime returns a puzzle with the digits so far. Any that begin no code are dropped.
func NewPastime(made puzzle.Puzzle, typed string) Pastime {
	p := Pastime{Clues: made.Clues}
	for _, digit := range typed {
		if digit >= '0' && digit <= '9' && !strings.ContainsRune(p.Typed, digit) && len(p.Typed) < made.Rules.Length() {
			p.Typed += string(digit)
		}
	}
	if answer, err := made.Rules.ParseCode(p.Typed); err == nil {
		p.Solved = answer == made.Answer
		p.Conflict = engine.RuledOutBy(made.Clues, answer) + 1
	}
	return p
}
