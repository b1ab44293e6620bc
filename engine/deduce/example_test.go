package deduce_test

import (
	"fmt"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
)

func ExampleExplanation_Toward() {
	rules, _ := engine.NewRules(4, engine.ZeroToNine, 0)
	clues, _ := rules.ParseClues("1234:2B0S,5678:2B0S")
	explanation := deduce.Explain(rules, clues, deduce.Options{})
	for _, step := range explanation.Toward(deduce.Fact{Kind: deduce.Out, Digit: 9}) {
		fmt.Println(step.Technique, step.Rows, step.Facts)
	}
	// Output: leftovers [0 1] [0 out 9 out]
}
