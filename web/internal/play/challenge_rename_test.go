package play

import (
	"testing"

	"numberbaseball/engine"
	"numberbaseball/web/model/record"
)

func TestAGameInOtherDigitsKeepsItsAnswersAndItsEndUnderEveryRule(t *testing.T) {
	for digits := range engine.Digits(3) {
		rules, err := engine.NewRules(4, digits, 0)
		if err != nil {
			t.Fatal(err)
		}
		game, _ := engine.NewGame(rules, rules.CodeAt(7))
		for i := range 40 {
			game, _ = game.Guess(rules.CodeAt(50 + 70*i))
		}
		game, _ = game.GiveUp()
		for author := range byte(20) {
			renamed := inOtherDigits(game, record.PlayerID{author}, 0)
			if renamed.Secret() == game.Secret() || renamed.State() != engine.GaveUp || renamed.Attempts() != 40 {
				t.Fatalf("%v: got %v, %v after %d", digits, renamed.Secret(), renamed.State(), renamed.Attempts())
			}
			for i, clue := range renamed.Clues() {
				if clue.Score != game.Clue(i).Score {
					t.Errorf("%v: row %d is %v", digits, i+1, clue)
				}
			}
		}
	}
}
