package engine

import (
	"math/bits"
	"strconv"
)

// Score is the answer to a guess.
type Score struct {
	Balls   int // right digit, wrong place
	Strikes int // right digit, right place
}

// Score answers a guess against the secret c.
// It gives the same answer with the two swapped.
func (c Code) Score(guess Code) Score {
	strikes := 0
	for place := range c.length {
		if c.digits[place] == guess.digits[place] {
			strikes++
		}
	}
	return Score{Balls: bits.OnesCount16(c.set&guess.set) - strikes, Strikes: strikes}
}

// IsOut reports whether no digit of the guess is in the secret.
func (s Score) IsOut() bool { return s == Score{} }

// String writes both counts, balls first: "3B0S".
func (s Score) String() string {
	return strconv.Itoa(s.Balls) + "B" + strconv.Itoa(s.Strikes) + "S"
}

// Short writes the score as players do for codes of this length:
// like [Score.String], but all balls is "3B" and all strikes is "3S".
func (s Score) Short(length int) string {
	switch length {
	case s.Balls:
		return strconv.Itoa(length) + "B"
	case s.Strikes:
		return strconv.Itoa(length) + "S"
	}
	return s.String()
}

// Scores lists the scores that a guess can get, by strikes and then by balls.
func (r Rules) Scores() []Score {
	var scores []Score
	for strikes := 0; strikes <= r.Length(); strikes++ {
		for balls := 0; balls+strikes <= r.Length(); balls++ {
			if score := (Score{Balls: balls, Strikes: strikes}); r.checkScore(score) == nil {
				scores = append(scores, score)
			}
		}
	}
	return scores
}

func (r Rules) checkScore(s Score) error {
	length := r.Length()
	shared := s.Balls + s.Strikes
	switch {
	case shared > length:
		return ScoreTooHighError{Length: length}
	case s.Balls == 1 && s.Strikes == length-1: // the last digit has only one place left, so it cannot be a ball
		return ErrScoreImpossible
	case shared < 2*length-r.alphabet(): // two codes of 5 among 9 digits must overlap
		return ErrScoreImpossible
	}
	return nil
}
