package training

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"math"

	"numberbaseball/engine"
	"numberbaseball/engine/puzzle"
	"numberbaseball/web/model/record"
)

// A puzzle is aimed a little below the rating, so that most are solved, and higher for each
// one solved in a row, so that a strong newcomer need not wait for the rating to catch up.
const (
	aimBelow      = 100
	aimPerSolve   = 75
	longestStreak = 6
	aimSpread     = 150
)

// seedOf is secret, so nobody can work out a puzzle before it is dealt.
func (t *Trainer) seedOf(player record.PlayerID, number, outages int) uint64 {
	message := append([]byte("puzzle"), player[:]...)
	message = binary.BigEndian.AppendUint64(message, uint64(number))
	message = binary.BigEndian.AppendUint64(message, uint64(outages))
	mac := hmac.New(sha256.New, t.key)
	mac.Write(message)
	return binary.BigEndian.Uint64(mac.Sum(nil))
}

// deal makes the puzzle that is open at a standing: a miss that is due, or else one near the rating.
func deal(standing record.PuzzleStanding, seed uint64) (p puzzle.Puzzle, returned bool, err error) {
	if missed, err := puzzleOf(standing.Due); err == nil {
		if renamed := missed.Rename(seed); renamed.Answer != missed.Answer {
			return renamed, true, nil
		}
	}
	aim := standing.Rating.Value - aimBelow + aimPerSolve*float64(min(standing.Streak, longestStreak))
	length, level := nearest(aim + float64(seed%aimSpread) - aimSpread/2)
	rules, err := engine.NewRules(length, engine.ZeroToNine, 0)
	if err != nil {
		return p, false, err
	}
	p, err = puzzle.Make(rules, level, seed)
	return p, false, err
}

// nearest picks the kind of puzzle whose rating is closest to the aim. The easiest level keeps to three digits.
func nearest(aim float64) (length int, level puzzle.Level) {
	length = engine.MinLength
	level = puzzle.MinLevel
	for harder := level + 1; harder <= puzzle.MaxLevel; harder++ {
		for _, digits := range []int{3, 4} {
			if math.Abs(record.PuzzleRating(digits, harder)-aim) < math.Abs(record.PuzzleRating(length, level)-aim) {
				length = digits
				level = harder
			}
		}
	}
	return length, level
}

// puzzleOf fails for the zero attempt.
func puzzleOf(a record.PuzzleAttempt) (puzzle.Puzzle, error) {
	rules, err := engine.NewRules(len(a.Answer), engine.ZeroToNine, 0)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	clues, err := rules.ParseClues(a.Clues)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	return puzzle.FromClues(rules, clues)
}
