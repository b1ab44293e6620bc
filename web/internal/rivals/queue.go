// Package rivals finds a player somebody to play, keeps the ladder, and reviews both sides of a duel.
package rivals

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log/slog"
	"slices"
	"time"

	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

const (
	// offerAfter is how long a player waits before being offered something else to do.
	offerAfter = 15 * time.Second
	pairEvery  = 100 * time.Millisecond
	// pairsAtOnce keeps moves from waiting long behind one transaction.
	pairsAtOnce = 32
)

// ErrNotQueued refuses the waiting page to a player who has not asked for a rival.
var ErrNotQueued = errors.New("not in the queue")

// Queue pairs players for a quick match. It is safe for concurrent use.
type Queue struct {
	config QueueConfig
	line   line
	wake   chan struct{}
}

// QueueConfig is what the queue needs from the server.
type QueueConfig struct {
	Store    *store.Store
	Announce func(changed []room.Code, err error) error
	Now      func() time.Time
	Random   io.Reader
	Log      *slog.Logger
}

// NewQueue returns an empty queue. Pairing needs [Queue.Run].
func NewQueue(config QueueConfig) *Queue {
	return &Queue{config: config, line: line{waiters: map[record.PlayerID]waiter{}}, wake: make(chan struct{}, 1)}
}

// Join asks for a rival, under a name that becomes the player's nickname.
// The player is paired only once their page has come, by [Queue.Wait].
func (q *Queue) Join(ctx context.Context, player record.PlayerID, name string) error {
	return q.config.Announce(q.config.Store.JoinQueue(ctx, player, name, q.config.Now()))
}

// Leave stops waiting. It returns the room of a player who has just been paired, and is too late.
func (q *Queue) Leave(ctx context.Context, player record.PlayerID) (room.Code, error) {
	if err := q.config.Store.LeaveQueue(ctx, player, q.config.Now()); err != nil {
		return "", err
	}
	q.line.remove(player)
	return room.Code(q.Glance(ctx, player).Room), nil
}

// Glance is [Queue.Wait] for a page that does not wait. Without the database it knows of no series.
func (q *Queue) Glance(ctx context.Context, player record.PlayerID) record.Wait {
	ticket, _ := q.config.Store.Ticket(ctx, player)
	return record.Wait{Ticket: ticket, Others: q.line.count(cmp.Or(ticket.Player, player), q.config.Now())}
}

// Wait says that the player's page is open, and returns how their wait stands. It writes no row.
func (q *Queue) Wait(ctx context.Context, player record.PlayerID) (record.Wait, error) {
	ticket, err := q.config.Store.Ticket(ctx, player)
	if errors.Is(err, store.ErrNotFound) {
		return record.Wait{}, ErrNotQueued
	} else if err != nil {
		return record.Wait{}, err
	}
	wait := record.Wait{Ticket: ticket}
	if ticket.Room != "" {
		q.line.remove(ticket.Player)
		return wait, nil
	}
	now := q.config.Now()
	wait.Long = now.Sub(ticket.Joined) >= offerAfter
	if wait.Others = q.line.see(ticket, now); wait.Others > 0 {
		select {
		case q.wake <- struct{}{}:
		default:
		}
	}
	wait.Playing, err = q.config.Store.QuickMatchPlayers(ctx)
	return wait, err
}

// Run pairs players until ctx ends. It sleeps while fewer than two wait.
func (q *Queue) Run(ctx context.Context) {
	var again <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case <-q.wake:
		case <-again:
		}
		q.pair(ctx)
		again = nil
		if q.line.count(record.PlayerID{}, q.config.Now()) > 1 {
			again = time.After(pairEvery)
		}
	}
}

// pair takes every pair out of the line, seated or not: whoever still has a ticket is back with their page's next request.
func (q *Queue) pair(ctx context.Context) {
	for pairs := range slices.Chunk(q.line.pairs(q.config.Now()), pairsAtOnce) {
		err := q.config.Store.StartQuickMatches(ctx, pairs, q.config.Now(), q.config.Random)
		if err != nil && ctx.Err() == nil {
			q.config.Log.WarnContext(ctx, "quick matches cannot be started", "error", err)
		}
		for _, pair := range pairs {
			q.line.remove(pair[:]...)
		}
	}
}
