package solver_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/solver"
)

// hitCounter counts by the definition: it tries every guess, and stops only once all are hit.
type hitCounter struct {
	guesses []engine.Code
	known   map[string]int
}

func (c hitCounter) most(set []engine.Code, attempts int) int {
	if attempts <= 1 || len(set) == 1 {
		return min(attempts, 1)
	}
	key := fmt.Sprint(attempts, set)
	if _, known := c.known[key]; !known {
		most := 0
		for _, guess := range slices.Concat(set, c.guesses) {
			if most = max(most, c.after(set, guess, attempts)); most == len(set) {
				break
			}
		}
		c.known[key] = most
	}
	return c.known[key]
}

func (c hitCounter) after(set []engine.Code, guess engine.Code, attempts int) (hits int) {
	var parts [36][]engine.Code
	for _, code := range set {
		if score := code.Score(guess); code == guess {
			hits++
		} else {
			parts[score.Strikes*6+score.Balls] = append(parts[score.Strikes*6+score.Balls], code)
		}
	}
	for _, part := range parts {
		if len(part) > 0 {
			hits += c.most(part, attempts-1)
		}
	}
	return hits
}

// latePosition leaves at most so many candidates, and repeats its last clue until so many innings are left.
func latePosition(rules engine.Rules, random *rand.Rand, most, attempts int) (clues []engine.Clue, secret engine.Code) {
	for {
		secret, clues = rules.CodeAt(random.IntN(rules.Count())), nil
		for len(clues) < rules.Innings()-attempts {
			guess := rules.CodeAt(random.IntN(rules.Count()))
			if len(clues) > 0 && len(solver.Candidates(rules, clues)) <= most {
				guess = clues[len(clues)-1].Guess
			}
			clues = append(clues, engine.Clue{Guess: guess, Score: secret.Score(guess)})
		}
		if left := len(solver.Candidates(rules, clues)); left > 2 && left <= most {
			return clues, secret
		}
	}
}

func TestAdviceAndReviewsInTheLastInningsAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 1))
	changed := 0
	for i := range 72 {
		length, attempts, most := 3, 1+i/3%4, 24
		if attempts == 2 {
			most = 90 // more than a block of the board
		}
		if i >= 60 {
			length, attempts, most = 4+i%2, 1+i/6%2, 10
		}
		rules := must(engine.NewRules(length, engine.Digits(i%3), 9))
		clues, secret := latePosition(rules, random, most, attempts)
		set := solver.Candidates(rules, clues)
		counter := hitCounter{rules.Codes(), map[string]int{}}
		wantHits := counter.most(set, attempts)

		advice := must(solver.SolveInTime(t.Context(), rules, clues, solver.Options{Threads: 1}))
		if hits := counter.after(set, advice.Guess, attempts); hits != wantHits || !advice.Proven {
			t.Fatalf("%v with %d left: %+v hits %d, want %d", clues, attempts, advice, hits, wantHits)
		}
		for _, other := range must(solver.Totals(t.Context(), rules, clues, solver.Options{Threads: 1})) {
			if other.Guess == advice.Guess && other.Total != advice.Total ||
				other.Total < advice.Total && counter.after(set, other.Guess, attempts) == wantHits {
				t.Fatalf("%v with %d left: %+v against %+v", clues, attempts, advice, other)
			}
		}
		if advice.Total > solve(t, rules, clues, solver.Options{}).Total {
			changed++
		}
		if length > 3 || i%5 > 0 {
			continue
		}
		guess := rules.CodeAt(random.IntN(rules.Count()))
		left := append(make([]int, len(clues)), attempts)
		step := must(solver.ReviewInTime(t.Context(), rules, append(clues, engine.Clue{Guess: guess, Score: secret.Score(guess)}), left))[len(clues)]
		if step.BestHits != wantHits || step.PlayedHits != counter.after(set, guess, attempts) || counter.after(set, step.Best, attempts) != wantHits {
			t.Fatalf("%v with %d left: %+v, want %d hits", clues, attempts, step, wantHits)
		}
	}
	if changed == 0 {
		t.Error("the limit changed no advice, so nothing was checked")
	}
}

