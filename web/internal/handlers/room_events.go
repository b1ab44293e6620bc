package handlers

import (
	"bytes"
	"context"
	"errors"

	"github.com/labstack/echo/v4"

	"numberbaseball/engine/match"
	"numberbaseball/templates"
	"numberbaseball/web/internal/live"
	"numberbaseball/web/internal/rooms"
	"numberbaseball/web/internal/server/panics"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/room"
)

// roomEvents keeps the open pages of rooms current.
type roomEvents struct {
	rooms *rooms.Rooms
	hub   *live.Hub
	pages *pages
}

func (h *roomEvents) register(g routes) {
	g.Frequent().GET("/rooms/:code/events", withRoomCode(h.stream))
}

func (h *roomEvents) stream(c echo.Context, code room.Code) error {
	req := requestOf(c)
	// SQLite would grow this goroutine's stack for as long as the stream lasts, so another one asks it.
	var found rooms.Room
	find := h.rooms.Visit
	if hasField(c, "live") {
		find = h.rooms.Find // a page connects even while nobody looks at it
	}
	looked := make(chan error)
	go func() {
		looked <- panics.Catch(func() (err error) {
			found, err = find(req.Context, callerOf(c), code)
			return err
		})
	}()
	// An expired room gets a stream, to be told that it is gone: after an error, htmx would retry for ever.
	if err := <-looked; err != nil && !errors.Is(err, store.ErrRoomExpired) {
		return err
	}
	viewer := live.Viewer{Player: req.Player(), Member: found.IsMember(), Language: req.Page.T.Tag, Origin: req.Page.Origin}
	layout := templates.Layout(c.FormValue("layout"))
	for _, known := range []templates.Layout{templates.ScreenLayout, templates.DetailsLayout, templates.PresenceLayout} {
		if layout == known {
			viewer.Layout = string(known) // not the form's own text, which would keep the request in memory
		}
	}
	viewer.Invitee = found.Invitee()
	viewer.Page = hasField(c, "live")
	viewer.Parts = viewer.Page && layout != templates.DetailsLayout && layout != templates.PresenceLayout
	return h.hub.Serve(c.Response(), c.Request(), code, viewer, req.Visitor.Client)
}

// load reads a room once for all of its streams.
func (h *roomEvents) load(ctx context.Context, topic live.Topic) (live.Snapshot, error) {
	found, err := h.rooms.Find(ctx, rooms.Caller{}, topic)
	if errors.Is(err, rooms.ErrUnknown) || errors.Is(err, store.ErrRoomExpired) {
		return live.Snapshot{Gone: true}, nil
	} else if err != nil {
		return live.Snapshot{}, err
	}
	pages := roomPages{pages: h.pages, room: found}
	snapshot := live.Snapshot{Refresh: found.NextChange(), Render: func(event *bytes.Buffer, viewer live.Viewer) error {
		page, view := pages.view(viewer)
		return templates.RoomEvent(page, view, templates.Layout(viewer.Layout)).Render(ctx, event)
	}}
	if found.Kind() == match.Race { // a duel's move changes most of both boards
		viewKey := found.ViewKeys()
		snapshot.Parts = &live.Parts{
			Shared: func(viewer live.Viewer) ([]live.Part, error) { return pages.parts(ctx, viewer, templates.SharedParts) },
			Own:    func(viewer live.Viewer) ([]live.Part, error) { return pages.parts(ctx, viewer, templates.OwnParts) },
			OwnKey: func(viewer live.Viewer) uint64 { return viewKey(viewer.Player) },
		}
	}
	return snapshot, nil
}

// roomPages renders one moment of a room for its streams.
type roomPages struct {
	pages *pages
	room  rooms.Room
}

func (r roomPages) view(viewer live.Viewer) (*templates.Page, *templates.Room) {
	page := r.pages.start(r.pages.catalog.Find(viewer.Language), viewer.Origin)
	return page, roomView(page, r.room.As(viewer.Player, viewer.Invitee), viewer.Player, templates.Layout(viewer.Layout))
}

func (r roomPages) parts(ctx context.Context, viewer live.Viewer, which templates.PartKind) ([]live.Part, error) {
	page, view := r.view(viewer)
	parts, err := templates.RoomParts(ctx, page, view, templates.Layout(viewer.Layout), which)
	sent := make([]live.Part, len(parts))
	for i, part := range parts {
		sent[i] = live.Part(part)
	}
	return sent, err
}
