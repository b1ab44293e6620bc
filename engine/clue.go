package engine

import (
	"regexp"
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

// parseClue reads a guess and its score, parted by a colon, an equals sign
// or a space: "134:0B0S", "238 1볼 1스트라이크".
func (r Rules) parseClue(text string) (Clue, error) {
	text = normalize(text)
	cut := strings.IndexAny(text, ":=")
	if cut < 0 {
		cut = strings.IndexByte(text, ' ')
	}
	if cut < 0 {
		return Clue{}, ErrNotClue
	}
	guess, err := r.ParseCode(text[:cut])
	if err != nil {
		return Clue{}, err
	}
	score, err := r.ParseScore(text[cut+1:])
	if err != nil {
		return Clue{}, err
	}
	return Clue{Guess: guess, Score: score}, nil
}

// spacedClue finds a clue that follows another after only a space.
var spacedClue = regexp.MustCompile(`([^\d ]) +(\d{3,} *[:=])`)

// ParseClues reads a list such as "134:0B0S,238:1B1S", parted by commas,
// semicolons, line breaks or spaces. A refusal is a [ClueError], which comes
// with the clues before the refused one.
func (r Rules) ParseClues(text string) ([]Clue, error) {
	text = spacedClue.ReplaceAllString(normalize(strings.ReplaceAll(text, "\n", ",")), "$1,$2")
	var clues []Clue
	for item := range strings.FieldsFuncSeq(text, func(c rune) bool { return c == ',' || c == ';' }) {
		if item = strings.TrimSpace(item); item == "" {
			continue
		}
		clue, err := r.parseClue(item)
		if len(clues) == MaxClues {
			err = ErrTooManyClues
		}
		if err != nil {
			return clues, ClueError{Number: len(clues) + 1, Text: item, Err: err}
		}
		clues = append(clues, clue)
	}
	return clues, nil
}
