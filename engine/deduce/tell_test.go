package deduce_test

import (
	"fmt"
	"slices"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/engine/puzzle"
)

func lengthOf(steps []deduce.Step) (length int) {
	for _, step := range steps {
		length += step.Length()
	}
	return length
}

func tierOf(steps []deduce.Step) (tier int) {
	for _, step := range steps {
		tier = max(tier, step.Technique.Tier())
	}
	return tier
}

func TestToldSolutionsAreAQuarterShorterThanGradedOnesAndNoHarder(t *testing.T) {
	var allGraded, allTold int
	for _, length := range []string{"3", "4", "5"} {
		rules, _ := engine.ParseRules(length, "", "")
		for level := puzzle.MinLevel; level <= puzzle.MaxLevel; level++ {
			var graded, told int
			for seed := range uint64(20) {
				p, _ := puzzle.Make(rules, level, seed)
				long := deduce.Explain(rules, p.Clues, deduce.Options{}).Solution()
				short := deduce.Tell(rules, p.Clues, deduce.Options{})
				if short.Answer != p.Answer || tierOf(short.Steps) > tierOf(long) {
					t.Errorf("%s is told in tier %d, and gives %q", engine.FormatClues(p.Clues), tierOf(short.Steps), short.Answer)
				}
				graded += lengthOf(long)
				told += lengthOf(short.Solution())
			}
			t.Logf("%s digits, level %d: %d steps, told in %d", length, level, graded, told)
			allGraded += graded
			allTold += told
		}
		if t.Log(allGraded, allTold); 4*allTold > 3*allGraded {
			t.Errorf("up to %s digits, %d steps are told in %d", length, allGraded, allTold)
		}
	}
}

func TestOneLongerSuppositionSparesARunOfLikeOnes(t *testing.T) {
	rules, _ := engine.ParseRules("4", "", "")
	clues, _ := rules.ParseClues("6210:2B0S,2314:1B1S,4607:1B1S,0214:2B0S,1475:1B1S")
	steps := deduce.Tell(rules, clues, deduce.Options{}).Solution()
	if turns := slices.DeleteFunc(steps, func(step deduce.Step) bool { return step.Technique.Tier() < 3 }); len(turns) > 4 {
		t.Errorf("it takes %d suppositions and either/ors", len(turns))
	}
}

func TestLikeSuppositionsAreOneStep(t *testing.T) {
	rules, _ := engine.ParseRules("5", "", "")
	clues, _ := rules.ParseClues("63485:1B3S,59314:2B1S,12684:1B2S")
	steps := deduce.Tell(rules, clues, deduce.Options{}).Steps
	got := fmt.Sprint(steps[0].Suppositions(), steps[1].Suppositions())
	if want := "[[0 in] [7 in]] [[2 at 1 2 at 3 2 at 4 2 at 5]]"; got != want {
		t.Errorf("it supposes %s, want %s", got, want)
	}
}

func TestAHardPuzzleIsToldWithoutTheTurnsThatItCanSpare(t *testing.T) {
	rules, _ := engine.ParseRules("5", "", "")
	clues, _ := rules.ParseClues("09685:1B2S,70196:2B1S,02763:1B2S,86027:3B0S")
	if length := lengthOf(deduce.Tell(rules, clues, deduce.Options{}).Solution()); length > 61 {
		t.Errorf("it takes %d", length)
	}
}

func TestAnOutIsCrossedOffAndNeverAddedUp(t *testing.T) {
	clues, _ := engine.Rules{}.ParseClues("578:0B0S,293:1B0S,240:1B0S,269:1B0S,467:0B0S")
	for _, step := range deduce.Tell(engine.Rules{}, clues, deduce.Options{}).Steps {
		if step.Technique != deduce.OutRow && slices.ContainsFunc(step.Rows, func(row int) bool { return clues[row].Score.IsOut() }) {
			t.Errorf("%v cites the rows %v", step.Technique, step.Rows)
		}
	}
}

func TestTellingJoinsForksAndSaysWhatIsPartlyKnown(t *testing.T) {
	for text, want := range map[string][]string{
		"134:0B0S,238:1B1S": {
			"out-row [0] [1 out 3 out 4 out]", "count-needed [1] [2 in 8 in]",
			"either-or [1] [8 not at 1 0 not at 2 5 not at 2 6 not at 2 7 not at 2 9 not at 2 2 not at 3]",
		},
		"123:0B0S,145:1B0S": {"out-row [0] [1 out 2 out 3 out]", "strikes-used-up [1] [4 not at 2 5 not at 3]", "leftovers [1] [1 of 45]"},
		"642:0B1S":          {"balls-used-up [0] [2 not at 1 4 not at 1 2 not at 2 6 not at 2 4 not at 3 6 not at 3]", "leftovers [0] [1 of 246]"},
	} {
		clues, _ := engine.Rules{}.ParseClues(text)
		var got []string
		for _, step := range deduce.Tell(engine.Rules{}, clues, deduce.Options{}).Steps {
			got = append(got, fmt.Sprint(step.Technique, step.Rows, step.Facts))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s is told as %q, want %q", text, got, want)
		}
	}
}
