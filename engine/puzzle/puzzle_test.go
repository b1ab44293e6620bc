package puzzle_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/engine/puzzle"
)

var seeds = flag.Uint64("seeds", 3, "puzzles to check for each of the 45 pairs of rules and level")

func everyRules() []engine.Rules {
	var all []engine.Rules
	for length := engine.MinLength; length <= engine.MaxLength; length++ {
		for digits := range engine.NoLeadingZero + 1 {
			rules, _ := engine.NewRules(length, digits, 0)
			all = append(all, rules)
		}
	}
	return all
}

func mustMake(tb testing.TB, rules engine.Rules, level puzzle.Level, seed uint64) puzzle.Puzzle {
	tb.Helper()
	p, err := puzzle.Make(rules, level, seed)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

// fault checks a puzzle against every code.
func fault(p puzzle.Puzzle, codes []engine.Code) string {
	var answers []engine.Code
	needed := map[int]bool{}
	for _, code := range codes {
		if row := engine.RuledOutBy(p.Clues, code); row < 0 {
			answers = append(answers, code)
		} else if engine.RuledOutBy(p.Clues[row+1:], code) < 0 {
			needed[row] = true
		}
	}
	solves := func(tier int) bool {
		return tier > 0 && deduce.Explain(p.Rules, p.Clues, deduce.Options{MaxTier: tier}).Answer == p.Answer
	}
	tier := map[puzzle.Level]int{1: 1, 2: 1, 3: 2, 4: 3, 5: 3}[p.Level]
	switch {
	case !slices.Equal(answers, []engine.Code{p.Answer}):
		return fmt.Sprint("has the answers ", answers)
	case slices.ContainsFunc(p.Clues, engine.Clue.IsHit):
		return "shows its answer"
	case p.Level >= 3 && len(needed) < len(p.Clues):
		return "has a spare clue"
	case !solves(tier) || solves(tier-1):
		return fmt.Sprint("is not of tier ", tier)
	}
	for _, step := range deduce.Explain(p.Rules, p.Clues, deduce.Options{MaxTier: 2}).Steps {
		if kind := step.Facts[0].Kind; p.Level == 5 && (kind == deduce.In || kind == deduce.Out) {
			return "gives a digit away"
		}
	}
	if graded, err := puzzle.FromClues(p.Rules, p.Clues); !reflect.DeepEqual(graded, p) {
		return fmt.Sprint("is graded as ", graded, err)
	}
	return ""
}

func TestPuzzlesAndTheirRenamingsHaveOneAnswerAndTheirLevel(t *testing.T) {
	for _, rules := range everyRules() {
		codes := rules.Codes()
		for level := puzzle.MinLevel; level <= puzzle.MaxLevel; level++ {
			for seed := range *seeds {
				made := mustMake(t, rules, level, seed)
				renamed := made.Rename(seed)
				if made.Level != level || renamed.Level != level || renamed.Answer == made.Answer {
					t.Errorf("level %d gave %v, renamed %v", level, made, renamed)
				}
				for _, p := range []puzzle.Puzzle{made, renamed} {
					if fault := fault(p, codes); fault != "" {
						t.Errorf("%v %s", p, fault)
					}
				}
			}
		}
	}
}

// A failure here means that printed worksheets no longer match their links. Undo
// the change, in this package or in deduce; never edit the fixture once released.
func TestSeedGivesTheSamePuzzlesInEveryRelease(t *testing.T) {
	var got strings.Builder
	for _, rules := range everyRules() {
		for level := puzzle.MinLevel; level <= puzzle.MaxLevel; level++ {
			const seed = 1<<63 + 2026
			series, err := puzzle.Series(rules, level, seed)
			if err != nil {
				t.Fatal(err)
			}
			count := 0
			for p := range series {
				if count == 0 && !reflect.DeepEqual(p, mustMake(t, rules, level, seed)) {
					t.Errorf("the series starts with %v, which Make does not give", p)
				}
				fmt.Fprintf(&got, "%v, level %d: %s = %v\n", rules, level, engine.FormatClues(p.Clues), p.Answer)
				if count++; count == 4 {
					break
				}
			}
		}
	}
	const fixture = "testdata/scheme1.txt"
	if want, err := os.ReadFile(fixture); err != nil || got.String() != string(want) {
		t.Errorf("%s (%v) differs from:\n%s", fixture, err, got.String())
	}
}

func TestCluesFromALinkAreCheckedAndGraded(t *testing.T) {
	for text, want := range map[string]string{
		"158:0B0S,215:1B0S,418:0B1S,857:1B0S":          "472 at level 1",
		"682:0B1S,614:1B0S,206:2B0S,738:0B0S,780:1B0S": "042 at level 2",
		"":                              "several codes fit",
		"158:0B0S,215:1B0S":             "several codes fit",
		"123:0B0S,124:0B2S":             "conflict",
		"158:0B0S,472:3S":               "clue 2 shows the answer",
		strings.Repeat("158:0B0S,", 13): "more than 12 clues",
	} {
		clues, err := engine.Rules{}.ParseClues(text)
		if err != nil {
			t.Fatal(err)
		}
		p, err := puzzle.FromClues(engine.Rules{}, clues)
		got := fmt.Sprint(p.Answer, " at level ", p.Level)
		if errors.Is(err, puzzle.ErrNotPuzzle) {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
	longer := mustMake(t, everyRules()[3], 1, 0)
	if _, err := puzzle.FromClues(engine.Rules{}, longer.Clues); !errors.Is(err, puzzle.ErrNotPuzzle) {
		t.Errorf("clues of other rules: got %v", err)
	}
}

func TestOnlyFiveLevelsExist(t *testing.T) {
	for _, level := range []puzzle.Level{-1, 0, 6} {
		_, made := puzzle.Make(engine.Rules{}, level, 0)
		_, listed := puzzle.Series(engine.Rules{}, level, 0)
		_, parsed := puzzle.ParseLevel(fmt.Sprint(level))
		want := engine.SettingError{Name: "level", Value: fmt.Sprint(level)}
		if !errors.Is(made, want) || !errors.Is(listed, want) || !errors.Is(parsed, want) {
			t.Errorf("level %d: got %v, %v and %v", level, made, listed, parsed)
		}
	}
}
