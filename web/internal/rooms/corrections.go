package rooms

import (
	"maps"
	"slices"
	"sync"
	"time"

	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// maxCorrections bounds the memory. So many rooms in trouble mean that the whole database is.
const maxCorrections = 50_000

// correction is a change to a room's clock that waits for the room's next write.
type correction struct {
	stalled bool            // a move or a tick could not be saved
	seenBy  record.PlayerID // opened the board that the clock waits for, by a GET, which writes no row
	alsoBy  record.PlayerID // both sides of a quick match may arrive within one tick
	seenAt  time.Time
}

func (c correction) apply(r room.Room, now time.Time) room.Room {
	r = r.Seen(c.seenBy, c.seenAt).Seen(c.alsoBy, c.seenAt)
	if c.stalled {
		r = r.Resume(now)
	}
	return r
}

func (c *correction) see(player record.PlayerID, at time.Time) {
	if !player.IsZero() && player != c.seenBy && player != c.alsoBy {
		c.alsoBy, c.seenBy, c.seenAt = c.seenBy, player, at
	}
}

type corrections struct {
	mu     sync.Mutex
	byRoom map[room.Code]correction
}

// add reports whether there was room for it.
func (c *corrections) add(code room.Code, more correction) bool {
	if more == (correction{}) {
		return true
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	pending, known := c.byRoom[code]
	if !known && len(c.byRoom) >= maxCorrections {
		return false
	}
	pending.stalled = pending.stalled || more.stalled
	pending.see(more.seenBy, more.seenAt)
	pending.see(more.alsoBy, more.seenAt)
	c.byRoom[code] = pending
	return true
}

func (c *corrections) take(code room.Code) correction {
	c.mu.Lock()
	defer c.mu.Unlock()
	pending := c.byRoom[code]
	delete(c.byRoom, code)
	return pending
}

// rooms lists those with a correction, in no fixed order.
func (c *corrections) rooms() []room.Code {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Collect(maps.Keys(c.byRoom))
}
