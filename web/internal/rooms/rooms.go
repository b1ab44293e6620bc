// Package rooms changes live rooms: it plays a move in a transaction, announces it
// after the commit, and runs the clocks. None of it needs a request.
package rooms

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log/slog"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"numberbaseball/web/internal/coach"
	"numberbaseball/web/internal/live"
	"numberbaseball/web/internal/server/datadir"
	"numberbaseball/web/internal/server/limit"
	"numberbaseball/web/internal/server/steady"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/critique"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// ErrUnknown refuses a code that no room has had.
var ErrUnknown = errors.New("no such room")

// Config is what the rooms need from the server.
type Config struct {
	Store  *store.Store
	Hub    *live.Hub
	Coach  *coach.Coach
	Now    func() time.Time
	Dir    datadir.Dir // where the clock notes when the server was last up
	Random io.Reader
	Log    *slog.Logger

	PassKey   []byte  // signs invitations
	RateLimit float64 // requests a second for each client, with which the rooms that it can make grow
}

// Rooms is all the rooms of a server. It is safe for concurrent use.
type Rooms struct {
	Config
	Clock *steady.Clock // Now, watched for lost time; timed runs share it

	codes       *limit.Codes
	missed      *lru.Cache[int64, []critique.CommonMiss] // by finished round, whose games never change
	made        *limit.Limiter[limit.Client]             // of new rooms
	orders      *orders
	clocksRun   atomic.Bool // see Resume
	corrections corrections
}

// New returns the rooms. Their clocks need [Rooms.Run].
func New(config Config) *Rooms {
	missed, _ := lru.New[int64, []critique.CommonMiss](roundsRemembered) // fails only for a size below 1
	s := &Rooms{
		Config:      config,
		codes:       limit.NewCodes("rooms", config.PassKey, config.Now),
		missed:      missed,
		made:        newMakeLimiter(config.RateLimit),
		orders:      newOrders(),
		corrections: corrections{byRoom: map[room.Code]correction{}},
	}
	s.Clock = steady.New(config.Now, config.Dir, s.giveBack)
	return s
}

// Caller is who asks for a room.
type Caller struct {
	Player  record.PlayerID // zero for a watcher without a cookie
	Address string          // empty for the server's own work, which is never throttled
	Pass    string          // from an invitation
}

func (c Caller) asker() limit.Asker {
	asker := limit.Asker{Address: c.Address, Pass: c.Pass}
	if !c.Player.IsZero() {
		asker.Browser = string(c.Player[:])
	}
	return asker
}

// Find returns a room, or [ErrUnknown], [store.ErrRoomExpired] or a [limit.Error].
func (s *Rooms) Find(ctx context.Context, caller Caller, code room.Code) (Room, error) {
	found, err := s.Store.Room(ctx, caller.Player, code)
	if err == nil && found.Has(found.Player) {
		return s.moment(found), nil
	}
	if err = s.throttle(caller, code, err); err != nil {
		return Room{}, err
	}
	return s.moment(found), nil
}

// Visit is [Rooms.Find] for a page of the room, which shows that a member is present.
func (s *Rooms) Visit(ctx context.Context, caller Caller, code room.Code) (Room, error) {
	found, err := s.Find(ctx, caller, code)
	if err != nil || !found.IsMember() {
		return found, err
	}
	s.Hub.Touch(code, found.Player())
	if found.stored.Unseen(found.Player()) {
		seen := correction{seenBy: found.Player(), seenAt: found.now}
		s.corrections.add(code, seen)
		found.stored.Room = seen.apply(found.stored.Room, found.now)
	}
	return s.moment(found.stored), nil
}

// Of lists the rooms in which a player sits. Without the database the list is empty.
func (s *Rooms) Of(ctx context.Context, player record.PlayerID) []Room {
	stored, _ := s.Store.Rooms(ctx, player)
	found := make([]Room, len(stored))
	for i, each := range stored {
		found[i] = s.moment(each)
	}
	return found
}

// throttle slows the trying of codes in bulk, given how a stranger's lookup went.
func (s *Rooms) throttle(caller Caller, code room.Code, err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return cmp.Or(s.codes.Miss(caller.asker(), string(code)), ErrUnknown)
	}
	return cmp.Or(s.codes.Check(caller.asker(), string(code)), err)
}

// update is the one way in which a move changes a room: load, play, commit, and only then announce.
// A refusal comes with the room as it stands. Any other error comes with nil.
func (s *Rooms) update(ctx context.Context, caller Caller, code room.Code, change store.Move) (*Room, error) {
	if s.codes.Check(caller.asker(), string(code)) != nil { // only a member gets past this read
		if _, err := s.Find(ctx, caller, code); err != nil {
			return nil, err
		}
	}
	var before, after store.Room
	var refusal error
	err := s.withClock(ctx, code, func(catchUp func(room.Room) room.Room) (err error) {
		after, err = s.Store.UpdateRoom(ctx, caller.Player, code, s.Now(), func(r store.Room) (next room.Room, _ error) {
			before = r
			r.Room = catchUp(r.Room)
			next, refusal = change(r) // a refusal returns the room as it was, and what the clock did still counts
			return next, nil
		})
		return err
	})
	if errors.Is(err, store.ErrNotFound) {
		err = s.throttle(caller, code, err)
	}
	if err != nil {
		return nil, err
	}
	if after.Has(after.Player) {
		s.Hub.Touch(code, after.Player)
	}
	if after.Version != before.Version {
		s.Hub.Changed(code)
	}
	return new(s.moment(after)), refusal
}

// Announce tells the pages of rooms that a call of the store changed them, and passes its error on.
func (s *Rooms) Announce(changed []room.Code, err error) error {
	for _, code := range changed {
		s.Hub.Changed(code)
	}
	return err
}
