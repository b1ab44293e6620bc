package solver

import (
	"context"
	"math/rand/v2"
	"slices"

	"numberbaseball/engine"
)

// Level is the strength of a computer opponent.
type Level uint8

// The levels. Their numbers may be stored.
const (
	LevelEasy    Level = iota // overlooks some earlier clues, as people do
	LevelNormal               // guesses any candidate
	LevelPerfect              // plays what [Solve] advises
)

const (
	// From this many clues on, the easy level overlooks none, so that it always finishes.
	easyPatience   = 9
	opponentMemory = 8 << 20
)

// ParseLevel reads what [Level.String] wrote, or returns an [engine.SettingError].
func ParseLevel(text string) (Level, error) {
	for level := range LevelPerfect + 1 {
		if level.String() == text {
			return level, nil
		}
	}
	return 0, engine.SettingError{Name: "level", Value: text}
}

// String returns the name that forms use: easy, normal or perfect.
func (l Level) String() string {
	switch l {
	case LevelEasy:
		return "easy"
	case LevelNormal:
		return "normal"
	default:
		return "perfect"
	}
}

// Guess returns the opponent's next guess, from its own clues alone. Until it
// has hit, it never repeats a guess. Only [LevelPerfect] searches, on one core.
// Its deadline and errors are those of [Solve].
func (l Level) Guess(ctx context.Context, rules engine.Rules, clues []engine.Clue, random *rand.Rand) (engine.Code, error) {
	p, err := newPosition(rules, clues)
	if err != nil {
		return engine.Code{}, err
	}
	choices := p.candidates
	switch {
	case l >= LevelPerfect:
		advice, err := Solve(ctx, rules, clues, Options{Threads: 1, Memory: opponentMemory})
		if err != nil || len(clues) > 0 {
			return advice.Guess, err
		}
		choices = openingsLike(rules, advice.Guess)
	case l == LevelEasy && !p.solved && len(clues) < easyPatience:
		choices = carelessChoices(rules, clues, random)
	}
	return choices[random.IntN(len(choices))], nil
}

// openingsLike lists the first guesses that differ from one only in the names of their digits.
func openingsLike(rules engine.Rules, opening engine.Code) []engine.Code {
	return slices.DeleteFunc(rules.Codes(), func(code engine.Code) bool {
		return rules.Digits() == engine.NoLeadingZero && code.Has(0) != opening.Has(0)
	})
}

// carelessChoices lists the new guesses that fit the last clue and about half
// of the others. Every candidate is among them.
func carelessChoices(rules engine.Rules, clues []engine.Clue, random *rand.Rand) []engine.Code {
	var heeded []engine.Clue
	for i, clue := range clues {
		if i == len(clues)-1 || random.IntN(2) == 0 {
			heeded = append(heeded, clue)
		}
	}
	return slices.DeleteFunc(Candidates(rules, heeded), func(code engine.Code) bool {
		return slices.ContainsFunc(clues, func(clue engine.Clue) bool { return clue.Guess == code })
	})
}
