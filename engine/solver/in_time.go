package solver

import (
	"context"
	"errors"
	"slices"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/solver/internal/search"
)

// ample is a number of attempts that is not counted as a limit: after any guess that tells something,
// seven more find every code of up to 4 digits, and a position of 5 that needs more is too big to search.
const ample = 8

func runsOut(attempts int) bool { return attempts > 0 && attempts < ample }

// SolveInTime is [Solve] for a game whose innings can run out. The best guess is the one that hits
// the most candidates in the innings left, and the least total only breaks ties. Total is that guess's.
func SolveInTime(ctx context.Context, rules engine.Rules, clues []engine.Clue, options Options) (Advice, error) {
	p, err := newPosition(rules, clues)
	if err != nil {
		return Advice{}, err
	}
	a := newAnalyst(rules, options)
	attempts := rules.Innings() - len(clues)
	if !runsOut(attempts) || p.solved {
		return a.advise(ctx, p, search.Thorough)
	}
	first, stop := firstHalf(ctx)
	defer stop()
	r := newRace(first, a.search.Hits(), p, attempts)
	least, err := a.advise(ctx, p, search.Thorough)
	if err != nil {
		return Advice{}, err
	}
	return a.breakTie(ctx, r, least)
}

// firstHalf keeps the count of hits, which matters most, from taking all of a deadline.
func firstHalf(ctx context.Context) (context.Context, context.CancelFunc) {
	if deadline, set := ctx.Deadline(); set {
		return context.WithTimeout(ctx, time.Until(deadline)/2)
	}
	return context.WithCancel(ctx)
}

// race is a position with the most hits that its attempts allow, and a guess that gets them.
type race struct {
	position
	counter  *search.Hits
	attempts int
	guess    engine.Code
	hits     int
	proven   bool
}

func newRace(ctx context.Context, counter *search.Hits, p position, attempts int) race {
	r := race{position: p, counter: counter, attempts: attempts}
	r.guess, r.hits, r.proven = counter.Most(ctx, p.candidates, attempts)
	return r
}

// breakTie finds the least total among the guesses with the most hits. It is given the least of all.
func (a analyst) breakTie(ctx context.Context, r race, least Advice) (Advice, error) {
	hits, proven := r.counter.After(ctx, r.candidates, least.Guess, r.attempts, r.hits)
	// A count that was cut short is low, so a near miss is no reason to give up the least total.
	const margin = 50
	if !proven {
		hits, _ = r.counter.After(ctx, r.candidates, least.Guess, r.attempts, 0)
		hits += r.hits / margin
	}
	if hits >= r.hits {
		least.Proven = least.Proven && r.proven && proven
		return least, nil
	}
	total, err := a.guessTotal(ctx, r.position, r.guess)
	best := r.advice(r.guess, total.Total, r.proven && total.Proven)
	for _, guess := range r.counter.Contenders(ctx, r.candidates, r.attempts, r.hits) {
		if err != nil || ctx.Err() != nil {
			break
		}
		beats := func(total int) bool {
			return total < best.Total || total == best.Total && !best.IsCandidate && slices.Contains(r.candidates, guess)
		}
		if !beats(max(r.floor(guess), least.Total)) {
			continue
		}
		if hits, _ := r.counter.After(ctx, r.candidates, guess, r.attempts, r.hits); hits < r.hits {
			continue
		}
		if total, err = a.guessTotal(ctx, r.position, guess); err == nil && beats(total.Total) {
			best = r.advice(guess, total.Total, best.Proven)
		}
		best.Proven = best.Proven && total.Proven
	}
	if errors.Is(ctx.Err(), context.Canceled) {
		return Advice{}, ctx.Err()
	}
	best.Proven = best.Proven && least.Proven && ctx.Err() == nil
	return best, err
}

// floor is the least that a guess's total can be, since no part of n takes fewer than 2n-1 guesses.
func (p position) floor(guess engine.Code) int {
	total := len(p.candidates)
	for _, part := range p.split(guess) {
		if !part.clue.IsHit() {
			total += 2*part.size - 1
		}
	}
	return total
}

// ReviewInTime is [Review] by the measure of [SolveInTime]. Left holds, for each clue, the attempts
// that remained when it was played, its own included, or 0 for no limit. At the last attempt every candidate is best.
func ReviewInTime(ctx context.Context, rules engine.Rules, clues []engine.Clue, left []int) ([]Step, error) {
	if _, err := newPosition(rules, clues); err != nil {
		return nil, err
	}
	a := newAnalyst(rules, Options{Threads: 1, Memory: reviewMemory})
	races := make([]race, min(len(clues), len(left)))
	p := position{candidates: rules.Codes()}
	for i := 0; i < len(races) && !p.solved; i++ {
		if runsOut(left[i]) {
			races[i] = race{position: p, attempts: left[i]}
		}
		p = p.after(clues[i])
	}
	// These come first, and backwards, since the totals of the opening can use up any deadline.
	first, stop := firstHalf(ctx)
	defer stop()
	counter := a.search.Hits()
	bests := make([]inTime, len(races))
	for i, r := range slices.Backward(races) {
		if r.attempts == 0 {
			continue
		}
		var err error
		if bests[i], err = a.weighInTime(first, newRace(first, counter, r.position, r.attempts), clues[i].Guess); err != nil {
			return nil, err
		}
	}
	steps, err := a.review(ctx, clues)
	for i := range min(len(steps), len(bests)) {
		bests[i].amend(&steps[i])
	}
	return steps, err
}

// inTime is what a limit on attempts changes in a step.
type inTime struct {
	attempts             int
	bestHits, playedHits int
	proven               bool   // the hits are
	best                 Advice // zero if the limit changes nothing
	played               GuessTotal
}

func (a analyst) weighInTime(ctx context.Context, r race, played engine.Code) (inTime, error) {
	hits, proven := r.counter.After(ctx, r.candidates, played, r.attempts, 0)
	t := inTime{attempts: r.attempts, bestHits: r.hits, playedHits: hits, proven: r.proven && proven}
	if !t.proven { // nobody is blamed on a count that was cut short
		return inTime{attempts: r.attempts}, nil
	}
	least, err := a.advise(ctx, r.position, search.Hasty)
	if err != nil {
		return t, err
	}
	best, err := a.breakTie(ctx, r, least)
	if err != nil || best.Guess == least.Guess && hits == r.hits && r.attempts > 1 {
		return t, err
	}
	t.best = best
	t.played, err = a.guessTotal(ctx, r.position, played)
	return t, err
}

func (t inTime) amend(s *Step) {
	s.Left, s.BestHits, s.PlayedHits = t.attempts, t.bestHits, t.playedHits
	s.Proven = s.Proven && (t.proven || t.attempts == 0)
	if t.best.Guess.IsZero() {
		return
	}
	s.Best, s.BestTotal, s.BestWorst, s.BestIsCandidate = t.best.Guess, t.best.Total, t.best.Worst, t.best.IsCandidate
	s.PlayedTotal = t.played.Total
	s.Proven = t.attempts == 1 || t.best.Proven && t.played.Proven
	if !s.LostChance() && (t.attempts == 1 || s.PlayedTotal <= s.BestTotal) {
		s.Best, s.BestTotal, s.BestWorst, s.BestIsCandidate = s.Clue.Guess, s.PlayedTotal, s.PlayedWorst, s.RuledOutBy < 0
	}
	s.Cost = s.ChanceLost() // a hit that is lost counts as one attempt at least
	if t.attempts > 1 {
		s.Cost = max(s.Cost, float64(s.PlayedTotal-s.BestTotal)/float64(s.Before))
	}
}
