package puzzle_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"numberbaseball/engine/deduce"
	"numberbaseball/engine/puzzle"
)

// BenchmarkMake reports each level's p99, and the means of its solutions. Set the puzzles with -benchtime 500x.
func BenchmarkMake(b *testing.B) {
	for _, rules := range everyRules() {
		for level := puzzle.MinLevel; level <= puzzle.MaxLevel; level++ {
			b.Run(fmt.Sprintf("%d/%v/level%d", rules.Length(), rules.Digits(), level), func(b *testing.B) {
				var times []time.Duration
				sums := map[string]int{}
				for b.Loop() {
					start := time.Now()
					p := mustMake(b, rules, level, uint64(len(times)))
					times = append(times, time.Since(start))
					sums["clues"] += len(p.Clues)
					for _, step := range deduce.Explain(rules, p.Clues, deduce.Options{}).Solution() {
						sums["steps"]++
						sums[fmt.Sprint("tier", step.Technique.Tier())]++
						sums["supposed"] += len(step.Steps)
					}
				}
				slices.Sort(times)
				b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
				for name, sum := range sums {
					b.ReportMetric(float64(sum)/float64(b.N), name)
				}
			})
		}
	}
}
