package critique_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/engine/solver"
	"numberbaseball/web/model/critique"
)

func weigh(t *testing.T, text string) []critique.Move {
	t.Helper()
	clues, _ := engine.Rules{}.ParseClues(text)
	steps, err := solver.Review(t.Context(), engine.Rules{}, clues)
	if err != nil {
		t.Fatal(err)
	}
	return critique.Weigh(engine.Rules{}, steps)
}

func TestOnlyWhatTookThoughtIsPraised(t *testing.T) {
	for _, c := range []struct {
		about, clues string
		help         critique.Help
		want         int
	}{
		{"an opening", "280:3S", critique.Help{}, -1},
		{"fresh digits after an out", "134:0B0S,280:3S", critique.Help{}, -1},
		{"a coin toss", "134:0B0S,238:1B1S,820:2B1S,280:3S", critique.Help{}, -1},
		{"the only candidate", "134:0B0S,238:1B1S,283:0B2S,350:0B1S,280:3S", critique.Help{}, 4},
		{"that, hinted", "134:0B0S,238:1B1S,283:0B2S,350:0B1S,280:3S", critique.Help{Helped: true, Hinted: 1 << 4}, -1},
		{"that, with hints not kept", "134:0B0S,238:1B1S,283:0B2S,350:0B1S,280:3S", critique.Help{Helped: true}, -1},
	} {
		if got := critique.Praise(weigh(t, c.clues), c.help); got != c.want {
			t.Errorf("%s: row %d is praised, want %d", c.about, got, c.want)
		}
	}
}

func TestOverlookedFactsAreProvableAndBrokenByTheGuess(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	rules := engine.Rules{}
	found := 0
	for range 30 {
		secret := rules.CodeAt(random.IntN(rules.Count()))
		clues := make([]engine.Clue, 6)
		for i := range clues {
			guess := rules.CodeAt(random.IntN(rules.Count()))
			clues[i] = engine.Clue{Guess: guess, Score: secret.Score(guess)}
		}
		for _, move := range weigh(t, engine.FormatClues(clues)) {
			candidates := solver.Candidates(rules, move.Earlier)
			for _, fact := range move.Overlooked {
				found++
				if fact.Holds(move.Clue.Guess) || slices.ContainsFunc(candidates, func(code engine.Code) bool { return !fact.Holds(code) }) {
					t.Errorf("%v after %v is said to overlook %v", move.Clue, move.Earlier, fact)
				}
			}
		}
	}
	if found == 0 {
		t.Error("random guesses overlooked nothing")
	}
}

func TestProgressComparesLikeWithLike(t *testing.T) {
	var progress critique.Progress
	for game := range 25 {
		summary := critique.Summary{Lost: 1, Proven: true, Missed: deduce.Leftovers}
		if game >= 13 {
			summary = critique.Summary{Lost: 0.5, Proven: true}
		}
		progress.Games = append(progress.Games, summary)
	}
	earlier, latest := progress.Trend()
	technique, games := progress.MostMissed()
	stretches := progress.Stretches()
	got := fmt.Sprintf("%d at %.2f, %d at %.2f; %v in %d; %d stretches from %d games",
		earlier.Games, earlier.Lost, latest.Games, latest.Lost, technique, games, len(stretches), stretches[0].Games)
	if want := "12 at 1.00, 12 at 0.50; leftovers in 13; 8 stretches from 4 games"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
