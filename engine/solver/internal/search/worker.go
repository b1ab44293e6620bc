package search

import (
	"context"
	"slices"
)

const (
	unbounded = 1 << 28 // a budget that no total reaches

	// Below this size, solving a set is faster than finding its record or its symmetry.
	leastProfiled = 5
	// Up to this size the candidates are tried first, and usually leave no other guess a chance.
	mostCandidatesFirst = 32
)

// worker is one thread of a search.
type worker struct {
	*Search
	ctx    context.Context // of the current question
	marks  marks
	key    []code
	ticks  int
	frames []*frame // by depth, so that the search allocates next to nothing
}

// frame is a worker's scratch memory for one position.
type frame struct {
	board
	depth    int
	profile  profile
	symmetry symmetry
	options  []option
}

func (w *worker) frame(depth int) *frame {
	for len(w.frames) <= depth {
		w.frames = append(w.frames, &frame{depth: len(w.frames)})
	}
	return w.frames[depth]
}

// stopped stays true once the search is cancelled. Later results are invalid, and none is recorded.
func (w *worker) stopped() bool { return w.ctx.Err() != nil }

// solve returns the total of a set when that is below the budget. Otherwise it
// returns a floor no less than the budget, or the total if that is known anyway.
func (w *worker) solve(set []code, budget, depth int) (bound int, exact bool) {
	n := len(set)
	low := w.prices.part[n].floor()
	if n <= tiny {
		if n <= 2 || splitsPerfectly(set) {
			return 2*n - 1, true
		}
		low = 2 * n
	}
	f := w.frame(depth)
	var known *record
	if n >= leastProfiled {
		known = w.recall(f, set)
		if bound, exact = known.read(); exact {
			return bound, true
		}
		low = max(low, bound)
	}
	if low >= budget {
		return low, false
	}
	result := w.explore(f, set, low, budget)
	bound = result.least
	exact = result.least < budget
	if known != nil && !w.stopped() {
		known.raise(bound, exact)
	}
	return bound, exact
}

// recall finds the record that a set shares with its renamings. It leaves the set's profile in f.
func (w *worker) recall(f *frame, set []code) *record {
	return w.memo.find(w.standard(f, set), w.marks)
}

// standard renames a set as its renamings would be. The result is valid until the next call.
func (w *worker) standard(f *frame, set []code) []code {
	f.profile.read(set)
	standard := f.profile.standard(w.freedom)
	w.key = w.key[:0]
	for _, c := range set {
		w.key = append(w.key, standard.apply(c))
	}
	return w.key
}

// explore tries every guess against the budget, and stops early if one reaches
// low, a proven floor. f must hold the set's profile if it is big enough to need one.
func (w *worker) explore(f *frame, set []code, low, budget int) standing {
	n := len(set)
	s := standing{low: low, budget: budget, least: unbounded}
	f.lay(set, w.length)
	if n <= mostCandidatesFirst {
		w.listCandidates(f, &s)
		w.try(f, &s)
		// A guess that is no candidate cannot hit: at best, one candidate per answer takes two guesses and the rest three.
		others := 3*n - min(n, w.prices.answers)
		if s.settled() || s.dismiss(others) {
			return s
		}
	}
	f.symmetry.reset()
	if n >= leastProfiled {
		f.symmetry.find(w, set, &f.profile)
	}
	w.tick()
	w.listGuesses(f, &s)
	w.try(f, &s)
	return s
}

// standing is how the guesses of one position have done so far.
type standing struct {
	low    int  // no guess can do better
	budget int  // only a total below this is of interest
	least  int  // the least total or floor of any guess dealt with; exact once below the budget
	guess  code // the one that has it, once it is below the budget
}

func (s *standing) toBeat() int   { return min(s.budget, s.least) }
func (s *standing) settled() bool { return s.least <= s.low }

