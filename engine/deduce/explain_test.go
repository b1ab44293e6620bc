package deduce_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
)

func everyRules() []engine.Rules {
	var all []engine.Rules
	for length := engine.MinLength; length <= engine.MaxLength; length++ {
		for _, digits := range []engine.Digits{engine.ZeroToNine, engine.OneToNine, engine.NoLeadingZero} {
			rules, _ := engine.NewRules(length, digits, 0)
			all = append(all, rules)
		}
	}
	return all
}

func fitting(codes []engine.Code, clues ...engine.Clue) []engine.Code {
	var left []engine.Code
	for _, code := range codes {
		if engine.RuledOutBy(clues, code) < 0 {
			left = append(left, code)
		}
	}
	return left
}

func holding(codes []engine.Code, facts ...deduce.Fact) []engine.Code {
	var left []engine.Code
	for _, code := range codes {
		if !slices.ContainsFunc(facts, func(fact deduce.Fact) bool { return !fact.Holds(code) }) {
			left = append(left, code)
		}
	}
	return left
}

// oneAnswer draws clues until they leave one code, and then drops the spare ones.
func oneAnswer(random *rand.Rand, codes []engine.Code) ([]engine.Clue, engine.Code) {
	secret := codes[random.IntN(len(codes))]
	var clues []engine.Clue
	for left := codes; len(left) > 1; {
		if guess := codes[random.IntN(len(codes))]; guess != secret {
			clues = append(clues, engine.Clue{Guess: guess, Score: secret.Score(guess)})
			left = fitting(left, clues[len(clues)-1])
		}
	}
	for i := range slices.Backward(clues) {
		fewer := slices.Delete(slices.Clone(clues), i, i+1)
		if !slices.ContainsFunc(codes, func(code engine.Code) bool { return code != secret && engine.RuledOutBy(fewer, code) < 0 }) {
			clues = fewer
		}
	}
	return clues, secret
}

// played is the start of a game whose every guess could have been the secret.
func played(random *rand.Rand, codes []engine.Code) []engine.Clue {
	secret := codes[random.IntN(len(codes))]
	var clues []engine.Clue
	for range 1 + random.IntN(5) {
		guess := codes[random.IntN(len(codes))]
		clues = append(clues, engine.Clue{Guess: guess, Score: secret.Score(guess)})
		codes = fitting(codes, clues[len(clues)-1])
	}
	return clues
}

// checkSteps tries each step on every code that the facts before it allow.
func checkSteps(t *testing.T, codes []engine.Code, clues []engine.Clue, steps []deduce.Step, seen map[deduce.Technique]bool) {
	t.Helper()
	for _, step := range steps {
		seen[step.Technique] = true
		var rows []engine.Clue
		for _, row := range step.Rows {
			rows = append(rows, clues[row])
		}
		left := fitting(codes, rows...)
		fault := ""
		switch {
		case len(holding(codes, step.Given...)) < len(codes):
			fault = "takes what is not known"
		case len(step.Facts) == 0 && len(left) > 0:
			fault = "is no contradiction"
		case len(holding(left, step.Facts...)) < len(left):
			fault = "does not follow"
		case step.Technique.Tier() < 3 && len(rows) > 3:
			fault = "cites too many rows"
		case step.Technique == deduce.Suppose && len(step.Steps[len(step.Steps)-1].Facts) > 0:
			fault = "ends in no contradiction"
		}
		if fault != "" {
			t.Fatalf("%s: %v %v %v %s", engine.FormatClues(clues), step.Technique, step.Rows, step.Facts, fault)
		}
		if step.Technique == deduce.Suppose {
			checkSuppositions(t, codes, clues, step, seen)
		}
		if step.Technique == deduce.EitherOr {
			checkCases(t, codes, clues, step, seen)
		}
		codes = holding(codes, step.Facts...)
	}
}

// checkSuppositions wants the steps to hold for each place that is supposed for their digit.
func checkSuppositions(t *testing.T, codes []engine.Code, clues []engine.Clue, step deduce.Step, seen map[deduce.Technique]bool) {
	t.Helper()
	together := step.Suppositions()[0]
	if together[0] != step.Supposed {
		t.Fatalf("%s: %v is supposed for %v", engine.FormatClues(clues), step.Supposed, step.Facts)
	}
	for _, supposed := range together {
		checkSteps(t, holding(codes, supposed), clues, step.Steps, seen)
	}
}

