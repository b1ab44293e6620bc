package solver_test

import (
	"context"
	"errors"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/solver"
)

var rounds = flag.Int("rounds", 1, "multiplies the random positions that the reference solver checks")

func everyRules(t testing.TB) []engine.Rules {
	var all []engine.Rules
	for _, length := range []string{"3", "4", "5"} {
		for _, digits := range []string{"0-9", "1-9", "no-leading-zero"} {
			rules, _ := parse(t, length, digits, "")
			all = append(all, rules)
		}
	}
	return all
}

func parse(t testing.TB, length, digits, text string) (engine.Rules, []engine.Clue) {
	t.Helper()
	rules, err := engine.ParseRules(length, digits, "")
	if err != nil {
		t.Fatal(err)
	}
	clues, err := rules.ParseClues(text)
	if err != nil {
		t.Fatal(err)
	}
	return rules, clues
}

func seeded(rules engine.Rules) *rand.Rand { return rand.New(rand.NewPCG(1, uint64(rules.Byte()))) }

func solve(t *testing.T, rules engine.Rules, clues []engine.Clue, options solver.Options) solver.Advice {
	t.Helper()
	advice, err := solver.Solve(t.Context(), rules, clues, options)
	if err != nil {
		t.Fatalf("%v, %v: %v", rules, clues, err)
	}
	return advice
}

func expired(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), 0)
	t.Cleanup(cancel)
	return ctx
}

func TestKnownTotalsAreDerivedFromNothingAndMatchTheBook(t *testing.T) {
	for _, c := range []struct {
		length, digits, clues string
		candidates, total     int
	}{
		{"3", "1-9", "", 504, 2337},
		{"3", "0-9", "", 720, 3575},
		{"3", "no-leading-zero", "", 648, 3151},
		{"4", "1-9", "", 3024, 14914},
		{"4", "0-9", "", 5040, 26274},
		{"3", "0-9", "134:0B0S", 210, 836},
		{"3", "1-9", "123:1B1S 356:0B1S 327:0B2S 489:1B0S", 2, 3},
		{"4", "0-9", "0123:0B2S 0245:1B2S 6405:2B1S", 1, 1},
		{"4", "0-9", "0123:0B0S 0145:2B0S 2675:2B0S", 42, 117},
		{"4", "0-9", "0123:1B0S 1456:2B0S 5738:2B0S", 88, 267},
	} {
		t.Run(c.length+" of "+c.digits+" "+c.clues, func(t *testing.T) {
			t.Parallel()
			rules, clues := parse(t, c.length, c.digits, c.clues)
			for _, noBook := range []bool{true, false} {
				got := solve(t, rules, clues, solver.Options{NoBook: noBook})
				if got.Candidates != c.candidates || got.Total != c.total || !got.Proven {
					t.Errorf("no book %v: got %+v, want %d candidates and total %d", noBook, got, c.candidates, c.total)
				}
			}
			if total, proven := solver.Perfect(rules); len(clues) == 0 && (total != c.total || !proven) {
				t.Errorf("Perfect = %d, %v", total, proven)
			}
		})
	}
}

func TestAdviceIsTheSameForAnyThreadsAndMemory(t *testing.T) {
	for _, rules := range everyRules(t)[:6] {
		random := seeded(rules)
		for range 2 {
			clues := randomClues(rules, random, 100, 220)
			want := solve(t, rules, clues, solver.Options{Threads: 1, NoBook: true})
			for _, options := range []solver.Options{{Threads: 2}, {Threads: 7}, {Threads: 3, Memory: 256 << 10}} {
				options.NoBook = true
				if got := solve(t, rules, clues, options); got != want {
					t.Errorf("%v, %v, %+v: got %+v, want %+v", rules, clues, options, got, want)
				}
			}
		}
	}
}

func TestBookAnswersHoldUnderAnyRenaming(t *testing.T) {
	for _, rules := range everyRules(t)[:6] {
		random := seeded(rules)
		for found := 0; found < 3; {
			clues := randomClues(rules, random, 101, 260)
			booked, err := solver.Estimate(rules, clues)
			if err != nil {
				t.Fatal(err)
			}
			if !booked.Proven {
				continue
			}
			found++
			searched := solve(t, rules, clues, solver.Options{NoBook: true})
			forced := booked.Candidates
			for _, score := range rules.Scores() {
				next := append(slices.Clip(clues), engine.Clue{Guess: booked.Guess, Score: score})
				if len(solver.Candidates(rules, next)) > 0 {
					forced += solve(t, rules, next, solver.Options{NoBook: true}).Total
				}
			}
			if booked.Total != searched.Total || forced != searched.Total || booked.IsCandidate != searched.IsCandidate {
				t.Errorf("%v, %v: the book has %+v, whose guess takes %d; a search finds %+v", rules, clues, booked, forced, searched)
			}
		}
	}
}

