package rivals

import (
	"context"
	"strings"

	"numberbaseball/engine"
	"numberbaseball/web/internal/training"
)

const pastimeLevel = 1

// Pastime is an unrated puzzle for the waiting page, whose answer is given a digit at a time.
type Pastime struct {
	Clues    []engine.Clue
	Typed    string
	Solved   bool
	Conflict int // the first clue, from 1, that a whole answer does not fit; otherwise 0
}

// NewPastime returns a seed's puzzle, with the digits so far. Any that begin no code are dropped.
func NewPastime(ctx context.Context, maker training.Maker, seed uint64, typed string) (Pastime, error) {
	var rules engine.Rules
	made, err := maker.Make(ctx, rules, pastimeLevel, seed)
	if err != nil {
		return Pastime{}, err
	}
	p := Pastime{Clues: made.Clues}
	for _, digit := range typed {
		if digit >= '0' && digit <= '9' && !strings.ContainsRune(p.Typed, digit) && len(p.Typed) < rules.Length() {
			p.Typed += string(digit)
		}
	}
	if answer, err := rules.ParseCode(p.Typed); err == nil {
		p.Solved = answer == made.Answer
		p.Conflict = engine.RuledOutBy(made.Clues, answer) + 1
	}
	return p, nil
}
