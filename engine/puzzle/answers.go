package puzzle

import (
	"math/bits"

	"numberbaseball/engine"
)

// Counting stops at the second answer, since a puzzle must have exactly one.
const several = 2

// digitSet has bit d set for digit d.
type digitSet uint16

// owed counts the digits and strikes that a clue still needs from the unfilled places.
type owed struct{ digits, strikes int8 }

// counter holds the rules and the guesses as sets of digits.
type counter struct {
	length  int
	clues   int
	allowed [engine.MaxLength]digitSet
	inGuess [mostClues]digitSet
	atPlace [engine.MaxLength][mostClues]digitSet
}

// countAnswers returns 0, 1 or several. It fills one place at a time, with only the
// digits that break no clue, which is far quicker than scoring every code.
func countAnswers(rules engine.Rules, clues []engine.Clue) int {
	c := counter{length: rules.Length(), clues: len(clues)}
	for place := range c.length {
		for digit := range 10 {
			if rules.Allows(place, digit) {
				c.allowed[place] |= 1 << digit
			}
		}
		for i, clue := range clues {
			c.atPlace[place][i] = 1 << clue.Guess.Digit(place)
			c.inGuess[i] |= c.atPlace[place][i]
		}
	}
	var debts [mostClues]owed
	for i, clue := range clues {
		if score := clue.Score; score.Balls < 0 || score.Strikes < 0 || score.Balls+score.Strikes > c.length {
			return 0
		}
		debts[i] = owed{digits: int8(clue.Score.Balls + clue.Score.Strikes), strikes: int8(clue.Score.Strikes)}
	}
	return c.countEndings(&debts, 0, 0)
}

// fitting returns the digits that a place can take, with every clue still able to get what it is owed.
func (c *counter) fitting(debts *[mostClues]owed, place int) digitSet {
	fit := c.allowed[place]
	for i, debt := range debts[:c.clues] {
		strike := c.atPlace[place][i]
		if debt.strikes == 0 {
			fit &^= strike
		}
		if debt.digits == debt.strikes { // no ball is owed
			fit &^= c.inGuess[i] &^ strike
		}
		if int(debt.digits) == c.length-place {
			fit &= c.inGuess[i]
		}
	}
	return fit
}

func (c *counter) countEndings(debts *[mostClues]owed, place int, used digitSet) int {
	fit := c.fitting(debts, place) &^ used
	if place == c.length-1 {
		return min(bits.OnesCount16(uint16(fit)), several)
	}
	found := 0
	var next [mostClues]owed
	for ; fit != 0 && found < several; fit &= fit - 1 {
		digit := fit & -fit
		for i, debt := range debts[:c.clues] {
			if c.inGuess[i]&digit != 0 {
				debt.digits--
			}
			if c.atPlace[place][i] == digit {
				debt.strikes--
			}
			next[i] = debt
		}
		found += c.countEndings(&next, place+1, used|digit)
	}
	return min(found, several)
}
