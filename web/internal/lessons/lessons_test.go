package lessons

import (
	"fmt"
	"slices"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
)

func TestEveryTechniqueHasItsLesson(t *testing.T) {
	for technique := deduce.OutRow; technique <= deduce.Suppose; technique++ {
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
