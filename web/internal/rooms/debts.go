package rooms

import (
	"maps"
	"slices"
	"sync"
	"time"

	"numberbaseball/web/internal/record"
	"numberbaseball/web/internal/room"
)

// maxDebts bounds the memory. So many rooms in trouble mean that the whole database is.
const maxDebts = 50_000

// debt is what a room's clock is owed, until the room's next write.
type debt struct {
	stalled bool            // a move or a tick could not be saved
	seenBy  record.PlayerID // opened the board that the clock waits for, by a GET, which writes no row
	seenAt  time.Time
}

func (d debt) pay(r room.Room, now time.Time) room.Room {
	r = r.Seen(d.seenBy, d.seenAt)
	if d.stalled {
		r = r.Resume(now)
	}
	return r
}

type debts struct {
	mu     sync.Mutex
	byRoom map[room.Code]debt
}

// add reports whether there was room for it.
func (d *debts) add(code room.Code, more debt) bool {
	if more == (debt{}) {
		return true
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	owed, known := d.byRoom[code]
	if !known && len(d.byRoom) >= maxDebts {
		return false
	}
	owed.stalled = owed.stalled || more.stalled
	if owed.seenBy.IsZero() {
		owed.seenBy = more.seenBy
		owed.seenAt = more.seenAt
	}
	d.byRoom[code] = owed
	return true
}

func (d *debts) take(code room.Code) debt {
	d.mu.Lock()
	defer d.mu.Unlock()
	owed := d.byRoom[code]
	delete(d.byRoom, code)
	return owed
}

// rooms lists those with a debt, in no fixed order.
func (d *debts) rooms() []room.Code {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Collect(maps.Keys(d.byRoom))
}