// dismiss reports whether guesses with this floor cannot beat the best so far, and if so records the floor.
func (s *standing) dismiss(floor int) bool {
	if floor < s.toBeat() {
		return false
	}
	s.least = min(s.least, floor)
	return true
}

// enter records a guess that has been weighed against toBeat.
func (s *standing) enter(g code, total int) {
	if total < s.least {
		s.least = total
		s.guess = g
	}
}

// option packs a guess under its floor and its typical total, so that a plain
// sort puts the most promising first.
type option uint64

func newOption(g code, p price) option {
	return option(p.typical())<<(2*codeBits) | option(p.floor())<<codeBits | option(g.reversed())
}

func (o option) guess() code { return (code(o) & blank).reversed() }
func (o option) floor() int  { return int(code(o>>codeBits) & blank) }

func (w *worker) listCandidates(f *frame, s *standing) {
	f.options = f.options[:0]
	for _, g := range f.set {
		f.take(g)
		if p := f.price(g, w.prices); !s.dismiss(len(f.set) + p.floor()) {
			f.options = append(f.options, newOption(g, p))
		}
	}
	slices.Sort(f.options)
}

// listGuesses lists the guesses whose floor could beat the best so far, one from each group of equal ones.
func (w *worker) listGuesses(f *frame, s *standing) {
	n := len(f.set)
	f.options = f.options[:0]
	for _, family := range w.families {
		if f.symmetry.skipsFamily(family.digits) {
			continue
		}
		if f.take(family.guesses[0]); s.dismiss(n + f.familyPrice(w.prices).floor()) {
			continue
		}
		for _, g := range family.guesses {
			// Of the two tests, the cheaper goes first.
			if len(f.blocks) > 2 && f.symmetry.earlier(g) != g {
				continue
			}
			if p := f.price(g, w.prices); !s.dismiss(n+p.floor()) && f.symmetry.earlier(g) == g {
				f.options = append(f.options, newOption(g, p))
			}
		}
	}
	slices.Sort(f.options)
}

// try weighs the listed guesses in turn.
func (w *worker) try(f *frame, s *standing) {
	for i, o := range f.options {
		switch {
		case s.settled():
			return
		case s.dismiss(len(f.set) + o.floor()):
		case w.stopped():
			s.dismiss(s.budget)
			return
		case i > 0 && w.spare != nil && len(f.set) >= minSharedSet:
			w.share(f, f.options[i:], s) // only after the first guess has given a total to beat
			return
		default:
			s.enter(o.guess(), w.weigh(f, o.guess(), s.toBeat()))
		}
	}
}

// part is the candidates that give one answer to a guess.
type part struct {
	set   []code
	bound int // proven so far
	slack int // how far above its floor the total usually lies
}

// weigh returns the total of a guess when that is below the budget, and
// otherwise a floor no less than the budget.
//
// Raising every part's floor a little is far cheaper than raising one a lot, so
// each is asked only for its share of what is missing. A part that cannot give
// its share comes back exact, and the others are asked for more.
func (w *worker) weigh(f *frame, g code, budget int) int {
	total := len(f.set)
	slack := 0
	parts := f.split(g)
	if len(parts[0].set) == len(f.set) {
		return unbounded // it tells nothing
	}
	for i := range parts {
		p := &parts[i]
		price := w.prices.part[len(p.set)]
		p.bound = price.floor()
		p.slack = max(1, price.typical()-typicalScale*price.floor())
		total += p.bound
		slack += p.slack
	}
	for len(parts) > 0 {
		open := parts[:0]
		rest := slack
		for _, p := range parts {
			if total >= budget {
				return total
			}
			share := int((int64(budget-total)*int64(p.slack)-1)/int64(rest)) + 1
			bound, exact := w.solve(p.set, p.bound+share, f.depth+1)
			total += bound - p.bound
			rest -= p.slack
			if p.bound = bound; exact {
				slack -= p.slack
			} else {
				open = append(open, p)
			}
		}
		parts = open
	}
	return total
}
