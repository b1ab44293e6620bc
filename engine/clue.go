package engine

import (
	"slices"
	"strings"
)

// MaxClues is the most clues that [Rules.ParseClues] reads.
const MaxClues = Capacity

// Clue is a guess with its score: all that a player learns from one attempt.
type Clue struct {
	Guess Code
	Score Score
}

// Fits reports whether the code could be the secret, going by this clue.
func (c Clue) Fits(code Code) bool { return code.Score(c.Guess) == c.Score }

// IsHit reports whether the guess was the secret.
func (c Clue) IsHit() bool { return c.Score.Strikes == c.Guess.Len() }

// String writes the clue as [Rules.ParseClues] reads it: "134:0B0S".
func (c Clue) String() string { return c.Guess.String() + ":" + c.Score.Short(c.Guess.Len()) }

// RuledOutBy returns the index of the first clue that the code does not fit,
// or -1 when the code could be the secret.
func RuledOutBy(clues []Clue, code Code) int {
	return slices.IndexFunc(clues, func(c Clue) bool { return !c.Fits(code) })
}

// FormatClues writes clues as [Rules.ParseClues] reads them.
func FormatClues(clues []Clue) string {
	texts := make([]string, len(clues))
	for i, clue := range clues {
		texts[i] = clue.String()
	}
	return strings.Join(texts, ",")
}
