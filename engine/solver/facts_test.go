package solver_test

import (
	"reflect"
	"slices"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/engine/solver"
)

func TestCandidatesAreTheCodesThatFit(t *testing.T) {
	rules, clues := parse(t, "3", "1-9", "123:1B1S 356:0B1S 327:0B2S 489:1B0S")
	got := solver.Candidates(rules, clues)
	if len(got) != 2 || got[0].String() != "324" || got[1].String() != "328" {
		t.Fatalf("got %v", got)
	}
	if grid := solver.NewGrid(got); !slices.Equal(grid.Digits(2), []int{4, 8}) || grid.Holding(3) != 2 || grid.Holding(8) != 1 {
		t.Errorf("grid: %v", grid)
	}
}

func TestConflictNamesTheFewestClues(t *testing.T) {
	for text, want := range map[string][]int{
		"123:0B0S 124:0B1S":                   nil,
		"123:0B0S 124:0B2S":                   {0, 1},
		"789:1B0S 123:0B0S 456:1B0S 124:0B2S": {1, 3},
		"123:0B0S 456:0B0S 789:0B0S":          {0, 1, 2},
		"123:0B0S 456:0B0S 124:0B0S 124:1B0S": {2, 3}, // the third told nothing, yet shows it best
		"280:3S 281:3S":                       {0, 1},
	} {
		if got := solver.Conflict(parse(t, "3", "0-9", text)); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}

// checkProof wants rows that prove a claim, and that no longer do without any one of them.
func checkProof(t *testing.T, rules engine.Rules, clues []engine.Clue, rows []int, claim func(engine.Code) bool) {
	t.Helper()
	codes := rules.Codes()
	for without := -1; without < len(rows); without++ {
		var used []engine.Clue
		for i, row := range rows {
			if i != without {
				used = append(used, clues[row])
			}
		}
		proven := !slices.ContainsFunc(codes, func(c engine.Code) bool { return !claim(c) && engine.RuledOutBy(used, c) < 0 })
		if proven != (without < 0) {
			t.Fatalf("%v, %v: rows %v without number %d: proven is %v", rules, clues, rows, without, proven)
		}
	}
}

func TestEveryFactFollowsFromItsRowsAndNeedsThemAll(t *testing.T) {
	for _, rules := range everyRules(t) {
		random := seeded(rules)
		checked := 0
		for _, most := range []int{3, 12, 60} {
			clues := randomClues(rules, random, 1, most)
			for _, fact := range solver.Facts(rules, clues) {
				checkProof(t, rules, clues, fact.Rows, fact.Holds)
				checked++
			}
		}
		if checked == 0 {
			t.Errorf("%v: no facts", rules)
		}
	}
}

func TestConflictAmongManyCluesNeedsEveryRow(t *testing.T) {
	for _, rules := range everyRules(t) {
		secret := rules.CodeAt(rules.Count() / 2)
		var clues []engine.Clue
		for i := range engine.MaxClues {
			guess := rules.CodeAt(i * 5)
			clues = append(clues, engine.Clue{Guess: guess, Score: secret.Score(guess)})
		}
		clues = append(clues, engine.Clue{Guess: secret, Score: engine.Score{Balls: 2}})
		checkProof(t, rules, clues, solver.Conflict(rules, clues), func(engine.Code) bool { return false })
	}
}

func TestDeductionsComeBeforeWhatOneRowSays(t *testing.T) {
	facts := solver.Facts(parse(t, "3", "0-9", "123:0B0S 124:0B1S"))
	want := solver.Fact{Kind: solver.PlaceIs, Place: 2, Digits: []int{4}, Rows: []int{0, 1}}
	if len(facts) != 4 || !reflect.DeepEqual(facts[0], want) || facts[1].Kind != solver.DigitOut {
		t.Errorf("got %+v", facts)
	}
}

func TestTheRulesAloneAreNoFact(t *testing.T) {
	for _, rules := range everyRules(t) {
		if facts := solver.Facts(rules, nil); len(facts) > 0 {
			t.Errorf("%v: %+v", rules, facts)
		}
	}
}