func TestAfterAHitNothingIsLeftToGuess(t *testing.T) {
	rules, clues := parse(t, "3", "0-9", "134:0B0S 280:3S")
	want := solver.Advice{Candidates: 1, Guess: clues[1].Guess, Proven: true, IsCandidate: true, Solved: true}
	if got := solve(t, rules, clues, solver.Options{}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestInningsDoNotChangeTheAdvice(t *testing.T) {
	rules, clues := parse(t, "4", "0-9", "0123:1B0S")
	limited, _ := engine.NewRules(4, engine.ZeroToNine, 9)
	if got, want := solve(t, limited, clues, solver.Options{}), solve(t, rules, clues, solver.Options{}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestDeadlineGivesALabelledEstimate(t *testing.T) {
	rules, _ := parse(t, "4", "no-leading-zero", "")
	best, _ := solver.Perfect(rules)
	for _, limit := range []time.Duration{0, time.Millisecond, 30 * time.Millisecond} {
		ctx, cancel := context.WithTimeout(t.Context(), limit)
		got, err := solver.Solve(ctx, rules, nil, solver.Options{NoBook: true})
		cancel()
		if err != nil || got.Proven || rules.Check(got.Guess) != nil || got.Total < best*97/100 || got.Total > best*103/100 {
			t.Errorf("after %v: got %+v, %v; want an estimate near %d", limit, got, err, best)
		}
	}
}

func TestCancellingStopsARunningSearch(t *testing.T) {
	rules, _ := parse(t, "4", "0-9", "")
	for _, threads := range []int{1, 4} {
		ctx, cancel := context.WithCancel(t.Context())
		_, err := solver.Solve(ctx, rules, nil, solver.Options{Threads: threads, NoBook: true, Progress: func(int) { cancel() }})
		if cancel(); !errors.Is(err, context.Canceled) {
			t.Errorf("%d threads: got %v", threads, err)
		}
	}
}

func TestFiveDigitsAreEstimatedUntilFewAreLeft(t *testing.T) {
	for text, proven := range map[string]bool{"": false, "01234:2B0S": false, "01234:2B0S 15678:2B1S 25907:1B1S 35680:2B0S": true} {
		rules, clues := parse(t, "5", "0-9", text)
		if got := solve(t, rules, clues, solver.Options{}); got.Proven != proven || got.Worst >= got.Candidates {
			t.Errorf("%q: got %+v", text, got)
		}
	}
}

func TestFollowingTheEstimateComesCloseToPerfectPlay(t *testing.T) {
	rules, _ := parse(t, "3", "0-9", "")
	var play func(clues []engine.Clue) int
	play = func(clues []engine.Clue) int {
		advice, err := solver.Solve(expired(t), rules, clues, solver.Options{NoBook: true})
		if err != nil || advice.Solved {
			return 0 // an answer that no secret gives, or the end
		}
		total := advice.Candidates
		for _, score := range rules.Scores() {
			total += play(append(slices.Clip(clues), engine.Clue{Guess: advice.Guess, Score: score}))
		}
		return total
	}
	best, _ := solver.Perfect(rules)
	if got := play(nil); got < best || got > best*102/100 {
		t.Errorf("it takes %d guesses, against %d", got, best)
	}
}

func TestBadCluesAreNamed(t *testing.T) {
	rules, conflicting := parse(t, "3", "0-9", "567:1B0S 123:0B0S 124:0B2S")
	var conflict solver.ConflictError
	_, err := solver.Solve(t.Context(), rules, conflicting, solver.Options{})
	if !errors.As(err, &conflict) || err.Error() != "no secret fits clues 2, 3 together" {
		t.Errorf("got %v", err)
	}
	_, foreign := parse(t, "4", "0-9", "0123:0B0S")
	var bad engine.ClueError
	if _, err = solver.Estimate(rules, foreign); !errors.As(err, &bad) || bad.Number != 1 {
		t.Errorf("got %v", err)
	}
}
