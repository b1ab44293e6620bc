package search

import (
	"slices"
	"sync"
	"sync/atomic"
)

// record is what is proven about one set of candidates.
type record struct {
	set   []code
	state atomic.Int32 // twice the bound, plus one when it is the exact total
}

func (r *record) read() (bound int, exact bool) {
	state := r.state.Load()
	return int(state >> 1), state&1 != 0
}

// raise stores a newly proven bound, unless the record already has a stronger one.
func (r *record) raise(bound int, exact bool) {
	state := int32(bound << 1)
	if exact {
		state++
	}
	for old := r.state.Load(); old < state && !r.state.CompareAndSwap(old, state); {
		old = r.state.Load()
	}
}

const (
	shards         = 16
	recordOverhead = 80 // bytes: the record and its share of the map
)

// memo finds the record of a set. The hash only says where to look: a record
// counts once its whole set has been compared.
type memo struct {
	room   int // bytes for each shard
	shards [shards]struct {
		sync.Mutex
		records map[uint64]*record
		used    int
	}
}

func (m *memo) find(set []code, scratch marks) *record {
	var hash uint64
	for _, c := range set { // a sum, since the order of a set means nothing
		x := uint64(c) * 0x9e3779b97f4a7c15
		hash += (x ^ x>>29) * x
	}
	shard := &m.shards[hash>>32%shards]
	shard.Lock()
	defer shard.Unlock()
	if r := shard.records[hash]; r != nil && scratch.same(set, r.set) {
		return r
	}
	if shard.records == nil || shard.used > m.room {
		// Dropping the records costs only the time to prove them again.
		shard.records = map[uint64]*record{}
		shard.used = 0
	}
	r := &record{set: slices.Clone(set)}
	shard.records[hash] = r
	shard.used += 4*cap(r.set) + recordOverhead
	return r
}
