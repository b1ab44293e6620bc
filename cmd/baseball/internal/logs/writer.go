// Package logs gathers log lines, so that a busy server does not pay a system call for each.
package logs

import (
	"io"
	"sync"
	"time"
)

const (
	batchSize = 32 << 10
	// maxDelay is short enough that whoever watches the log sees no lag.
	maxDelay = 100 * time.Millisecond
)

// Writer passes lines on, whole and in order, within a tenth of a second.
type Writer struct {
	mu      sync.Mutex
	out     io.Writer
	pending []byte
	timer   *time.Timer
}

// NewWriter returns a Writer to out. Call Flush before the program ends.
func NewWriter(out io.Writer) *Writer {
	w := &Writer{out: out}
	w.timer = time.AfterFunc(maxDelay, w.Flush)
	return w
}

// Write queues one line. It never fails.
func (w *Writer) Write(line []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.pending) == 0 {
		w.timer.Reset(maxDelay)
	}
	w.pending = append(w.pending, line...)
	if len(w.pending) >= batchSize {
		w.flush()
	}
	return len(line), nil
}

// Flush writes out what is queued.
func (w *Writer) Flush() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.flush()
}

func (w *Writer) flush() {
	if len(w.pending) == 0 {
		return
	}
	// A full disk loses these lines only; bufio.Writer would refuse every later one too.
	_, _ = w.out.Write(w.pending)
	w.pending = w.pending[:0]
}
