package live

import (
	"time"

	"numberbaseball/web/model/record"
)

// maxLastSeen bounds the memory of who was last seen when; the oldest is forgotten first.
const maxLastSeen = 20000

// AwayAfter is how long a member has no stream and makes no request before others are told: longer than
// a reload or a reconnection. The hub loads the topic again at that time, and when the member is back.
const AwayAfter = 20 * time.Second

type presenceKey struct {
	topic  Topic
	player record.PlayerID
}

// Presence says whether a player has a stream open on a topic.
type Presence struct {
	Here bool
	// Since is when the oldest open stream began, or else when the player was
	// last seen. For one not seen at all it is when the hub started, so that a
	// restart makes nobody look long gone.
	Since time.Time
}

// Presence reports on one player and one topic. Load and Render may call it.
func (h *Hub) Presence(topic Topic, player record.PlayerID) Presence {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.presence(topic, player)
}

func (h *Hub) presence(topic Topic, player record.PlayerID) Presence {
	for _, s := range h.players[player] {
		if s.audience.topic == topic {
			return Presence{Here: true, Since: s.opened}
		}
	}
	if seen, ok := h.lastSeen.Peek(presenceKey{topic, player}); ok {
		return Presence{Since: seen}
	}
	return Presence{Since: h.started}
}

// Touch marks a player as seen now. A browser without scripts opens no stream, so call it on page views and moves.
func (h *Hub) Touch(topic Topic, player record.PlayerID) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.noticeReturn(topic, player)
	h.touch(topic, player)
}

// ForgetAbsences makes nobody look long gone, as after a restart. Call it when time was lost.
func (h *Hub) ForgetAbsences() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.lastSeen.Purge()
	h.started = h.config.Now()
}

// noticeReturn updates the pages that may be showing a player as away.
func (h *Hub) noticeReturn(topic Topic, player record.PlayerID) {
	a := h.topics[topic]
	if a == nil {
		return
	}
	if was := h.presence(topic, player); !was.Here && h.config.Now().Sub(was.Since) >= AwayAfter {
		a.changed = true
		h.enqueue(a)
	}
}

func (h *Hub) touch(topic Topic, player record.PlayerID) {
	if !player.IsZero() {
		h.lastSeen.Add(presenceKey{topic, player}, h.config.Now())
	}
}
