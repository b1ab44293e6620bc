package solver_test

import (
	"context"
	"fmt"
	"log"

	"numberbaseball/engine"
	"numberbaseball/engine/solver"
)

func ExampleSolve() {
	var rules engine.Rules // 3 digits of 0-9
	clues, err := rules.ParseClues("134:0B0S")
	if err != nil {
		log.Fatal(err)
	}
	advice, err := solver.Solve(context.Background(), rules, clues, solver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(advice.Candidates, advice.Guess, advice.Total, advice.Proven)
	// Output: 210 025 836 true
}

func ExampleReview() {
	var rules engine.Rules
	clues, err := rules.ParseClues("134:0B0S 238:1B1S 820:2B1S 028:3B 280:3S")
	if err != nil {
		log.Fatal(err)
	}
	steps, err := solver.Review(context.Background(), rules, clues)
	if err != nil {
		log.Fatal(err)
	}
	for _, step := range steps {
		fmt.Printf("%v: %d to %d, cost %.2f\n", step.Clue.Guess, step.Before, step.After, step.Cost)
	}
	fmt.Println("learn from", steps[solver.Judge(steps).Lesson].Clue.Guess)
	// Output:
	// 134: 720 to 210, cost 0.00
	// 238: 210 to 10, cost 0.20
	// 820: 10 to 2, cost 0.40
	// 028: 2 to 1, cost 0.00
	// 280: 1 to 1, cost 0.00
	// learn from 820
}

func ExampleFacts() {
	var rules engine.Rules
	clues, err := rules.ParseClues("123:0B0S 124:0B1S")
	if err != nil {
		log.Fatal(err)
	}
	if fact := solver.Facts(rules, clues)[0]; fact.Kind == solver.PlaceIs {
		fmt.Println("place", fact.Place, "holds", fact.Digits[0], "by clues", fact.Rows)
	}
	// Output: place 2 holds 4 by clues [0 1]
}

func ExampleConflict() {
	var rules engine.Rules
	clues, err := rules.ParseClues("123:0B0S 567:1B0S 124:0B2S")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solver.Conflict(rules, clues))
	// Output: [0 2]
}
