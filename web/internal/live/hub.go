package live

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"hash/maphash"
	"slices"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"numberbaseball/web/internal/server/limit"
	"numberbaseball/web/internal/server/steady"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// The limits on open streams.
const (
	MaxStreams       = 20000
	MaxTopicStreams  = 1000
	MaxPlayerStreams = 16 // one more ends the oldest, which a dead network has likely left behind
)

// Heartbeat is the longest that a stream stays silent. Proxies commonly hang up after 60 s.
const Heartbeat = 20 * time.Second

const (
	// PingEvery is how often a page's script is pinged. It treats two missed pings as a dead line.
	PingEvery = 5 * time.Second
	// Lease is how long a member's page keeps one stream. Writes to a dead line succeed for
	// many minutes, so only connecting again shows that somebody is still there.
	Lease = 2 * time.Minute
)

const (
	workers    = 4
	sweepEvery = time.Second // how often heartbeats and refreshes are looked for
	retryDelay = time.Second
)

// Refusals of a stream.
var (
	ErrServerFull = errors.New("too many streams on this server")
	ErrTopicFull  = errors.New("too many streams on this topic")
	ErrClosed     = errors.New("the server is shutting down")
)

// Topic is the room that a stream follows.
type Topic = room.Code

// Viewer is all that a stream's content depends on. Equal viewers share one rendering.
type Viewer struct {
	Player   record.PlayerID // zero for a watcher without a cookie
	Member   bool            // exempt from MaxTopicStreams, so that watchers cannot crowd members out
	Invitee  room.Invitee    // as the room's club knew a watcher when the stream began
	Language string
	Origin   string // of the links that it shows
	Layout   string // tells apart pages of one topic, such as a room's projector
	Page     bool   // has the site's script, which wants pings and connects again by itself
	Parts    bool   // takes the snapshot's Parts, if it has any
}

// Snapshot is a topic's state, loaded once, for all its viewers.
type Snapshot struct {
	// Render writes the whole state for one viewer. It may be nil if Gone is set.
	Render func(*bytes.Buffer, Viewer) error
	// Parts, if set, renders the state in pieces for the viewers that ask for them.
	Parts *Parts
	// Gone ends the topic's streams, with a last event named [GoneEvent].
	Gone bool
	// Refresh, if set, is when to load the topic again, even without a call to [Hub.Changed].
	Refresh time.Time
}

// Config is what a hub needs from the server.
type Config struct {
	// Load reads a topic's state. After an error it is tried again in a second.
	Load func(context.Context, Topic) (Snapshot, error)
	// Report is told of errors and panics in Load and Render.
	Report func(Topic, error)
	// Now is the clock for presence and Refresh. Nil means time.Now.
	Now func() time.Time
	// MaxStreams replaces the default limit for the server, unless it is 0.
	MaxStreams int
	// MaxClientStreams keeps one address from holding them all, unless it is 0.
	MaxClientStreams int
}

// Hub carries changes of topics to their streams. It is safe for concurrent use.
type Hub struct {
	config  Config
	started time.Time
	seed    maphash.Seed
	cancel  context.CancelFunc
	running sync.WaitGroup

	mu       sync.Mutex
	queued   *sync.Cond // signals a longer queue, or closed
	queue    []*audience
	topics   map[Topic]*audience
	players  map[record.PlayerID][]*stream // oldest first
	clients  map[limit.Client]int          // how many streams each has
	lastSeen *simplelru.LRU[presenceKey, time.Time]
	streams  int
	closed   bool
}

// audience is the streams of one topic.
type audience struct {
	topic   Topic
	streams []*stream
	changed bool      // since a worker last began to load the topic
	joined  bool      // a stream has opened since then
	busy    bool      // in the queue or with a worker; only one has it, so events keep their order
	refresh time.Time // zero for never
}

// refreshBy keeps the earlier of two times to load the topic again.
func (a *audience) refreshBy(at time.Time) {
	if a.refresh.IsZero() || !at.IsZero() && at.Before(a.refresh) {
		a.refresh = at
	}
}

