package engine_test

import (
	"fmt"

	"numberbaseball/engine"
)

func Example() {
	var rules engine.Rules // 3 of 0-9
	secret, _ := rules.ParseCode("280")
	game, _ := engine.NewGame(rules, secret)

	for _, typed := range []string{"134", "2 3 8", "112", "028", "280"} {
		guess, err := rules.ParseCode(typed)
		if err == nil {
			game, err = game.Guess(guess)
		}
		if err != nil {
			fmt.Println("refused:", err)
			continue
		}
		fmt.Println(game.Clue(game.Attempts() - 1))
	}
	fmt.Println("won:", game.State() == engine.Won, "in", game.Attempts())
	// Output:
	// 134:0B0S
	// 238:1B1S
	// refused: 1 is repeated
	// 028:3B
	// 280:3S
	// won: true in 4
}

func ExampleRules_ParseScore() {
	for _, typed := range []string{"1s 2b", "낫싱", "1B2S"} {
		score, err := engine.Rules{}.ParseScore(typed)
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(score)
	}
	// Output:
	// 2B1S
	// 0B0S
	// no secret can give that score
}
