package templates

import (
	"context"
	"io"
	"strconv"

	"github.com/a-h/templ"
)

// Part is a named piece of a live page. Where another part belongs, its text holds <@name>.
type Part struct{ Name, Text string }

// PartKind tells the parts that all viewers have alike from those that each has alone.
type PartKind bool

// The kinds of part.
const (
	OwnParts    PartKind = false
	SharedParts PartKind = true
)

// The script starts from the part "page", and gives the board the part "v" as its version.
const (
	pagePart    = "page"
	versionPart = "v"
)

// RoomParts renders one kind of the parts of [RoomEvent]. The shared ones come from a watcher's room.
func RoomParts(ctx context.Context, p *Page, r *Room, layout Layout, kind PartKind) ([]Part, error) {
	found := &partCollector{kind: kind}
	if kind == SharedParts {
		found.parts = []Part{{versionPart, strconv.FormatInt(r.Version, 10)}}
	}
	b := RoomBoard(p, r, layout)
	b.Version = 0 // or every move would change every viewer's page
	err := ownPart(pagePart, BoardEvent(p, b)).Render(context.WithValue(ctx, collectorKey{}, found), io.Discard)
	return found.parts, err
}

// sharedPart marks what every viewer of a page sees alike, a watcher included. A stream renders it
// once for all, and sends it only when it changes. Anywhere else it is rendered in place.
// Whatever shows another player's game must be inside one, or it will go stale.
func sharedPart(name string, body templ.Component) templ.Component {
	return part{name: name, kind: SharedParts, body: body}
}

// ownPart marks a piece of the viewer's own page that is worth sending only when it changes.
func ownPart(name string, body templ.Component) templ.Component {
	return part{name: name, kind: OwnParts, body: body}
}

// ownVersion gives a stream the viewer's own form of a shared part. It renders nothing in place.
func ownVersion(name string, body templ.Component) templ.Component {
	return part{name: name, kind: OwnParts, body: body, elsewhere: true}
}

// partName is short, since a list sends all of its names when its order changes.
func partName(prefix string, n int) string { return prefix + strconv.FormatInt(int64(n), 36) }

type collectorKey struct{}

type partCollector struct {
	kind  PartKind
	parts []Part
}

type part struct {
	name      string
	kind      PartKind
	body      templ.Component
	elsewhere bool
}

func (p part) Render(ctx context.Context, w io.Writer) error {
	found, collecting := ctx.Value(collectorKey{}).(*partCollector)
	switch {
	case !collecting && p.elsewhere:
		return nil
	case !collecting:
		return p.body.Render(ctx, w)
	case !p.elsewhere:
		if _, err := io.WriteString(w, "<@"+p.name+">"); err != nil {
			return err
		}
	}
	switch p.kind {
	case found.kind:
		text := templ.GetBuffer()
		defer templ.ReleaseBuffer(text)
		err := p.body.Render(ctx, text)
		found.parts = append(found.parts, Part{p.name, text.String()})
		return err
	case OwnParts: // it may hold shared ones
		return p.body.Render(ctx, io.Discard)
	}
	return nil
}
