package live

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"hash/maphash"
	"time"

	"numberbaseball/web/internal/server/panics"
)

// GoneEvent names the last event of a topic that no longer exists, for hx-sse:close.
const GoneEvent = "gone"

// event is a rendering, framed and ready to write. Streams share its bytes.
type event struct {
	data []byte
	sum  uint64
}

// enqueue hands a topic to the workers, unless they have it already. The caller holds the lock.
func (h *Hub) enqueue(a *audience) {
	if !a.busy {
		a.busy = true
		h.queue = append(h.queue, a)
		h.queued.Signal()
	}
}

func (h *Hub) work(ctx context.Context) {
	var page bytes.Buffer
	for {
		a, streams := h.next()
		if a == nil {
			return
		}
		var refresh time.Time
		err := panics.Catch(func() (err error) {
			refresh, err = h.publish(ctx, a, streams, &page)
			return err
		})
		if err != nil && ctx.Err() == nil && h.config.Report != nil {
			h.config.Report(a.topic, err)
		}
		h.finish(a, refresh, err != nil)
	}
}

// next waits for a topic with work to do, and returns the streams that need it.
// They are chosen before the topic is loaded, so none gets a state from before it opened.
func (h *Hub) next() (*audience, []*stream) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for len(h.queue) == 0 && !h.closed {
		h.queued.Wait()
	}
	if h.closed {
		return nil, nil
	}
	a := h.queue[0]
	h.queue[0] = nil // or the array would keep it alive
	h.queue = h.queue[1:]
	var streams []*stream
	for _, s := range a.streams {
		if a.changed || !s.served {
			streams = append(streams, s)
		}
	}
	a.changed = false
	a.joined = false
	return a, streams
}

func (h *Hub) finish(a *audience, refresh time.Time, failed bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if failed {
		refresh = h.config.Now().Add(retryDelay)
	}
	a.refreshBy(refresh) // this pass may have rendered only for new streams
	a.busy = false
	if a.changed || a.joined {
		h.enqueue(a)
	}
}

func (h *Hub) publish(ctx context.Context, a *audience, streams []*stream, page *bytes.Buffer) (time.Time, error) {
	if len(streams) == 0 {
		return time.Time{}, nil
	}
	snapshot, err := h.config.Load(ctx, a.topic)
	if err != nil {
		return time.Time{}, fmt.Errorf("load a topic for its streams: %w", err)
	}
	events := map[Viewer]event{}
	parts := partsPass{Parts: snapshot.Parts, hub: h}
	for _, s := range streams {
		if s.viewer.Parts && snapshot.Parts != nil {
			err = cmp.Or(parts.serve(s), err)
			continue
		}
		e, rendered := events[s.viewer]
		if !rendered {
			var renderErr error
			if e, renderErr = h.render(snapshot, s.viewer, page); renderErr != nil {
				err = renderErr
				continue
			}
			events[s.viewer] = e
		}
		h.deliver(s, e, snapshot.Gone)
	}
	return snapshot.Refresh, err
}

func (h *Hub) render(snapshot Snapshot, viewer Viewer, page *bytes.Buffer) (event, error) {
	var data []byte
	if snapshot.Render != nil {
		page.Reset()
		if err := snapshot.Render(page, viewer); err != nil {
			return event{}, fmt.Errorf("render a topic for a stream: %w", err)
		}
		data = frame(page.Bytes())
	}
	if snapshot.Gone {
		data = append(data, "event: "+GoneEvent+"\ndata: "+GoneEvent+"\n\n"...)
	}
	return event{data: data, sum: maphash.Bytes(h.seed, data)}, nil
}

func (h *Hub) deliver(s *stream, e event, last bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	// A page that would not change is left alone.
	if !s.served || s.sum != e.sum {
		s.unsent = e.data
		s.sum = e.sum
		s.served = true
		s.signal()
	}
	if last {
		s.end()
	}
}

// frame makes text one unnamed event. In an event stream, a lone CR also ends a line.
func frame(text []byte) []byte {
	const field = "data: "
	data := make([]byte, 0, len(text)+len(field)*(1+bytes.Count(text, []byte{'\n'}))+2)
	for {
		data = append(data, field...)
		end := bytes.IndexAny(text, "\r\n")
		if end < 0 {
			return append(append(data, text...), "\n\n"...)
		}
		data = append(append(data, text[:end]...), '\n')
		if bytes.HasPrefix(text[end:], []byte("\r\n")) {
			end++
		}
		text = text[end+1:]
	}
}
