// Package search finds exact totals by branch and bound, and quick estimates.
// docs/solver.md explains the method.
package search

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"sync"

	"numberbaseball/engine"
)

const (
	defaultMemory = 384 << 20 // the collector may double it, and that stays under 1 GiB
	mostThreads   = 256
	progressEvery = 2048
	yieldEvery    = 16

	// MaxFiveDigitCandidates is the most candidates of 5 digits that are searched.
	MaxFiveDigitCandidates = 400
)

// ErrTooBig refuses a position that a search would not finish.
var ErrTooBig = errors.New("too many candidates to search")

// Settings tune a search. A zero field takes its default.
type Settings struct {
	Threads  int
	Memory   int // bytes for the memo
	Progress func(positions int)
}

// Search answers questions about sets of candidates under one set of rules, one
// question at a time, and remembers what it proves. A set must not be empty.
type Search struct {
	freedom
	rules    engine.Rules
	families []family
	orders   []order
	prices   *priceTable
	memo     memo
	first    *worker
	spare    chan struct{} // a token for each idle thread; nil with only one

	progress struct {
		sync.Mutex
		report    func(positions int)
		positions int
	}
}

// New starts a search. It builds nothing until the first question.
func New(rules engine.Rules, settings Settings) *Search {
	s := &Search{freedom: newFreedom(rules), rules: rules}
	s.memo.room = cmp.Or(settings.Memory, defaultMemory) / shards
	s.progress.report = settings.Progress
	if threads := min(cmp.Or(settings.Threads, runtime.GOMAXPROCS(0)), mostThreads); threads > 1 {
		s.spare = make(chan struct{}, threads)
		for range threads - 1 {
			s.spare <- struct{}{}
		}
	}
	return s
}

// Total returns the exact total of a set, or [ErrTooBig] or ctx's error.
func (s *Search) Total(ctx context.Context, candidates []engine.Code) (int, error) {
	if err := s.admit(ctx, candidates); err != nil {
		return 0, err
	}
	w, set := s.begin(ctx, candidates)
	total, _ := w.solve(set, unbounded, 0)
	return total, ctx.Err()
}

// Best returns a best guess and the set's exact total. The guess is a candidate if any best
// guess is, and does not depend on the threads. With ctx's error it returns the
// best guess so far and that guess's total, or the zero Code.
func (s *Search) Best(ctx context.Context, candidates []engine.Code) (engine.Code, int, error) {
	if err := s.admit(ctx, candidates); err != nil {
		return engine.Code{}, 0, err
	}
	w, set := s.begin(ctx, candidates)
	f := w.frame(0)
	known := w.recall(f, set)
	low, _ := known.read()
	found := w.explore(f, set, max(low, s.prices.part[len(set)].floor()), unbounded)
	if found.least >= unbounded {
		return engine.Code{}, 0, ctx.Err()
	}
	if !w.stopped() {
		known.raise(found.least, true)
	}
	if guess, ok := w.firstBest(f, found.least); ok {
		return guess.unpack(s.rules), found.least, nil
	}
	return found.guess.unpack(s.rules), found.least, ctx.Err()
}

// firstBest picks, in a fixed order with the candidates first, the first guess
// that reaches the proven total. It fails only when the search is stopped.
func (w *worker) firstBest(f *frame, total int) (code, bool) {
	f.symmetry.find(w, f.set, &f.profile)
	w.listGuesses(f, &standing{budget: total + 1, least: unbounded})
	for _, candidate := range []bool{true, false} {
		for _, o := range f.options {
			if f.holds(o.guess()) != candidate {
				continue
			}
			reached := w.weigh(f, o.guess(), total+1) == total
			if stopped := w.stopped(); stopped || reached {
				return o.guess(), !stopped
			}
		}
	}
	panic("search: no guess reaches the proven total")
}

// Twins gives, for the index of each valid guess, the index of a guess no later
// than it that has the same total.
func (s *Search) Twins(candidates []engine.Code) []int {
	f := s.survey(candidates)
	twins := make([]int, s.rules.Count())
	for i := range twins {
		twins[i] = s.rules.Index(f.symmetry.earlier(pack(s.rules.CodeAt(i))).unpack(s.rules))
	}
	return twins
}

func (s *Search) admit(ctx context.Context, candidates []engine.Code) error {
	if s.length == engine.MaxLength && len(candidates) > MaxFiveDigitCandidates {
		return ErrTooBig
	}
	return ctx.Err()
}

// begin builds what the set needs and is not yet there.
func (s *Search) begin(ctx context.Context, candidates []engine.Code) (*worker, []code) {
	if s.first == nil {
		s.families = families(s.rules)
		s.orders = placeOrders(s.length)
		s.first = s.newWorker(ctx)
	}
	if s.prices == nil || len(s.prices.part) <= len(candidates) {
		s.prices = newPriceTable(s.rules, len(candidates))
	}
	s.first.ctx = ctx
	return s.first, packAll(candidates)
}

// survey prepares a set for scoring and finds its symmetry, without searching.
func (s *Search) survey(candidates []engine.Code) *frame {
	w, set := s.begin(context.Background(), candidates)
	f := w.frame(0)
	f.lay(set, s.length)
	f.profile.read(set)
	f.symmetry.find(w, set, &f.profile)
	return f
}

func (s *Search) newWorker(ctx context.Context) *worker {
	return &worker{Search: s, ctx: ctx, marks: newMarks(s.length)}
}

// tick counts one searched position, and now and then yields and reports progress.
func (w *worker) tick() {
	// Without yielding, a search keeps a server's only core for 10 ms at a time.
	if w.ticks++; w.ticks%yieldEvery == 0 {
		runtime.Gosched()
	}
	p := &w.progress
	if p.report == nil {
		return
	}
	p.Lock()
	defer p.Unlock()
	if p.positions++; p.positions%progressEvery == 0 {
		p.report(p.positions)
	}
}
