package search

import (
	"cmp"
	"context"
	"slices"

	"numberbaseball/engine"
)

const (
	// sampled is how many candidates are compared for a first try, which with attempts to spare is the only one.
	sampled = 8
	// hitsMemory is roughly the most bytes of results that a [Hits] keeps for one number of attempts.
	hitsMemory = 1 << 20
)

// Hits counts how many of a set's candidates can be hit within some attempts, by branch and bound.
// Once a context is done it tries one guess in each position, so a count can always be reached but may not be the most.
type Hits struct {
	search *Search
	levels []*level // by attempts

	ctx context.Context
	cut bool // the context kept a guess from being tried
}

// level is the scratch memory and the results for one number of attempts.
type level struct {
	frame
	attempts int
	misses   memo
	// worth has, in place of a part's floor, the most of it that the later attempts can hit, and in place of its typical total, its squared size.
	worth priceTable
}

// Hits starts a count that shares nothing with the totals.
func (s *Search) Hits() *Hits { return &Hits{search: s} }

// Most returns a guess that hits the most candidates in time, and how many.
func (h *Hits) Most(ctx context.Context, candidates []engine.Code, attempts int) (guess engine.Code, hits int, proven bool) {
	best, hits := h.best(h.lay(h.begin(ctx, candidates), attempts), 0)
	return best.unpack(h.search.rules), hits, !h.cut || hits == len(candidates)
}

// After counts the candidates that are hit in time if a guess comes first.
// A count below wanted is only known to be below it.
func (h *Hits) After(ctx context.Context, candidates []engine.Code, guess engine.Code, attempts, wanted int) (hits int, proven bool) {
	hits = h.after(h.lay(h.begin(ctx, candidates), attempts), pack(guess), wanted)
	return hits, !h.cut || hits == len(candidates)
}

// Contenders lists the guesses that might hit as many as wanted, the most even first, and one of each that symmetry makes equal.
func (h *Hits) Contenders(ctx context.Context, candidates []engine.Code, attempts, wanted int) []engine.Code {
	tries := h.tries(h.lay(h.begin(ctx, candidates), attempts), wanted)
	slices.SortStableFunc(tries, func(a, b try) int { return a.squares - b.squares })
	guesses := make([]engine.Code, len(tries))
	for i, t := range tries {
		guesses[i] = t.guess.unpack(h.search.rules)
	}
	return guesses
}

func (h *Hits) begin(ctx context.Context, candidates []engine.Code) []code {
	h.ctx = ctx
	h.cut = false
	_, set := h.search.begin(ctx, candidates)
	return set
}

func (h *Hits) stopped() bool {
	h.cut = h.cut || h.ctx.Err() != nil
	return h.cut
}

// ceiling bounds the hits among some candidates: each guess hits one, and has only so many other answers.
func (h *Hits) ceiling(candidates, attempts int) int {
	misses := (h.search.length+1)*(h.search.length+2)/2 - 2
	most := 0
	for ; attempts > 0 && most < candidates; attempts-- {
		most = 1 + misses*most
	}
	return min(most, candidates)
}

func (h *Hits) level(attempts int) *level {
	for len(h.levels) <= attempts {
		h.levels = append(h.levels, &level{attempts: len(h.levels), misses: memo{room: hitsMemory / shards}})
	}
	return h.levels[attempts]
}

// lay prepares a set for scoring. It stays so until the next one with as many attempts.
func (h *Hits) lay(set []code, attempts int) *level {
	l := h.level(attempts)
	l.lay(set, h.search.length)
	for n := len(l.worth.part); n <= len(set); n++ {
		l.worth.part = append(l.worth.part, price(n*n)<<32|price(h.ceiling(n, attempts-1)))
	}
	return l
}

// most counts the hits in a set. A count below wanted is only known to be no less than the true one.
func (h *Hits) most(set []code, attempts, wanted int) int {
	if attempts <= 1 || len(set) <= attempts {
		return min(len(set), attempts)
	}
	if len(set) <= tiny && splitsPerfectly(set) {
		return len(set)
	}
	l := h.level(attempts)
	known := l.misses.find(h.search.first.standard(&l.frame, set), h.search.first.marks)
	if misses, exact := known.read(); exact || len(set)-misses < wanted {
		return len(set) - misses
	}
	_, hits := h.best(h.lay(set, attempts), wanted)
	if !h.cut || hits == len(set) {
		known.raise(len(set)-hits, hits >= wanted)
	}
	return hits
}

