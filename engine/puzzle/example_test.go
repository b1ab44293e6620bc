package puzzle_test

import (
	"fmt"

	"numberbaseball/engine"
	"numberbaseball/engine/puzzle"
)

func ExampleMake() {
	p, _ := puzzle.Make(engine.Rules{}, puzzle.MinLevel, 1)
	fmt.Println(p.Clues, p.Answer)
	// Output: [467:0B0S 127:0B1S 108:1B0S 049:2B0S] 920
}
