package web

import (
	"bytes"
	"context"
	"errors"

	"numberbaseball/engine/match"
	"numberbaseball/templates"
	"numberbaseball/web/internal/live"
	"numberbaseball/web/internal/record"
	"numberbaseball/web/internal/room"
	"numberbaseball/web/internal/store"
)

// streamRoom keeps a room's page current.
func streamRoom(v *visit) error {
	// SQLite would grow this goroutine's stack for as long as the stream lasts, so another one asks it.
	var found store.Room
	looked := make(chan error)
	go func() {
		var err error
		found, err = v.findRoom(v.Param("code"))
		looked <- err
	}()
	// An expired room gets a stream, to be told that it is gone: after an error, htmx would retry for ever.
	if err := <-looked; err != nil && !errors.Is(err, store.ErrRoomExpired) {
		return err
	}
	code, err := room.ParseCode(v.Param("code"))
	if err != nil {
		return err
	}
	viewer := live.Viewer{Player: v.player(), Member: found.Has(found.Player), Language: v.page.T.Tag, Origin: v.page.Origin}
	if v.field("layout") == screenLayout {
		viewer.Layout = screenLayout
	}
	return v.hub.Serve(v.Response(), v.Request(), live.Topic(code), viewer)
}

// loadRoom reads a room once for all of its streams.
func (s *site) loadRoom(ctx context.Context, topic live.Topic) (live.Snapshot, error) {
	r, err := s.db.Room(ctx, record.PlayerID{}, room.Code(topic))
	if errors.Is(err, store.ErrNotFound) || errors.Is(err, store.ErrRoomExpired) {
		return live.Snapshot{Gone: true}, nil
	} else if err != nil {
		return live.Snapshot{}, err
	}
	snapshot := live.Snapshot{Render: func(event *bytes.Buffer, viewer live.Viewer) error {
		p := s.newPage(s.catalog.Find(viewer.Language), viewer.Origin)
		return templates.BoardEvent(&p, s.roomBoard(&p, r, s.roomView(&p, r, viewer.Player), viewer.Layout)).Render(ctx, event)
	}}
	if at := s.claimableAt(r); r.Settings().Kind == match.Race && at.After(s.now()) {
		snapshot.Refresh = at // to offer the room to the others, if its host stays away
	}
	return snapshot, nil
}
