package puzzle

import "numberbaseball/engine"

// several is where counting answers stops.
const several = 2

// owed is what a clue still expects of the places not yet filled.
type owed struct{ digits, strikes int8 }

// countAnswers returns 0, 1 or several. It fills one place at a time and gives up
// on a start that breaks a clue, which is far quicker than scoring every code.
func countAnswers(rules engine.Rules, clues []engine.Clue) int {
	var debts [mostClues]owed
	for i, clue := range clues {
		debts[i] = owed{digits: int8(clue.Score.Balls + clue.Score.Strikes), strikes: int8(clue.Score.Strikes)}
	}
	return countEndings(rules, clues, &debts, 0, 0)
}

func countEndings(rules engine.Rules, clues []engine.Clue, debts *[mostClues]owed, place int, used uint16) int {
	if place == rules.Length() {
		return 1
	}
	placesLeft := int8(rules.Length() - place - 1)
	found := 0
	var next [mostClues]owed
digits:
	for digit := 0; digit < 10 && found < several; digit++ {
		if used&(1<<digit) != 0 || !rules.Allows(place, digit) {
			continue
		}
		for i := range clues {
			debt := debts[i]
			if clues[i].Guess.Has(digit) {
				debt.digits--
			}
			if clues[i].Guess.Digit(place) == digit {
				debt.strikes--
			}
			if debt.strikes < 0 || debt.digits < debt.strikes || debt.digits > placesLeft {
				continue digits
			}
			next[i] = debt
		}
		found += countEndings(rules, clues, &next, place+1, used|1<<digit)
	}
	return min(found, several)
}