// checkCases wants every code in exactly one case, and each case to reach the facts by its own steps.
func checkCases(t *testing.T, codes []engine.Code, clues []engine.Clue, step deduce.Step, seen map[deduce.Technique]bool) {
	t.Helper()
	forked := codes
	if slices.Contains(step.Rows, step.Fork) {
		forked = fitting(codes, clues[step.Fork])
	}
	covered := 0
	for _, c := range step.Cases {
		covered += len(holding(forked, c.Supposed))
		left := holding(codes, c.Supposed)
		checkSteps(t, left, clues, c.Steps, seen)
		for _, inner := range c.Steps {
			left = holding(left, inner.Facts...)
		}
		if len(holding(left, step.Facts...)) < len(left) {
			t.Fatalf("%s: the case %v does not reach %v", engine.FormatClues(clues), c.Supposed, step.Facts)
		}
	}
	if covered != len(forked) || len(step.Cases) < 2 || len(step.Cases) > 3 {
		t.Fatalf("%s: %d cases cover %d of %d codes", engine.FormatClues(clues), len(step.Cases), covered, len(forked))
	}
}

func TestEveryStepFollowsFromItsRowsAndEarlierFacts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	seen := map[deduce.Technique]bool{}
	for _, rules := range everyRules() {
		codes := rules.Codes()
		for range 4 + 60000/len(codes) {
			clues, _ := oneAnswer(random, codes)
			explanation := deduce.Explain(rules, clues, deduce.Options{})
			checkSteps(t, codes, clues, explanation.Steps, seen)
			checkSteps(t, codes, clues, explanation.Solution(), seen)
			told := deduce.Tell(rules, clues, deduce.Options{})
			checkSteps(t, codes, clues, told.Solution(), seen)
			if told.Answer != explanation.Answer && !explanation.Answer.IsZero() {
				t.Errorf("%s is told as far as %q", engine.FormatClues(clues), told.Answer)
			}
			clues = played(random, codes)
			checkSteps(t, codes, clues, deduce.Explain(rules, clues, deduce.Options{}).Steps, seen)
			checkSteps(t, codes, clues, deduce.Tell(rules, clues, deduce.Options{}).Steps, seen)
		}
	}
	for technique := deduce.OutRow; technique <= deduce.EitherOr; technique++ {
		if !seen[technique] {
			t.Errorf("no position used %v", technique)
		}
	}
}

func TestOneAnswerPositionsAreSolvedMostlyWithoutSupposing(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var positions, solved, plainly int
	for _, rules := range everyRules() {
		codes := rules.Codes()
		for range 30 {
			clues, secret := oneAnswer(random, codes)
			positions++
			if deduce.Explain(rules, clues, deduce.Options{}).Answer == secret {
				solved++
			}
			if deduce.Explain(rules, clues, deduce.Options{MaxTier: 2}).Answer == secret {
				plainly++
			}
		}
	}
	if solved*100 < positions*99 || plainly*2 <= positions {
		t.Errorf("of %d positions, %d are solved, %d with no supposition", positions, solved, plainly)
	}
}

func TestTechniqueGivesItsFacts(t *testing.T) {
	for _, c := range []struct{ length, clues, want string }{
		{"3", "158:0B0S,215:1B0S", "count-needed [1] [2 in]"},
		{"3", "215:1B0S", "strikes-used-up [0] [2 not at 1 1 not at 2 5 not at 3]"},
		{"3", "215:0B1S", "balls-used-up [0] [2 not at 2 2 not at 3]"},
		{"4", "1234:2B0S,5678:2B0S", "leftovers [0 1] [0 out 9 out]"},
		{"4", "1234:2B0S,5678:1B0S", "leftovers [0 1] [1 of 09]"},
		{"3", "123:1B0S,124:2B0S", "compare-counts [0 1] [4 in 3 out]"},
		{"3", "123:1B1S,124:0B2S", "compare-strikes [0 1] [4 at 3 3 not at 3]"},
	} {
		rules, _ := engine.ParseRules(c.length, "", "")
		clues, _ := rules.ParseClues(c.clues)
		var got []string
		for _, step := range deduce.Explain(rules, clues, deduce.Options{}).Steps {
			got = append(got, fmt.Sprint(step.Technique, step.Rows, step.Facts))
		}
		if !slices.Contains(got, c.want) {
			t.Errorf("%s gives %q, want %q among them", c.clues, got, c.want)
		}
	}
}

