package course

import (
	"fmt"
	"slices"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
)

func TestEveryTechniqueHasItsLesson(t *testing.T) {
	for technique := deduce.OutRow; technique <= deduce.EitherOr; technique++ {
		if lesson, err := Find(technique.String()); err != nil || !slices.Contains(lesson.teaches, technique) {
			t.Errorf("%s leads to %q: %v", technique, lesson.Name, err)
		}
	}
}

func TestEveryDrillIsJudgedAsTryingEveryCodeWould(t *testing.T) {
	for _, lesson := range All() {
		for drill := range lesson.recipes {
			seen := map[string]bool{}
			for seed := range uint32(3) {
				p := lesson.position(drill, seed*1_000_000)
				name := fmt.Sprint(lesson.Name, " ", drill, " ", engine.FormatClues(p.Clues), " ", p.Known)
				seen[name] = true
				if again := lesson.position(drill, p.Seed); !slices.Equal(again.Choices, p.Choices) {
					t.Errorf("%s: its seed gives another position", name)
				}
				if !slices.ContainsFunc(p.Choices, func(c Choice) bool { return c.Right }) {
					t.Errorf("%s: nothing is right", name)
				}
				for _, choice := range p.Choices {
					if choice.Right != isRight(p, choice) {
						t.Errorf("%s: %s is judged %t", name, choice, choice.Right)
					}
				}
			}
			if len(seen) < 3 {
				t.Errorf("%s %d repeats its positions: %v", lesson.Name, drill, seen)
			}
		}
	}
}

func TestADrillsKeysStandAsOnTheKeypad(t *testing.T) {
	var keys []int
	for _, choice := range All()[0].position(0, 1).Choices {
		keys = append(keys, choice.Fact.Digit)
	}
	if !slices.Equal(keys, []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 0}) {
		t.Errorf("the keys are %v", keys)
	}
}

func TestRowsLookAsTheirLessonDescribesThem(t *testing.T) {
	leftovers, _ := Find("leftovers")
	compare, _ := Find("compare")
	places, _ := Find("places")
	for seed := uint32(0); seed < 5_000_000; seed += 1_000_000 {
		if rows := leftovers.position(0, seed).Clues; !rows[0].Guess.Score(rows[1].Guess).IsOut() {
			t.Errorf("leftovers: %v share a digit", rows)
		}
		if rows := compare.position(0, seed).Clues; rows[0].Guess.Score(rows[1].Guess).Strikes != 2 {
			t.Errorf("compare: %v differ in more than one place", rows)
		}
		if keys := len(places.position(3, seed).Choices); keys > 3*6 {
			t.Errorf("places: %d keys do not fit three lines of a phone", keys)
		}
	}
}

func isRight(p Position, choice Choice) bool {
	possible := slices.DeleteFunc(p.Rules.Codes(), func(code engine.Code) bool {
		return engine.RuledOutBy(p.Clues, code) >= 0 || slices.ContainsFunc(p.Known, func(f deduce.Fact) bool { return !f.Holds(code) })
	})
	if p.Asks != 0 {
		return !slices.ContainsFunc(possible, func(code engine.Code) bool { return !choice.Fact.Holds(code) })
	}
	return !slices.ContainsFunc(p.Choices, func(other Choice) bool {
		return other != choice && worstCase(possible, other.Guess) <= worstCase(possible, choice.Guess)
	})
}

func BenchmarkPosition(b *testing.B) {
	for _, lesson := range All() {
		for drill := range lesson.recipes {
			b.Run(fmt.Sprint(lesson.Name, "/", drill), func(b *testing.B) {
				var seed uint32
				for b.Loop() {
					seed = lesson.position(drill, seed+1).Seed
				}
				b.ReportMetric(float64(seed)/float64(b.N), "draws/op")
			})
		}
	}
}
