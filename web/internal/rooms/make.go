package rooms

import (
	"context"
	"errors"
	"hash/maphash"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"numberbaseball/web/internal/server/limit"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/club"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// A client may make makeBurst rooms at once, three for each pupil of a school of 1,000, and then one so often.
const (
	makeBurst = 3000
	makeEvery = 4 * time.Second
	// usualRate is the requests a second that this allowance goes with. An admin who allows more gets more rooms too.
	usualRate = 400
)

const (
	repeatWindow = time.Minute // within which a form sent again makes no second room
	maxOrders    = 2000
)

// ErrTooManyMade refuses a room to a client that has used up its allowance. It comes joined with a [limit.Error].
var ErrTooManyMade = errors.New("too many rooms made from one address")

// Order asks for a room.
type Order struct {
	Settings room.Settings
	Name     string  // the maker's nickname, as typed
	Club     club.ID // optional: whose room it is
	Ticket   string  // of the form, if it has one: sent twice, it makes one room
}

type playersOrder struct {
	Order
	maker record.PlayerID
}

type placedOrder struct {
	at   time.Time
	fill func() (room.Code, error)
}

// orders remembers the latest orders, by their hash.
type orders struct {
	seed   maphash.Seed
	mu     sync.Mutex
	latest *simplelru.LRU[uint64, placedOrder]
}

func newOrders() *orders {
	latest, _ := simplelru.NewLRU[uint64, placedOrder](maxOrders, nil) // fails only for a size below 1
	return &orders{seed: maphash.MakeSeed(), latest: latest}
}

func newMakeLimiter(rateLimit float64) *limit.Limiter[limit.Client] {
	scale := min(max(rateLimit/usualRate, 1), 100_000)
	return limit.New(time.Duration(float64(makeEvery)/scale), int(makeBurst*scale))
}

// Make opens a room, with the caller as its host.
func (s *Rooms) Make(ctx context.Context, caller Caller, order Order) (room.Code, error) {
	if order.Ticket == "" {
		return s.create(ctx, caller, order)
	}
	// A browser hangs up on its first request when it sends the second.
	ctx = context.WithoutCancel(ctx)
	return s.orders.once(playersOrder{order, caller.Player}, s.Now(), func() (room.Code, error) { return s.create(ctx, caller, order) })
}

func (s *Rooms) create(ctx context.Context, caller Caller, order Order) (room.Code, error) {
	client := limit.ParseClient(caller.Address)
	if wait := s.made.Wait(client, s.Now()); wait > 0 && caller.Address != "" {
		return "", errors.Join(ErrTooManyMade, limit.Error{Wait: wait})
	}
	var made store.Room
	var err error
	if order.Club != 0 {
		made, err = s.openForClub(ctx, caller, order)
	} else {
		made, err = s.Store.CreateRoom(ctx, caller.Player, order.Settings, order.Name, s.Now(), s.Random)
	}
	if err == nil {
		s.made.Take(client, s.Now())
	}
	return made.Code(), err
}

// once fills an order, unless it has just been filled or is being filled.
func (o *orders) once(order playersOrder, now time.Time, fill func() (room.Code, error)) (room.Code, error) {
	key := maphash.Comparable(o.seed, order)
	o.mu.Lock()
	placed, known := o.latest.Get(key)
	if !known || now.Sub(placed.at) > repeatWindow {
		placed = placedOrder{at: now, fill: sync.OnceValues(fill)}
		o.latest.Add(key, placed)
	}
	o.mu.Unlock()
	code, err := placed.fill()
	if err != nil {
		o.mu.Lock()
		defer o.mu.Unlock()
		o.latest.Remove(key)
	}
	return code, err
}
