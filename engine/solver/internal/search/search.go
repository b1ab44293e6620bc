// Package search finds exact totals by branch and bound, and quick estimates.
package search

import (
	"context"
	"errors"
	"math"
	"slices"

	"numberbaseball/engine"
)

// ErrTooBig refuses a position that no search would finish.
var ErrTooBig = errors.New("too many candidates to search")

// Settings tune a search.
type Settings struct {
	Threads, Memory int
	Progress        func(positions int)
}

// Effort bounds the work of an estimate, in scores computed.
type Effort int

// The efforts.
const (
	Thorough Effort = 8 << 20
	Hasty    Effort = 1 << 20
)

// Search answers questions under one set of rules.
type Search struct {
	rules engine.Rules
	memo  map[string]int
}

// New starts a search.
func New(rules engine.Rules, _ Settings) *Search { return &Search{rules, map[string]int{}} }

// Typical is the usual total of a position with n candidates.
func Typical(rules engine.Rules, n int) int {
	slope := [...]float64{3: 0.207, 4: 0.147, 5: 0.123}[rules.Length()]
	return 2*n - 1 + int(slope*float64(n)*math.Pow(math.Log(max(1, float64(n)/2)), 1.5))
}

// Twins gives, for each guess, the first one known to have the same total.
func (s *Search) Twins([]engine.Code) []int {
	twins := make([]int, s.rules.Count())
	for i := range twins {
		twins[i] = i
	}
	return twins
}

// Estimate picks the guess whose parts have the least typical total.
func (s *Search) Estimate(set []engine.Code, effort Effort) (guess engine.Code, total int) {
	total = math.MaxInt
	guesses := append(slices.Clone(set), s.rules.Codes()...)
	for i := 0; i < len(guesses); i += 1 + len(set)*len(guesses)/int(effort) {
		if t := sum(set, guesses[i], func(n int) int { return Typical(s.rules, n) }); t < total {
			guess, total = guesses[i], t
		}
	}
	return guess, total
}

func sum(set []engine.Code, guess engine.Code, price func(int) int) int {
	var sizes [36]int
	for _, code := range set {
		if score := code.Score(guess); code != guess {
			sizes[score.Strikes*6+score.Balls]++
		}
	}
	total := len(set)
	for _, n := range sizes {
		if n > 0 {
			total += price(n)
		}
	}
	return total
}

// Total is the exact total of a position.
func (s *Search) Total(ctx context.Context, set []engine.Code) (int, error) {
	if len(set) <= 2 {
		return 2*len(set) - 1, nil
	}
	key := ""
	for _, code := range set {
		key += code.String()
	}
	if total, ok := s.memo[key]; ok {
		return total, nil
	}
	_, total, err := s.Best(ctx, set)
	if err == nil {
		s.memo[key] = total
	}
	return total, err
}

// Best finds a best guess and the exact total.
func (s *Search) Best(ctx context.Context, set []engine.Code) (best engine.Code, least int, err error) {
	if s.rules.Length() == 5 && len(set) > 50 {
		return best, 0, ErrTooBig
	}
	floor := func(n int) int { return 2*n - 1 + max(0, n-len(s.rules.Scores())) }
	floors := make([]int, len(set)+1)
	for n := range floors {
		floors[n] = floor(n)
	}
	least = math.MaxInt
	for _, guess := range append(slices.Clone(set), s.rules.Codes()...) {
		if err := ctx.Err(); err != nil || least == floors[len(set)] {
			return best, least, err
		}
		total := sum(set, guess, func(n int) int { return floors[n] })
		for _, score := range s.rules.Scores() {
			if total >= least || score.Strikes == guess.Len() {
				break
			}
			part := slices.DeleteFunc(slices.Clone(set), func(c engine.Code) bool { return c.Score(guess) != score })
			if len(part) == len(set) {
				total = math.MaxInt
			} else if len(part) > 0 {
				exact, err := s.Total(ctx, part)
				if err != nil {
					return best, 0, err
				}
				total += exact - floors[len(part)]
			}
		}
		if total < least {
			best, least = guess, total
		}
	}
	return best, least, nil
}
