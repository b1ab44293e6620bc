package search

import "sync"

// minSharedSet is the smallest set that is worth sharing with another thread.
const minSharedSet = 100

// queue hands the guesses of one position to several threads.
type queue struct {
	mu       sync.Mutex
	options  []option
	standing *standing
	size     int
}

// next returns a guess that still has a chance, and the total to beat.
func (q *queue) next() (g code, toBeat int, ok bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for len(q.options) > 0 && !q.standing.settled() {
		o := q.options[0]
		q.options = q.options[1:]
		if !q.standing.dismiss(q.size + o.floor()) {
			return o.guess(), q.standing.toBeat(), true
		}
	}
	return 0, 0, false
}

func (q *queue) enter(g code, total int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.standing.enter(g, total)
}

// share weighs the listed guesses on several threads, taking on each one that becomes idle.
func (w *worker) share(f *frame, options []option, s *standing) {
	q := &queue{options: options, standing: s, size: len(f.set)}
	var team sync.WaitGroup
	recruited := false
	for g, toBeat, ok := q.next(); ok; g, toBeat, ok = q.next() {
		if w.stopped() {
			q.enter(g, s.budget)
			break
		}
		select {
		case <-w.spare:
			recruited = true
			team.Go(func() { w.newWorker(w.ctx).assist(f.set, q) })
		default:
		}
		q.enter(g, w.weigh(f, g, toBeat))
	}
	if recruited { // lend this thread to the team while it finishes
		w.spare <- struct{}{}
		team.Wait()
		<-w.spare
	}
}

func (w *worker) assist(set []code, q *queue) {
	defer func() { w.spare <- struct{}{} }()
	f := w.frame(0)
	f.lay(set, w.length)
	for g, toBeat, ok := q.next(); ok; g, toBeat, ok = q.next() {
		if w.stopped() {
			q.enter(g, q.standing.budget)
			return
		}
		q.enter(g, w.weigh(f, g, toBeat))
	}
}
