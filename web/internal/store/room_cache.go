package store

import (
	"bytes"
	"hash/crc32"
	"sync/atomic"

	"numberbaseball/web/model/room"
)

// worthCaching is the stored size from which decoding a room costs about as much as reading it.
const worthCaching = 512

// roomCache spares decoding a large room that has just been written. The row is always read, and
// an entry serves only for the very same bytes, so it cannot go stale. The zero value is ready.
type roomCache [64]atomic.Pointer[Room]

func (c *roomCache) slot(code room.Code) *atomic.Pointer[Room] {
	return &c[crc32.ChecksumIEEE([]byte(code))%uint32(len(c))]
}

func (c *roomCache) keep(saved Room) {
	if len(saved.state) >= worthCaching {
		c.slot(saved.Code()).Store(&Room{Room: saved.WithoutResults(), state: saved.state})
	}
}

// decode works on a nil cache too.
func (c *roomCache) decode(code room.Code, state []byte) (room.Room, error) {
	if c != nil {
		if kept := c.slot(code).Load(); kept != nil && bytes.Equal(kept.state, state) {
			return kept.Room, nil
		}
	}
	return room.FromBytes(state)
}
