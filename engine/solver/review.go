package solver

import (
	"context"
	"slices"

	"numberbaseball/engine"
	"numberbaseball/engine/solver/internal/search"
)

const (
	reviewMemory = 8 << 20
	// Past this many positions a game's estimates are hasty, so that their time stays bounded.
	thoroughPositions = 12
)

// Step is one guess of a reviewed game.
//
// Over a won game, the attempts equal the first step's BestTotal/Before, plus
// every Cost, less every Luck.
type Step struct {
	Clue            engine.Clue
	Before, After   int         // candidates; After is 1 for a hit
	Best            engine.Code // the played guess when it is among the best
	BestTotal       int
	PlayedTotal     int
	BestWorst       int     // the most candidates that Best could have left
	PlayedWorst     int     // the same for the played guess
	BestIsCandidate bool    // Best could have been the secret
	RuledOutBy      int     // the first earlier clue that the guess does not fit, or -1
	Cost            float64 // expected attempts lost by the choice; never negative
	Luck            float64 // expected attempts saved by the answer; negative when unlucky
	Proven          bool    // false when the totals, and so Cost, are estimates

	// Only [ReviewInTime] sets these, where attempts were running out. The sum above then need not hold.
	Left                 int // attempts, this one included
	BestHits, PlayedHits int // candidates that could still be hit in time; 0 when not proven
}

// IsBest reports whether no guess was better than the played one.
func (s Step) IsBest() bool { return s.PlayedTotal == s.BestTotal && !s.LostChance() }

// LostChance reports whether another guess was likelier to hit in time.
func (s Step) LostChance() bool { return s.PlayedHits < s.BestHits }

// ChanceLost is by how much, from 0 to 1.
func (s Step) ChanceLost() float64 {
	return float64(s.BestHits-s.PlayedHits) / float64(max(s.Before, 1))
}

// Review weighs every guess of a game, won or not, on one core. It returns a
// step for each clue up to the first hit. One deadline covers it all: steps not
// proven by then are estimates. Its errors are those of [Solve].
func Review(ctx context.Context, rules engine.Rules, clues []engine.Clue) ([]Step, error) {
	return ReviewInTime(ctx, rules, clues, nil)
}

func (a analyst) review(ctx context.Context, clues []engine.Clue) ([]Step, error) {
	if hit := slices.IndexFunc(clues, engine.Clue.IsHit); hit >= 0 {
		clues = clues[:hit+1]
	}
	positions := []position{{candidates: a.rules.Codes()}}
	for i, clue := range clues {
		positions = append(positions, positions[i].after(clue))
	}
	last := positions[len(clues)]
	effort := search.Thorough
	if len(last.clues) > thoroughPositions {
		effort = search.Hasty
	}

	// Backwards, so that the time goes first to the small positions, which can be proven.
	next, err := a.advise(ctx, last, effort)
	steps := make([]Step, len(clues))
	for i := len(clues) - 1; i >= 0 && err == nil; i-- {
		steps[i], next, err = a.weigh(ctx, positions[i], clues[i], next, effort)
		steps[i].RuledOutBy = engine.RuledOutBy(clues[:i], clues[i].Guess)
	}
	if err != nil {
		return nil, err
	}
	return steps, nil
}

// weigh reviews one guess, given the advice for the position that it led to.
// It also returns the advice for the position that it was played in.
func (a analyst) weigh(ctx context.Context, p position, clue engine.Clue, next Advice, effort search.Effort) (Step, Advice, error) {
	n := len(p.candidates)
	best := next
	played := GuessTotal{Total: n + next.Total, Proven: next.Proven}
	if next.Candidates < n || clue.IsHit() { // otherwise the guess told nothing, and the position stands
		var err error
		if played, err = a.guessTotal(ctx, p, clue.Guess); err != nil {
			return Step{}, Advice{}, err
		}
		if best, err = a.advise(ctx, p, effort); err != nil {
			return Step{}, Advice{}, err
		}
		best, played = a.reconcile(p, best, played)
	}
	step := Step{
		Clue: clue, Before: n, After: next.Candidates,
		Best: best.Guess, BestTotal: best.Total, PlayedTotal: played.Total,
		BestIsCandidate: best.IsCandidate,
		BestWorst:       best.Worst, PlayedWorst: p.worst(clue.Guess),
		Cost:   float64(played.Total-best.Total) / float64(n),
		Luck:   float64(played.Total)/float64(n) - 1 - next.Mean(),
		Proven: best.Proven && played.Proven,
	}
	if step.IsBest() {
		step.Best = clue.Guess
		step.BestWorst = step.PlayedWorst
		step.BestIsCandidate = slices.Contains(p.candidates, clue.Guess)
	}
	return step, best, nil
}

// reconcile makes two totals comparable when either is an estimate: their
// difference then comes from one measure, how evenly each guess splits.
func (a analyst) reconcile(p position, best Advice, played GuessTotal) (Advice, GuessTotal) {
	if best.Proven && played.Proven {
		return best, played
	}
	gap := max(0, a.typicalAfter(p, played.Guess)-a.typicalAfter(p, best.Guess))
	if played.Proven {
		best.Total = max(played.Total-gap, 2*best.Candidates-1)
	} else {
		played.Total = best.Total + gap
	}
	return best, played
}

func (a analyst) typicalAfter(p position, guess engine.Code) int {
	sum := 0
	for _, part := range p.split(guess) {
		if !part.clue.IsHit() {
			sum += search.Typical(a.rules, part.size)
		}
	}
	return sum
}
