package search

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"numberbaseball/engine"
)

// eachPosition visits the positions of a few seeded games under every rule.
func eachPosition(t *testing.T, visit func(rules engine.Rules, candidates []engine.Code, random *rand.Rand)) {
	for length := engine.MinLength; length <= engine.MaxLength; length++ {
		for digits := range engine.NoLeadingZero + 1 {
			rules, err := engine.NewRules(length, digits, 0)
			if err != nil {
				t.Fatal(err)
			}
			random := rand.New(rand.NewPCG(2, uint64(rules.Byte())))
			for range 3 {
				left := rules.Codes()
				secret := left[random.IntN(len(left))]
				for len(left) > 1 {
					visit(rules, left, random)
					guess := rules.CodeAt(random.IntN(rules.Count()))
					left = slices.DeleteFunc(left, func(c engine.Code) bool { return c.Score(guess) != secret.Score(guess) })
				}
			}
		}
	}
}

func sizes(candidates []engine.Code, guess engine.Code) (sizes [places + 1][places + 1]int) {
	for _, c := range candidates {
		if score := c.Score(guess); c != guess {
			sizes[score.Strikes][score.Balls]++
		}
	}
	return sizes
}

func TestBoardScoresAsTheRulesDo(t *testing.T) {
	eachPosition(t, func(rules engine.Rules, candidates []engine.Code, random *rand.Rand) {
		s := New(rules, Settings{})
		f := s.survey(candidates)
		for _, guess := range []engine.Code{candidates[random.IntN(len(candidates))], rules.CodeAt(random.IntN(rules.Count()))} {
			var want, split price
			for _, row := range sizes(candidates, guess) {
				for _, n := range row {
					want += s.prices.part[n]
				}
			}
			for _, p := range f.split(pack(guess)) {
				split += s.prices.part[len(p.set)]
			}
			if got := f.price(pack(guess), s.prices); got != want || split != want || f.familyPrice(s.prices).floor() > want.floor() {
				t.Fatalf("%v, %d candidates, %v: priced %x, split %x, want %x", rules, len(candidates), guess, got, split, want)
			}
		}
	})
}

func TestSkippedGuessesSplitLikeTheirTwins(t *testing.T) {
	eachPosition(t, func(rules engine.Rules, candidates []engine.Code, random *rand.Rand) {
		f := New(rules, Settings{}).survey(candidates)
		for range 10 {
			guess := rules.CodeAt(random.IntN(rules.Count()))
			twin := f.symmetry.earlier(pack(guess)).unpack(rules)
			if twin.IsZero() || rules.Index(twin) > rules.Index(guess) || sizes(candidates, twin) != sizes(candidates, guess) {
				t.Fatalf("%v, %d candidates: %v stands for %v", rules, len(candidates), twin, guess)
			}
		}
	})
}

func TestMemoTellsApartSetsWithOneHash(t *testing.T) {
	m := memo{room: 1 << 20}
	scratch := newMarks(3)
	set := packAll(engine.Rules{}.Codes()[:20])
	r := m.find(set, scratch)
	r.raise(50, true)
	slices.Reverse(set)
	if m.find(set, scratch) != r {
		t.Fatal("a set was not found in another order")
	}
	r.set[0] = pack(engine.Rules{}.CodeAt(700)) // as if another set had taken the hash
	if bound, exact := m.find(set, scratch).read(); bound != 0 || exact {
		t.Errorf("another set's total was taken: %d", bound)
	}
}

func TestStoppedSearchRemembersNothingFalse(t *testing.T) {
	rules, _ := engine.NewRules(4, engine.OneToNine, 0)
	for _, threads := range []int{1, 3} {
		ctx, cancel := context.WithCancel(t.Context())
		s := New(rules, Settings{Threads: threads, Progress: func(int) { cancel() }})
		if _, err := s.Total(ctx, rules.Codes()); err == nil {
			t.Fatal("the search ended before it was stopped")
		}
		if total, err := s.Total(t.Context(), rules.Codes()); total != 14914 || err != nil {
			t.Errorf("%d threads: resumed to %d, %v", threads, total, err)
		}
	}
}

func BenchmarkOpening(b *testing.B) {
	for _, digits := range []engine.Digits{engine.OneToNine, engine.ZeroToNine} {
		rules, _ := engine.NewRules(4, digits, 0)
		b.Run(digits.String(), func(b *testing.B) {
			for b.Loop() {
				if _, _, err := New(rules, Settings{Threads: 1}).Best(b.Context(), rules.Codes()); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
