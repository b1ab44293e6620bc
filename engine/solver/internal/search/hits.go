package search

import (
	"cmp"
	"context"
	"encoding/binary"
	"math/bits"
	"slices"

	"numberbaseball/engine"
)

const (
	answerSlots = (places + 1) * (places + 1)
	// sampled is how many candidates are compared for a first try, which with attempts to spare is the only one.
	sampled = 8
	// hitsMemory is roughly the most bytes of results that one [Hits] keeps.
	hitsMemory = 2 << 20
)

// Hits counts how many of a set's candidates can be hit within some attempts, by branch and bound.
// Once a context is done it tries one guess in each position, so a count can always be reached but may not be the most.
type Hits struct {
	search *Search
	known  map[string]int
	room   int

	ctx context.Context
	cut bool // the context kept a guess from being tried
}

// Hits starts a count that shares nothing with the totals.
func (s *Search) Hits() *Hits { return &Hits{search: s, known: map[string]int{}, room: hitsMemory} }

// Most returns a guess that hits the most candidates in time, and how many.
func (h *Hits) Most(ctx context.Context, candidates []engine.Code, attempts int) (guess engine.Code, hits int, proven bool) {
	best, hits := h.best(h.begin(ctx, candidates), attempts)
	return best.unpack(h.search.rules), hits, !h.cut || hits == len(candidates)
}

// After counts the candidates that are hit in time if a guess comes first.
// A count below wanted is only known to be below it.
func (h *Hits) After(ctx context.Context, candidates []engine.Code, guess engine.Code, attempts, wanted int) (hits int, proven bool) {
	hits = h.after(h.begin(ctx, candidates), pack(guess), attempts, wanted)
	return hits, !h.cut || hits == len(candidates)
}

// Contenders lists the guesses that might hit as many as wanted, the most even first, and one of each that symmetry makes equal.
func (h *Hits) Contenders(ctx context.Context, candidates []engine.Code, attempts, wanted int) []engine.Code {
	tries := h.tries(h.begin(ctx, candidates), attempts, wanted)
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

func (h *Hits) most(set []code, attempts int) int {
	if attempts <= 1 || len(set) <= attempts {
		return min(len(set), attempts)
	}
	key := []byte{byte(attempts)}
	for _, c := range set {
		key = binary.LittleEndian.AppendUint32(key, uint32(c))
	}
	hits, known := h.known[string(key)]
	if known {
		return hits
	}
	const entryBytes = 48
	if _, hits = h.best(set, attempts); (!h.cut || hits == len(set)) && h.room > 0 {
		h.known[string(key)] = hits
		h.room -= entryBytes + len(key)
	}
	return hits
}

func (h *Hits) best(set []code, attempts int) (guess code, hits int) {
	first := h.weigh(set, set[0], attempts)
	for i := 1; i < len(set); i += 1 + len(set)/sampled {
		if t := h.weigh(set, set[i], attempts); t.order(first) < 0 {
			first = t
		}
	}
	guess, hits = first.guess, h.after(set, first.guess, attempts, 0)
	if hits == h.ceiling(len(set), attempts) || h.stopped() {
		return guess, hits
	}
	if attempts == 2 { // each answer is then worth one hit, so a ceiling is exact
		h.eachTry(set, attempts, hits+1, func(t try) int {
			guess, hits = t.guess, t.ceiling
			return hits + 1
		})
		return guess, hits
	}
	tries := h.tries(set, attempts, hits+1)
	slices.SortStableFunc(tries, try.order)
	for _, t := range tries {
		if t.ceiling <= hits || h.stopped() {
			break
		}
		if reached := h.after(set, t.guess, attempts, hits+1); reached > hits {
			guess, hits = t.guess, reached
		}
	}
	return guess, hits
}

// after takes the largest parts first, since they are the likeliest to fall short.
func (h *Hits) after(set []code, guess code, attempts, wanted int) int {
	hits := h.weigh(set, guess, attempts).ceiling
	if attempts <= 2 {
		return hits
	}
	var parts [answerSlots][]code
	for _, c := range set {
		a := h.answer(c, guess)
		parts[a] = append(parts[a], c)
	}
	slices.SortStableFunc(parts[:], func(a, b []code) int { return len(b) - len(a) })
	for _, part := range parts {
		if hits < wanted || len(part) < attempts {
			break
		}
		hits -= h.ceiling(len(part), attempts-1) - h.most(part, attempts-1)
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

func (h *Hits) weigh(set []code, guess code, attempts int) try {
	var sizes [answerSlots]int
	t := try{guess: guess}
	for _, c := range set {
		if c == guess {
			t.ceiling++
		} else {
			sizes[h.answer(c, guess)]++
		}
	}
	each := h.ceiling(len(set), attempts-1)
	for _, size := range sizes {
		t.ceiling += min(size, each)
		t.squares += size * size
	}
	return t
}

// answer numbers a score by its shared digits and its wrong places. Unused places are equal, and so never wrong.
func (*Hits) answer(c, guess code) int {
	differs := uint32(c ^ guess)
	differs |= differs >> 2
	wrong := bits.OnesCount32((differs | differs>>1) & 0x11111)
	return count(uint64(c.digitSet()&guess.digitSet()))*(places+1) + wrong
}

func (h *Hits) tries(set []code, attempts, wanted int) (tries []try) {
	h.eachTry(set, attempts, wanted, func(t try) int {
		tries = append(tries, t)
		return wanted
	})
	return tries
}

// eachTry visits the guesses that tell something and whose ceiling reaches wanted. A visit returns what is wanted from then on.
func (h *Hits) eachTry(set []code, attempts, wanted int, visit func(try) int) {
	var p profile
	var same symmetry
	p.read(set)
	same.find(h.search.first, set, &p)
	h.search.first.tick()
	ceiling, each := h.ceiling(len(set), attempts), h.ceiling(len(set), attempts-1)
	for _, family := range h.search.families {
		if same.skipsFamily(family.digits) || familyCeiling(set, family.digits, each) < wanted {
			continue
		}
		if wanted > ceiling || h.stopped() {
			return
		}
		for _, g := range family.guesses {
			if same.earlier(g) != g {
				continue
			}
			if t := h.weigh(set, g, attempts); t.ceiling >= wanted && t.squares < len(set)*len(set) {
				wanted = visit(t)
			}
		}
	}
}

// familyCeiling bounds the hits of all the guesses made of some digits, if each answer is worth so many at most.
func familyCeiling(set []code, made digitSet, each int) (hits int) {
	var sizes [places + 1]int
	for _, c := range set {
		sizes[count(uint64(c.digitSet()&made))]++
	}
	for shared, size := range sizes {
		hits += min(size, max((shared+1)*each, 1))
	}
	return hits
}