// ninthInning leaves 2908, 2958, 2968 and 2978.
func ninthInning(t *testing.T) (engine.Rules, []engine.Clue) {
	rules := must(engine.NewRules(4, engine.ZeroToNine, 9))
	var clues []engine.Clue
	for _, text := range []string{"2918", "2938", "2948", "2918", "2918", "2918", "2918", "2918"} {
		clues = append(clues, engine.Clue{Guess: must(rules.ParseCode(text)), Score: engine.Score{Strikes: 3}})
	}
	clues[7] = engine.Clue{Guess: must(rules.ParseCode("2934")), Score: engine.Score{Strikes: 2}}
	if got := fmt.Sprint(solver.Candidates(rules, clues)); got != "[2908 2958 2968 2978]" {
		t.Fatal(got)
	}
	return rules, clues
}

func TestTheLastInningGetsACandidateEvenWithNoTimeToThink(t *testing.T) {
	rules, clues := ninthInning(t)
	late, stop := context.WithTimeout(t.Context(), 0)
	defer stop()
	for _, ctx := range []context.Context{t.Context(), late} {
		if advice := must(solver.SolveInTime(ctx, rules, clues, solver.Options{})); !advice.IsCandidate {
			t.Errorf("%v is a sure loss", advice.Guess)
		}
	}
}

func TestAReviewBlamesAProbeInTheLastInningAndNoCandidate(t *testing.T) {
	rules, clues := ninthInning(t)
	secret := must(rules.ParseCode("2978"))
	late, stop := context.WithTimeout(t.Context(), 0)
	defer stop()
	for text, best := range map[string]bool{"0152": false, "2908": true, "2968": true} {
		guess := must(rules.ParseCode(text))
		game := append(slices.Clone(clues), engine.Clue{Guess: guess, Score: secret.Score(guess)})
		steps := must(solver.ReviewInTime(late, rules, game, []int{8: 1}))
		verdict := solver.Judge(steps)
		if last := steps[8]; last.IsBest() != best || !last.BestIsCandidate || best && last.Cost != 0 || (verdict.Kind == solver.LostChance) == best {
			t.Errorf("%s: %+v, %+v", text, last, verdict)
		}
	}
}

// BenchmarkSolveInTime asks before each move of nine-inning games, under the server's deadline,
// for a player who guesses any candidate, one who overlooks clues, and one who mostly repeats the last guess.
func BenchmarkSolveInTime(b *testing.B) {
	for length := engine.MinLength; length <= engine.MaxLength; length++ {
		for player, level := range []solver.Level{solver.LevelNormal, solver.LevelEasy, solver.LevelEasy} {
			b.Run(fmt.Sprint(length, "/", []string{"normal", "easy", "wasteful"}[player]), func(b *testing.B) {
				rules, random := must(engine.NewRules(length, engine.ZeroToNine, 9)), rand.New(rand.NewPCG(9, 2))
				var took []time.Duration
				for b.Loop() {
					secret := rules.CodeAt(random.IntN(rules.Count()))
					var clues []engine.Clue
					for guess := (engine.Code{}); guess != secret && len(clues) < rules.Innings(); {
						began := time.Now()
						ctx, stop := context.WithTimeout(b.Context(), 150*time.Millisecond)
						must(solver.SolveInTime(ctx, rules, clues, solver.Options{Threads: 1, Memory: 8 << 20}))
						stop()
						took = append(took, time.Since(began))
						if player < 2 || len(clues) == 0 || random.IntN(4) == 0 {
							guess = must(level.Guess(b.Context(), rules, clues, random))
						}
						clues = append(clues, engine.Clue{Guess: guess, Score: secret.Score(guess)})
					}
				}
				slices.Sort(took)
				for name, rank := range map[string]int{"median-ms": len(took) / 2, "p99-ms": len(took) * 99 / 100, "slowest-ms": len(took) - 1} {
					b.ReportMetric(took[rank].Seconds()*1000, name)
				}
			})
		}
	}
}
