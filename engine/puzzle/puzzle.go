// Package puzzle makes and grades puzzles: a few clues that leave exactly one
// answer, which none of them shows, and which package deduce can reach.
//
// [Make] and [Series] make puzzles from a seed, and [FromClues] checks one from
// elsewhere. Every function is safe for concurrent use.
package puzzle

import (
	"errors"
	"fmt"
	"slices"

	"numberbaseball/engine"
)

// Puzzle is clues with their one answer. Package deduce gives its solution.
type Puzzle struct {
	Rules  engine.Rules // with no limit on innings
	Clues  []engine.Clue
	Answer engine.Code
	Level  Level
}

// ErrNotPuzzle is wrapped by every refusal of [FromClues].
var ErrNotPuzzle = errors.New("not a puzzle")

// mostClues bounds the work that a link from anywhere can ask for.
const mostClues = 12

// FromClues grades clues, such as those of a shared link. It refuses more than 12,
// a guess that the rules forbid or that is the answer, clues that leave no code
// or several, and an answer that no technique reaches.
func FromClues(rules engine.Rules, clues []engine.Clue) (Puzzle, error) {
	if len(clues) > mostClues {
		return Puzzle{}, fmt.Errorf("%w: more than %d clues", ErrNotPuzzle, mostClues)
	}
	for i, clue := range clues {
		if err := rules.Check(clue.Guess); err != nil {
			return Puzzle{}, fmt.Errorf("%w: clue %d: %w", ErrNotPuzzle, i+1, err)
		}
		if clue.IsHit() {
			return Puzzle{}, fmt.Errorf("%w: clue %d shows the answer", ErrNotPuzzle, i+1)
		}
	}
	switch countAnswers(rules, clues) {
	case 0:
		return Puzzle{}, fmt.Errorf("%w: the clues conflict", ErrNotPuzzle)
	case several:
		return Puzzle{}, fmt.Errorf("%w: several codes fit", ErrNotPuzzle)
	}
	p := grade(rules.Unlimited(), slices.Clone(clues), everyTier)
	if p.Answer.IsZero() {
		return Puzzle{}, fmt.Errorf("%w: no technique reaches the answer", ErrNotPuzzle)
	}
	return p, nil
}

// Rename returns the same puzzle in other digits, chosen by the seed, with another
// answer and the same level. Where the rules treat 0 specially, 0 keeps its name.
// In the rare case that no such renaming is found, it returns p.
func (p Puzzle) Rename(seed uint64) Puzzle {
	// Equally easy steps are taken in the order of their digits, so a renaming can
	// change the solution's length. Nearly always one of the first few does not.
	const tries = 50
	random := newSource(p.Rules, 0, seed)
	for range tries {
		clues := renameClues(p.Rules, p.Clues, random)
		if renamed := grade(p.Rules, clues, everyTier); renamed.Level == p.Level && renamed.Answer != p.Answer {
			return renamed
		}
	}
	return p
}

func renameClues(rules engine.Rules, clues []engine.Clue, random source) []engine.Clue {
	names := []byte("0123456789")
	if rules.Digits() == engine.ZeroToNine {
		shuffle(random, names)
	} else {
		shuffle(random, names[1:])
	}
	renamed := slices.Clone(clues)
	for i, clue := range clues {
		text := make([]byte, clue.Guess.Len())
		for place := range text {
			text[place] = names[clue.Guess.Digit(place)]
		}
		renamed[i].Guess, _ = rules.ParseCode(string(text)) // a valid code stays valid
	}
	return renamed
}
