package match_test

import (
	"fmt"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
)

func Example() {
	var rules engine.Rules
	first, _ := rules.ParseCode("123")
	second, _ := rules.ParseCode("456")

	duel, _ := match.NewDuel(rules, 0)
	duel, _ = duel.SetSecret(0, first)
	duel, _ = duel.SetSecret(1, second)

	duel, _ = duel.Guess(0, second, 0)
	fmt.Println("last at-bat:", duel.View(1).LastAtBat)
	duel, _ = duel.Guess(1, first, 0)
	fmt.Println(duel.State(0), duel.State(1))
	// Output:
	// last at-bat: true
	// drawn drawn
}