func (h *Hits) best(l *level, wanted int) (guess code, hits int) {
	first := l.weigh(l.set[0])
	for i := 1; i < len(l.set); i += 1 + len(l.set)/sampled {
		if t := l.weigh(l.set[i]); t.order(first) < 0 {
			first = t
		}
	}
	guess, hits = first.guess, h.after(l, first.guess, wanted)
	if hits == h.ceiling(len(l.set), l.attempts) || h.stopped() {
		return guess, hits
	}
	hits = max(hits, wanted-1)
	if l.attempts == 2 { // each answer is then worth one hit, so a ceiling is exact
		h.eachTry(l, hits+1, func(t try) int {
			guess, hits = t.guess, t.ceiling
			return hits + 1
		})
		return guess, hits
	}
	tries := h.tries(l, hits+1)
	slices.SortStableFunc(tries, try.order)
	for _, t := range tries {
		if t.ceiling <= hits || h.stopped() {
			break
		}
		if reached := h.after(l, t.guess, hits+1); reached > hits {
			guess, hits = t.guess, reached
		}
	}
	return guess, hits
}

// after takes the largest parts first, since they are the likeliest to fall short.
func (h *Hits) after(l *level, guess code, wanted int) int {
	hits := l.weigh(guess).ceiling
	if l.attempts <= 2 {
		return hits
	}
	for _, part := range slices.Backward(l.split(guess)) {
		if hits < wanted || len(part.set) < l.attempts {
			break
		}
		hits -= l.worth.part[len(part.set)].floor()
		hits += h.most(part.set, l.attempts-1, wanted-hits)
	}
	return hits
}

// try is a guess, with what one look at its parts tells.
type try struct {
	guess   code
	ceiling int // on its hits
	squares int // the sum of its parts' squared sizes, the hit's left out
}

func (t try) order(other try) int { return cmp.Or(other.ceiling-t.ceiling, t.squares-other.squares) }

func (l *level) weigh(g code) try {
	l.take(g)
	return l.weighTaken(g)
}

// weighTaken is for a guess of the current family.
func (l *level) weighTaken(g code) try {
	worth := l.price(g, &l.worth)
	t := try{g, worth.floor(), worth.typical()}
	if l.groups[l.length] > 0 && l.holds(g) {
		t.ceiling++
	}
	return t
}

// familyCeiling bounds the hits of every guess of the current family.
func (l *level) familyCeiling() (hits int) {
	each := l.worth.part[len(l.set)].floor()
	for shared, size := range l.groups {
		answers, hit := shared+1, 0
		if shared == l.length { // one may be the guess, and none misses just one strike
			answers, hit = shared-1, 1
		}
		hits += min(size, answers*each+hit)
	}
	return hits
}

func (h *Hits) tries(l *level, wanted int) (tries []try) {
	h.eachTry(l, wanted, func(t try) int {
		tries = append(tries, t)
		return wanted
	})
	return tries
}

// eachTry visits the guesses that tell something and whose ceiling reaches wanted. A visit returns what is wanted from then on.
func (h *Hits) eachTry(l *level, wanted int, visit func(try) int) {
	n := len(l.set)
	l.symmetry.reset()
	if l.attempts > 2 || l.length > engine.MinLength {
		l.profile.read(l.set)
		l.symmetry.find(h.search.first, l.set, &l.profile)
	}
	h.search.first.tick()
	ceiling := h.ceiling(n, l.attempts)
	for _, family := range h.search.families {
		if l.symmetry.skipsFamily(family.digits) {
			continue
		}
		if l.take(family.guesses[0]); l.familyCeiling() < wanted {
			continue
		}
		if wanted > ceiling || h.stopped() {
			return
		}
		for _, g := range family.guesses {
			if l.symmetry.earlier(g) != g {
				continue
			}
			if t := l.weighTaken(g); t.ceiling >= wanted && t.squares < n*n {
				wanted = visit(t)
			}
		}
	}
}
