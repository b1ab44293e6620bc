package handlers

import (
	"bytes"
	"context"
	"errors"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/live"
	"numberbaseball/web/internal/panics"
	"numberbaseball/web/internal/room"
	"numberbaseball/web/internal/rooms"
	"numberbaseball/web/internal/store"
)

// roomEvents keeps the open pages of rooms current.
type roomEvents struct {
	rooms *rooms.Rooms
	hub   *live.Hub
	pages *pages
}

func (h *roomEvents) register(g *echo.Group) { g.GET("/rooms/:code/events", h.stream) }

func (h *roomEvents) stream(c echo.Context) error {
	code, err := room.ParseCode(c.Param("code"))
	if err != nil {
		return err
	}
	req := requestOf(c)
	// SQLite would grow this goroutine's stack for as long as the stream lasts, so another one asks it.
	var found rooms.Room
	looked := make(chan error)
	go func() {
		looked <- panics.Catch(func() (err error) {
			found, err = h.rooms.Find(req.Context, callerOf(c), code)
			return err
		})
	}()
	// An expired room gets a stream, to be told that it is gone: after an error, htmx would retry for ever.
	if err := <-looked; err != nil && !errors.Is(err, store.ErrRoomExpired) {
		return err
	}
	viewer := live.Viewer{Player: req.Player(), Member: found.IsMember(), Language: req.Page.T.Tag, Origin: req.Page.Origin}
	if c.FormValue("layout") == string(templates.ScreenLayout) {
		viewer.Layout = string(templates.ScreenLayout)
	}
	return h.hub.Serve(c.Response(), c.Request(), rooms.Topic(code), viewer)
}

// load reads a room once for all of its streams.
func (h *roomEvents) load(ctx context.Context, topic live.Topic) (live.Snapshot, error) {
	found, err := h.rooms.Find(ctx, rooms.Caller{}, rooms.CodeOf(topic))
	if errors.Is(err, rooms.ErrUnknown) || errors.Is(err, store.ErrRoomExpired) {
		return live.Snapshot{Gone: true}, nil
	} else if err != nil {
		return live.Snapshot{}, err
	}
	return live.Snapshot{Refresh: found.NextChange(), Render: func(event *bytes.Buffer, viewer live.Viewer) error {
		page := h.pages.start(h.pages.catalog.Find(viewer.Language), viewer.Origin)
		layout := templates.Layout(viewer.Layout)
		board := templates.RoomBoard(page, roomView(page, found, viewer.Player, layout), layout)
		return templates.BoardEvent(page, board).Render(ctx, event)
	}}, nil
}
