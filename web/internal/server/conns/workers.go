package conns

import (
	"iter"
	"net/http"
	"sync"
)

// restingWorkers is more than the requests that a busy server has waiting for one commit.
const restingWorkers = 32

// Workers runs a handler on a few stacks that have already grown. A connection's own would grow for each
// request and shrink at each collection, which costs memory in `bench capacity` and time in `bench beside`.
type Workers struct {
	Handler http.Handler

	mu      sync.Mutex
	resting []*worker // the latest used comes last
	closed  bool
}

// A worker is a coroutine, so handing it a request wakes no thread, and its panic reaches the caller.
type worker struct {
	reply   http.ResponseWriter
	request *http.Request
	serve   func() (struct{}, bool)
	stop    func()
}

func (all *Workers) ServeHTTP(reply http.ResponseWriter, request *http.Request) {
	w := all.take()
	w.reply, w.request = reply, request
	w.serve()
	w.reply, w.request = nil, nil
	all.rest(w)
}

func (all *Workers) take() *worker {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.resting == nil && !all.closed { // all at once, so that a server at rest always has as many goroutines
		for range restingWorkers {
			all.resting = append(all.resting, all.newWorker())
		}
	}
	if last := len(all.resting) - 1; last >= 0 {
		w := all.resting[last]
		all.resting = all.resting[:last]
		return w
	}
	return all.newWorker()
}

func (all *Workers) newWorker() *worker {
	w := new(worker)
	w.serve, w.stop = iter.Pull(func(yield func(struct{}) bool) {
		for more := true; more; more = yield(struct{}{}) {
			all.Handler.ServeHTTP(w.reply, w.request)
		}
	})
	return w
}

func (all *Workers) rest(w *worker) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.closed || len(all.resting) == restingWorkers {
		w.stop()
		return
	}
	all.resting = append(all.resting, w)
}

// Close ends the resting workers. The others end with their requests.
func (all *Workers) Close() {
	all.mu.Lock()
	defer all.mu.Unlock()
	for _, w := range all.resting {
		go w.stop() // the caller may be locked to its thread, which a coroutine does not allow
	}
	all.resting, all.closed = nil, true
}
