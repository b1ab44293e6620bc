package live

import (
	"fmt"
	"hash/maphash"
	"slices"

	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// An event named "whole" holds all of a page's parts, and one named "parts" those that have changed.
// Its data is a run of marks, each followed by its text. Markup escapes "<", so no text can pass for one.
const (
	sharedMark = '=' // <=name>text
	ownMark    = '+' // <+name>text, which hides a shared part of the same name
	dropMark   = '-' // <-name>, removes one of the viewer's own parts
)

// maxBacklog is how many bytes may wait for a slow reader before the whole state replaces them.
const maxBacklog = 32 << 10

// Part is a named piece of a page. The page's script puts the pieces together.
type Part struct{ Name, Text string }

// Parts is a topic's state in pieces, so that a change costs what it changes, and not what the page holds.
type Parts struct {
	// Shared renders what all who have one language, origin and layout see alike.
	// It is called once for them, with no player.
	Shared func(Viewer) ([]Part, error)
	// Own renders the rest of a viewer's page.
	Own func(Viewer) ([]Part, error)
	// OwnKey must change whenever Own would. While it does not, Own is not called.
	OwnKey func(Viewer) uint64
}

// partSums is what a page holds, as a hash of each part's text by its name.
type partSums map[string]uint64

// heldParts records the parts that a stream has been sent, so that only changes need follow.
type heldParts struct {
	shared *partSums // the same for all streams that are in step
	own    partSums
	ownKey uint64
}

// sharedParts is one rendering of [Parts.Shared].
type sharedParts struct {
	parts   []Part
	sums    *partSums
	changes map[*partSums]sharedChange // by what a page held before
}

type sharedChange struct{ text, event []byte }

// partsPass serves streams from one snapshot.
type partsPass struct {
	*Parts
	hub    *Hub
	shared map[Viewer]*sharedParts
}

func (p *partsPass) serve(s *stream) error {
	shared, err := p.sharedFor(s.viewer)
	if err != nil {
		return err
	}
	whole := s.held == nil || p.hub.backlog(s) > maxBacklog
	before := heldParts{shared: new(partSums)}
	if !whole {
		before = *s.held
	}
	after := heldParts{shared: shared.sums, own: before.own, ownKey: p.OwnKey(s.viewer)}
	change := shared.since(before.shared)
	event := change.event
	if whole || after.ownKey != before.ownKey {
		own, err := p.Own(s.viewer)
		if err != nil {
			return fmt.Errorf("render a stream's own parts: %w", err)
		}
		after.own = p.sums(own)
		text := appendChanged(slices.Clip(change.text), ownMark, own, before.own, after.own)
		event = partsEvent(appendDropped(text, before.own, after.own), whole)
	}
	s.held = &after
	p.hub.deliverParts(s, event, whole)
	return nil
}

func (p *partsPass) sharedFor(viewer Viewer) (*sharedParts, error) {
	viewer.Player = record.PlayerID{}
	viewer.Member = false
	viewer.Invitee = room.Invitee{}
	if shared := p.shared[viewer]; shared != nil {
		return shared, nil
	}
	parts, err := p.Shared(viewer)
	if err != nil {
		return nil, fmt.Errorf("render a topic's shared parts: %w", err)
	}
	if p.shared == nil {
		p.shared = map[Viewer]*sharedParts{}
	}
	shared := &sharedParts{parts: parts, sums: new(p.sums(parts)), changes: map[*partSums]sharedChange{}}
	p.shared[viewer] = shared
	return shared, nil
}

func (p *partsPass) sums(parts []Part) partSums {
	sums := make(partSums, len(parts))
	for _, part := range parts {
		sums[part.Name] = maphash.String(p.hub.seed, part.Text)
	}
	return sums
}

func (s *sharedParts) since(before *partSums) sharedChange {
	change, known := s.changes[before]
	if !known {
		change.text = appendChanged(nil, sharedMark, s.parts, *before, *s.sums)
		change.event = partsEvent(change.text, false)
		s.changes[before] = change
	}
	return change
}

func appendChanged(text []byte, mark byte, parts []Part, before, after partSums) []byte {
	for _, part := range parts {
		if sum, held := before[part.Name]; !held || sum != after[part.Name] {
			text = append(appendMark(text, mark, part.Name), part.Text...)
		}
	}
	return text
}

func appendDropped(text []byte, before, after partSums) []byte {
	for name := range before {
		if _, kept := after[name]; !kept {
			text = appendMark(text, dropMark, name)
		}
	}
	return text
}

func appendMark(text []byte, mark byte, name string) []byte {
	return append(append(append(text, '<', mark), name...), '>')
}

// partsEvent returns nil when nothing has changed.
func partsEvent(text []byte, whole bool) []byte {
	switch {
	case whole:
		return append([]byte("event: whole\n"), frame(text)...)
	case len(text) == 0:
		return nil
	}
	return append([]byte("event: parts\n"), frame(text)...)
}

func (h *Hub) backlog(s *stream) int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(s.unsent)
}

func (h *Hub) deliverParts(s *stream, event []byte, whole bool) {
	if event == nil {
		return
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if whole || s.unsent == nil {
		s.unsent = event
	} else {
		s.unsent = slices.Concat(s.unsent, event) // other streams share those bytes
	}
	s.served = true
	s.signal()
}
