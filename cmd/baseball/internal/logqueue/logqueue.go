// Package logqueue stands between a server and its log, so that a log which nobody reads holds up no request.
package logqueue

import (
	"io"
	"sync"
	"time"
)

const (
	// capacity is some 8,000 lines. Past it, new ones are dropped.
	capacity = 1 << 20
	// gather is how long lines collect, so that a busy moment takes one write.
	gather = 200 * time.Millisecond
	// closeWait is short because a whole stop may take only five seconds.
	closeWait = time.Second
)

// Queue is a writer that never waits and never fails. Each write must be whole lines.
type Queue struct {
	wake    chan struct{}
	closing chan struct{}
	done    chan struct{}

	mu      sync.Mutex
	lines   []byte
	dropped int
}

// New returns a queue that writes nothing until [Queue.Drain] runs.
func New() *Queue {
	return &Queue{wake: make(chan struct{}, 1), closing: make(chan struct{}), done: make(chan struct{})}
}

func (q *Queue) Write(line []byte) (int, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.lines)+len(line) > capacity {
		q.dropped++
	} else {
		q.lines = append(q.lines, line...)
	}
	select {
	case q.wake <- struct{}{}:
	default:
	}
	return len(line), nil
}

// Drain passes lines on to output until Close. After a gap it calls report with the number dropped.
func (q *Queue) Drain(output io.Writer, report func(dropped int)) {
	defer close(q.done)
	for open := true; open; {
		select {
		case <-q.wake:
			time.Sleep(gather)
		case <-q.closing:
			open = false
		}
		lines, dropped := q.take()
		if len(lines) > 0 {
			_, _ = output.Write(lines) // a broken log has nowhere to be reported
		}
		if dropped > 0 {
			report(dropped)
		}
	}
}

func (q *Queue) take() (lines []byte, dropped int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	lines, dropped = q.lines, q.dropped
	q.lines, q.dropped = make([]byte, 0, len(lines)), 0
	return lines, dropped
}

// Close waits a moment for the last lines to be written.
func (q *Queue) Close() {
	close(q.closing)
	select {
	case <-q.done:
	case <-time.After(closeWait):
	}
}
