package training

import (
	"slices"
	"testing"

	"numberbaseball/engine/puzzle"
	"numberbaseball/web/model/record"
)

func TestWhateverTheLuckANewcomerStartsAtLevelOneAndCanReachFiveWithinTen(t *testing.T) {
	for luck := uint64(0); luck < aimSpread; luck += 7 {
		standing := record.NewPuzzleStanding(record.PlayerID{1})
		var levels []puzzle.Level
		for len(levels) < 10 && !slices.Contains(levels, puzzle.MaxLevel) {
			p, _, err := deal(standing, luck)
			if err != nil {
				t.Fatal(err)
			}
			levels = append(levels, p.Level)
			standing, _ = standing.After(record.PuzzleAttempt{Answer: p.Answer.String(), Guess: p.Answer.String(), Level: p.Level})
		}
		if levels[0] != puzzle.MinLevel || levels[len(levels)-1] != puzzle.MaxLevel {
			t.Errorf("with luck %d the levels are %v", luck, levels)
		}
	}
}

func TestPuzzlesAreRatedFrom800To2150(t *testing.T) {
	got := []float64{record.PuzzleRating(3, puzzle.MinLevel), record.PuzzleRating(3, puzzle.MaxLevel), record.PuzzleRating(4, puzzle.MaxLevel)}
	if want := []float64{800, 2000, 2150}; !slices.Equal(got, want) {
		t.Errorf("the ratings are %v, want %v", got, want)
	}
}

func TestAPuzzleThatIsAlwaysMissedComesBackTwice(t *testing.T) {
	standing := record.NewPuzzleStanding(record.PlayerID{1})
	var dues []int
	for range 3 {
		var missed record.PuzzleAttempt
		standing, missed = standing.After(record.PuzzleAttempt{Number: standing.Dealt, Answer: "805", Level: 1})
		dues = append(dues, missed.Due)
		standing.Dealt = missed.Due
		standing.Due = missed
	}
	if want := []int{5, 15, 0}; !slices.Equal(dues, want) {
		t.Errorf("it is due at %v, want %v", dues, want)
	}
}