func TestOneGoodSuppositionIsPreferredToManyTinyOnes(t *testing.T) {
	clues, _ := engine.Rules{}.ParseClues("543:1B0S,861:1B1S,389:0B1S")
	steps := deduce.Explain(engine.Rules{}, clues, deduce.Options{}).Steps
	suppositions := slices.DeleteFunc(steps, func(step deduce.Step) bool { return step.Technique != deduce.Suppose })
	if len(suppositions) > 3 {
		t.Errorf("it takes %d suppositions", len(suppositions))
	}
}

func TestNextGoesOnFromKnownFactsAsExplainDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	rules, _ := engine.ParseRules("4", "", "")
	codes := rules.Codes()
	for range 30 {
		clues, _ := oneAnswer(random, codes)
		var known []deduce.Fact
		for _, want := range deduce.Explain(rules, clues, deduce.Options{}).Steps {
			got, _ := deduce.Next(rules, clues, deduce.Options{Known: known})
			if !slices.Equal(got.Facts, want.Facts) || slices.Contains(known, got.Facts[0]) {
				t.Fatalf("%v after %v gives %v, want %v", clues, known, got.Facts, want.Facts)
			}
			known = append(known, got.Facts...)
		}
	}
}

func TestConflictingCluesComeToAnEnd(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for _, rules := range everyRules() {
		scores := rules.Scores()
		for range 50 {
			clues := make([]engine.Clue, 2+random.IntN(5))
			for i := range clues {
				clues[i] = engine.Clue{Guess: rules.CodeAt(random.IntN(rules.Count())), Score: scores[random.IntN(len(scores))]}
			}
			if steps := slices.Concat(deduce.Explain(rules, clues, deduce.Options{}).Steps, deduce.Tell(rules, clues, deduce.Options{}).Steps); len(steps) > 100 {
				t.Fatalf("%v takes %d steps", clues, len(steps))
			}
		}
	}
}

func TestFactIsReadAsItIsWritten(t *testing.T) {
	for _, text := range []string{"5 in", "9 out", "5 at 2", "0 not at 5", "1 of 09"} {
		if fact, err := deduce.ParseFact(text); err != nil || fact.String() != text {
			t.Errorf("%q reads as %v, %v", text, fact, err)
		}
	}
	for _, text := range []string{"", "5", "5 at 0", "5 at 6", "12 in", "2 of 09", "1 of 0"} {
		if _, err := deduce.ParseFact(text); err == nil {
			t.Errorf("%q is accepted", text)
		}
	}
}

// BenchmarkSteps runs on 1,000 one-answer positions for each length, and times every step of each.
func BenchmarkSteps(b *testing.B) {
	for _, length := range []string{"3", "4", "5"} {
		b.Run(length, func(b *testing.B) {
			rules, _ := engine.ParseRules(length, "", "")
			codes := rules.Codes()
			random := rand.New(rand.NewPCG(9, 10))
			positions := make([][]engine.Clue, 1000)
			for i := range positions {
				positions[i], _ = oneAnswer(random, codes)
			}
			var next, whole, told []time.Duration
			var solved, plainly float64
			for b.Loop() {
				clues := positions[len(whole)%len(positions)]
				start := time.Now()
				explanation := deduce.Explain(rules, clues, deduce.Options{})
				whole = append(whole, time.Since(start))
				start = time.Now()
				deduce.Tell(rules, clues, deduce.Options{})
				told = append(told, time.Since(start))
				if !explanation.Answer.IsZero() {
					solved++
				}
				if !deduce.Explain(rules, clues, deduce.Options{MaxTier: 2}).Answer.IsZero() {
					plainly++
				}
				var known []deduce.Fact
				for range explanation.Steps {
					start = time.Now()
					step, _ := deduce.Next(rules, clues, deduce.Options{Known: known})
					next = append(next, time.Since(start))
					known = append(known, step.Facts...)
				}
			}
			b.ReportMetric(p99(next), "next-p99-ms")
			b.ReportMetric(p99(whole), "whole-p99-ms")
			b.ReportMetric(p99(told), "told-p99-ms")
			b.ReportMetric(100*solved/float64(b.N), "%solved")
			b.ReportMetric(100*plainly/float64(b.N), "%unsupposed")
		})
	}
}

func p99(times []time.Duration) float64 {
	slices.Sort(times)
	return times[len(times)*99/100].Seconds() * 1000
}
