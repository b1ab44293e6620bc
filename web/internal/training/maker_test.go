package training

import (
	"sync"
	"testing"

	"numberbaseball/web/model/practice"
)

func TestAClassThatOpensOneWorksheetSharesOneMaking(t *testing.T) {
	maker := NewMaker()
	sheets := make([][]practice.Worked, 30)
	var class sync.WaitGroup
	for i := range sheets {
		class.Go(func() { sheets[i], _ = maker.Worksheet(t.Context(), practice.Worksheet{Level: 1, Count: 60, Seed: 7}) })
	}
	class.Wait()
	for i, sheet := range sheets {
		if len(sheet) != 60 || &sheet[0] != &sheets[0][0] {
			t.Fatalf("pupil %d has %d puzzles, or ones made afresh", i, len(sheet))
		}
	}
}
