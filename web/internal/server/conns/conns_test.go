package conns

import (
	"net"
	"net/http"
	"testing"
	"testing/synctest"
	"time"
)

// fakes are connections named by letters, which note when they are closed.
type fakes struct{ closed string }

type fake struct {
	net.Conn

	name rune
	all  *fakes
}

func (f fake) Close() error {
	f.all.closed += string(f.name)
	return nil
}

func (f *fakes) conn(name rune) net.Conn { return fake{name: name, all: f} }

func TestTheConnectionThatRestedLongestMakesWay(t *testing.T) {
	pool := NewPool(2)
	var all fakes
	for i, step := range []struct {
		conn   rune
		state  http.ConnState
		closed string
	}{
		{'a', http.StateNew, ""}, {'b', http.StateNew, ""}, {'a', http.StateActive, ""}, {'a', http.StateIdle, ""},
		{'c', http.StateNew, "b"}, {'b', http.StateActive, "b"}, {'b', http.StateClosed, "b"},
		{'a', http.StateActive, "b"}, {'c', http.StateActive, "b"},
		{'d', http.StateNew, "bd"}, // all others are busy
		{'a', http.StateHijacked, "bd"}, {'e', http.StateNew, "bd"},
	} {
		pool.Track(all.conn(step.conn), step.state)
		if all.closed != step.closed {
			t.Fatalf("after step %d, %q are closed, want %q", i, all.closed, step.closed)
		}
	}
	pool.CloseResting()
	if all.closed != "bde" {
		t.Errorf("at a stop, %q are closed", all.closed)
	}
}

func TestTheReaderWhoStalledLongestIsCutOff(t *testing.T) {
	const page = 100_000
	replies := NewReplies(3 * (page + replyOverhead))
	var all fakes
	hold := func(name rune, size int) func() { return Hold(replies.Attach(t.Context(), all.conn(name)), size) }
	releaseA := hold('a', page)
	hold('b', page)()
	hold('c', page)
	hold('d', page)
	if all.closed != "" {
		t.Fatalf("within the budget, %q are closed", all.closed)
	}
	hold('e', page)()
	releaseA() // gives nothing back a second time
	hold('f', 2*page)
	if all.closed != "ac" {
		t.Errorf("%q are closed, want a and c", all.closed)
	}
	hold('g', 10*page)()
	if all.closed != "acdf" || replies.long.held != 0 {
		t.Errorf("after a reply larger than the budget, %q are closed and %d bytes held", all.closed, replies.long.held)
	}
}

func TestShortRepliesAreCutOffOnlyOnceTheyHaveStalled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		replies := NewReplies(2 * (bufferedReply + replyOverhead))
		var all fakes
		for _, name := range "abcd" {
			Hold(replies.Attach(t.Context(), all.conn(name)), bufferedReply)
		}
		Hold(replies.Attach(t.Context(), all.conn('e')), 10*longReply)
		if all.closed != "" {
			t.Errorf("in a rush, %q are closed", all.closed)
		}
		time.Sleep(shortGrace)
		Hold(replies.Attach(t.Context(), all.conn('f')), bufferedReply)
		if all.closed != "abc" {
			t.Errorf("after the grace, %q are closed", all.closed)
		}
	})
}
