package store

import (
	"encoding/binary"
	"sync/atomic"
)

// erasedMarks has a bit for each value of a hash's first two bytes, which is set once such a player is erased.
// Every page asks after its player, and nearly all are answered here. That is an eighth of a whole game in `bench guess`.
type erasedMarks struct {
	bits     [1 << 16 / 64]atomic.Uint64
	complete atomic.Bool // it has those of earlier runs
}

func (m *erasedMarks) place(hash []byte) (word *atomic.Uint64, bit uint64) {
	n := binary.BigEndian.Uint16(hash)
	return &m.bits[n/64], 1 << (n % 64)
}

func (m *erasedMarks) add(hash []byte) {
	word, bit := m.place(hash)
	word.Or(bit)
}

func (m *erasedMarks) mayHave(hash []byte) bool {
	if !m.complete.Load() {
		return true
	}
	word, bit := m.place(hash)
	return word.Load()&bit != 0
}

// load leaves the marks incomplete if it fails, so that the table is asked each time.
func (m *erasedMarks) load(c *conn) {
	starts, err := all(c, column[[]byte], `SELECT DISTINCT substr(hash, 1, 2) FROM erased_players WHERE length(hash) >= 2`)
	for _, start := range starts {
		m.add(start)
	}
	m.complete.Store(err == nil)
}
