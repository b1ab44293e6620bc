package rating_test

import (
	"fmt"

	"numberbaseball/engine/rating"
)

func ExampleRating_Update() {
	winner := rating.New().Update(rating.Result{Opponent: rating.New(), Score: 1})
	fmt.Printf("%.0f ± %.0f\n", winner.Value, winner.Deviation)
	// Output: 1662 ± 290
}