// NewHub starts a hub, which runs until [Hub.Close].
func NewHub(config Config) *Hub {
	if config.Now == nil {
		config.Now = time.Now
	}
	config.MaxStreams = cmp.Or(config.MaxStreams, MaxStreams)
	config.MaxClientStreams = cmp.Or(config.MaxClientStreams, config.MaxStreams)
	ctx, cancel := context.WithCancel(context.Background())
	h := &Hub{
		config:  config,
		started: config.Now(),
		seed:    maphash.MakeSeed(),
		cancel:  cancel,
		topics:  map[Topic]*audience{},
		players: map[record.PlayerID][]*stream{},
		clients: map[limit.Client]int{},
	}
	h.queued = sync.NewCond(&h.mu)
	h.lastSeen, _ = simplelru.NewLRU[presenceKey, time.Time](maxLastSeen, nil) // fails only for a size below 1
	for range workers {
		h.running.Go(func() { h.work(ctx) })
	}
	h.running.Go(func() { steady.Every(ctx, sweepEvery, h.sweep) })
	return h
}

// Changed says that a topic has changed. Call it after the commit; it never waits for a stream.
func (h *Hub) Changed(topic Topic) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if a := h.topics[topic]; a != nil {
		a.changed = true
		h.enqueue(a)
	}
}

// Streams counts the open streams.
func (h *Hub) Streams() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.streams
}

// Close ends every stream, refuses new ones, and waits for the workers.
// Call it before http.Server.Shutdown, which would wait for HTTP/2 streams for ever and leave the others open.
func (h *Hub) Close() {
	h.mu.Lock()
	h.closed = true
	for _, a := range h.topics {
		for _, s := range a.streams {
			s.end()
		}
	}
	h.mu.Unlock()
	h.cancel()
	h.queued.Broadcast()
	h.running.Wait()
}

func (h *Hub) subscribe(topic Topic, viewer Viewer, client limit.Client) (*stream, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	a := h.topics[topic]
	own := h.players[viewer.Player]
	replaces := len(own) == MaxPlayerStreams
	switch {
	case h.closed:
		return nil, ErrClosed
	case (h.streams >= h.config.MaxStreams || h.clients[client] >= h.config.MaxClientStreams) && !replaces:
		return nil, ErrServerFull
	case a == nil:
		a = &audience{topic: topic}
		h.topics[topic] = a
	case len(a.streams) >= MaxTopicStreams && !viewer.Member:
		return nil, ErrTopicFull
	}
	if viewer.Member {
		h.noticeReturn(topic, viewer.Player)
	}
	s := &stream{audience: a, viewer: viewer, client: client, opened: h.config.Now(), wake: make(chan struct{}, 1)}
	if !viewer.Player.IsZero() {
		if replaces {
			own[0].end()
			own = without(own, own[0])
		}
		h.players[viewer.Player] = append(own, s)
	}
	h.streams++
	h.clients[client]++
	a.streams = append(a.streams, s)
	a.joined = true
	h.enqueue(a)
	return s, nil
}

func (h *Hub) unsubscribe(s *stream) {
	h.mu.Lock()
	defer h.mu.Unlock()
	a := s.audience
	player := s.viewer.Player
	h.streams--
	if h.clients[s.client]--; h.clients[s.client] == 0 {
		delete(h.clients, s.client)
	}
	a.streams = without(a.streams, s)
	if len(a.streams) == 0 {
		delete(h.topics, a.topic)
	}
	h.players[player] = without(h.players[player], s)
	if len(h.players[player]) == 0 {
		delete(h.players, player)
	}
	h.touch(a.topic, player)
	if s.viewer.Member {
		a.refreshBy(h.config.Now().Add(AwayAfter))
	}
}

func without(streams []*stream, s *stream) []*stream {
	return slices.DeleteFunc(streams, func(other *stream) bool { return other == s })
}

// sweep is the one timer that all streams share.
func (h *Hub) sweep(context.Context) {
	now := h.config.Now()
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, a := range h.topics {
		if !a.refresh.IsZero() && !now.Before(a.refresh) {
			a.refresh = time.Time{}
			a.changed = true
			h.enqueue(a)
		}
		for _, s := range a.streams {
			s.silence += sweepEvery
			s.age += sweepEvery
			switch page := s.viewer.Page; {
			case page && s.viewer.Member && s.age >= Lease:
				s.end()
			case s.silence >= Heartbeat, page && s.silence >= PingEvery:
				s.signal()
			}
		}
	}
}
