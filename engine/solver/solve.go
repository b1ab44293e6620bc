package solver

import (
	"context"
	"errors"
	"slices"

	"numberbaseball/engine"
	"numberbaseball/engine/solver/internal/book"
	"numberbaseball/engine/solver/internal/search"
)

// Options tune a search. The zero value uses every core and the opening book.
type Options struct {
	Threads int  // 0 for every core
	NoBook  bool // search even the positions that the book holds
	Memory  int  // roughly the most bytes of results to remember; 0 for 384 MiB

	// Progress, when set, is called every few thousand positions, one call at a
	// time, with the number searched so far.
	Progress func(positions int)
}

// Advice is what to do in a position.
type Advice struct {
	Candidates  int         // codes that fit every clue
	Guess       engine.Code // a best guess when Proven, and a good one otherwise
	Total       int         // the position's total; see the package comment
	Proven      bool        // false when Guess and Total are estimates
	Worst       int         // the most candidates that can remain after Guess; 0 when it must hit
	IsCandidate bool        // Guess could be the secret
	Solved      bool        // a clue was a hit: Guess is the secret and Total is 0
}

// Mean is the expected number of guesses still needed.
func (a Advice) Mean() float64 { return float64(a.Total) / float64(a.Candidates) }

// Solve finds a best guess, and prefers a candidate among equals. A proven
// answer is the same on every run and for any number of threads.
//
// When ctx's deadline passes, or a position of 5 digits is too big to search,
// Solve returns an estimate. Its errors are a [ConflictError], an
// [engine.ClueError] for a guess that breaks the rules, and ctx's when cancelled.
func Solve(ctx context.Context, rules engine.Rules, clues []engine.Clue, options Options) (Advice, error) {
	p, err := newPosition(rules, clues)
	if err != nil {
		return Advice{}, err
	}
	return newAnalyst(rules, options).advise(ctx, p, search.Thorough)
}

// Estimate finds a good guess without searching, so its time is short and
// bounded. It is proven only where the book or one look at the candidates is.
func Estimate(rules engine.Rules, clues []engine.Clue) (Advice, error) {
	p, err := newPosition(rules, clues)
	if err != nil {
		return Advice{}, err
	}
	a := newAnalyst(rules, Options{})
	if advice, ok := a.known(p); ok {
		return advice, nil
	}
	return a.estimate(p, search.Thorough), nil
}

// GuessTotal is the total of a position with one guess forced next.
type GuessTotal struct {
	Guess  engine.Code
	Total  int
	Proven bool
}

// Totals gives the total of every valid guess, in ascending order of guesses.
// Its estimates and errors are those of [Solve]. After a hit every total is 0.
func Totals(ctx context.Context, rules engine.Rules, clues []engine.Clue, options Options) ([]GuessTotal, error) {
	p, err := newPosition(rules, clues)
	if err != nil {
		return nil, err
	}
	a := newAnalyst(rules, options)
	totals := make([]GuessTotal, rules.Count())
	for i, twin := range a.search.Twins(p.candidates) {
		if twin < i {
			totals[i] = totals[twin]
			totals[i].Guess = rules.CodeAt(i)
		} else if totals[i], err = a.guessTotal(ctx, p, rules.CodeAt(i)); err != nil {
			return nil, err
		}
	}
	return totals, nil
}

// Perfect returns the total of a game not yet begun; divided by
// [engine.Rules.Count], it is the mean attempts of perfect play. For 5 digits
// it is not proven: it is what following [Estimate] takes over every secret.
func Perfect(rules engine.Rules) (total int, proven bool) {
	entry, _ := book.Find(rules, nil, rules.Count()) // every opening is in the book
	return entry.Total, entry.Proven
}

// analyst answers questions on related positions, which share one search's memory.
type analyst struct {
	rules  engine.Rules
	noBook bool
	search *search.Search
}

func newAnalyst(rules engine.Rules, o Options) analyst {
	settings := search.Settings{Threads: o.Threads, Memory: o.Memory, Progress: o.Progress}
	return analyst{rules: rules.Unlimited(), noBook: o.NoBook, search: search.New(rules, settings)}
}

func (a analyst) advise(ctx context.Context, p position, effort search.Effort) (Advice, error) {
	if errors.Is(ctx.Err(), context.Canceled) {
		return Advice{}, ctx.Err()
	}
	if advice, ok := a.known(p); ok {
		return advice, nil
	}
	guess, total, err := a.search.Best(ctx, p.candidates)
	switch {
	case err == nil:
		return p.advice(guess, total, true), nil
	case errors.Is(err, context.Canceled):
		return Advice{}, err
	case !guess.IsZero(): // the best of the guesses that there was time for
		return p.advice(guess, total, false), nil
	}
	return a.estimate(p, effort), nil
}

// known returns the advice that needs no search: from the book, or for at most two candidates.
func (a analyst) known(p position) (Advice, bool) {
	switch n := len(p.candidates); {
	case p.solved:
		return p.advice(p.candidates[0], 0, true), true
	case n <= 2:
		return p.advice(p.candidates[0], 2*n-1, true), true
	case a.noBook:
		return Advice{}, false
	}
	entry, ok := book.Find(a.rules, p.clues, len(p.candidates))
	if !ok {
		return Advice{}, false
	}
	return p.advice(entry.Guess, entry.Total, entry.Proven), true
}

func (a analyst) estimate(p position, effort search.Effort) Advice {
	guess := a.search.Estimate(p.candidates, effort)
	advice := p.advice(guess, len(p.candidates)+a.typicalAfter(p, guess), false)
	if advice.IsCandidate && advice.Worst == 1 { // it hits now or on the next guess, which no guess can beat
		advice.Total = 2*advice.Candidates - 1
		advice.Proven = true
	}
	return advice
}

// guessTotal adds up the positions that a guess can lead to.
func (a analyst) guessTotal(ctx context.Context, p position, guess engine.Code) (GuessTotal, error) {
	if p.solved {
		return GuessTotal{Guess: guess, Proven: true}, nil
	}
	sum := GuessTotal{Guess: guess, Total: len(p.candidates), Proven: true}
	for _, part := range p.split(guess) {
		total, proven, err := a.partTotal(ctx, p, part)
		if err != nil {
			return GuessTotal{}, err
		}
		sum.Total += total
		sum.Proven = sum.Proven && proven
	}
	return sum, nil
}

func (a analyst) partTotal(ctx context.Context, p position, part part) (total int, proven bool, err error) {
	if errors.Is(ctx.Err(), context.Canceled) {
		return 0, false, ctx.Err()
	}
	next := p.after(part.clue)
	if advice, ok := a.known(next); ok {
		return advice.Total, advice.Proven, nil
	}
	total, err = a.search.Total(ctx, next.candidates)
	if err == nil || errors.Is(err, context.Canceled) {
		return total, true, err
	}
	return search.Typical(a.rules, part.size), false, nil
}

func (p position) advice(guess engine.Code, total int, proven bool) Advice {
	return Advice{
		Candidates:  len(p.candidates),
		Guess:       guess,
		Total:       total,
		Proven:      proven,
		Worst:       p.worst(guess),
		IsCandidate: slices.Contains(p.candidates, guess),
		Solved:      p.solved,
	}
}
