package templates

import (
	"context"
	"net/url"
	"strings"

	"github.com/a-h/templ"
)

// Place is where other people's names are shown: a "room", "class" or "challenge" with its key, the "lobby", the "ladder", or "rivals".
type Place struct{ Kind, Key string }

// placeOf says whose names the page at a path shows. It is zero for a page that shows none.
func placeOf(path string) Place {
	path, _, _ = strings.Cut(path, "?")
	first, rest, _ := strings.Cut(strings.TrimPrefix(path, "/"), "/")
	key, page, _ := strings.Cut(rest, "/")
	switch {
	case first == "rooms" && strings.HasPrefix(page, "report"):
		return Place{"class", key}
	case first == "rooms" && key != "":
		return Place{"room", key}
	case first == "rooms":
		return Place{Kind: "lobby"}
	case first == "c":
		return Place{"challenge", key}
	case first == "ladder":
		return Place{Kind: "ladder"}
	case path == "/stats", strings.HasPrefix(path, "/review/duel/"):
		return Place{Kind: "rivals"}
	}
	return Place{}
}

func (l Place) field() Field { return Field{"place", strings.TrimSuffix(l.Kind+":"+l.Key, ":")} }

// ReportPath is the page on which the place's names can be reported.
func (l Place) ReportPath() string { return "/names?place=" + url.QueryEscape(l.field().Value) }

// path is the page that shows the names.
func (l Place) path() string {
	return map[string]string{
		"room":      RoomPath(l.Key),
		"class":     RoomPath(l.Key) + "/report",
		"challenge": ChallengePath(l.Key),
		"lobby":     "/rooms",
		"ladder":    "/ladder",
		"rivals":    "/stats",
	}[l.Kind]
}

func (l Place) label(p *Page) string {
	t := &p.T.Names
	kind := map[string]string{
		"room":      t.InRoom,
		"class":     t.InClass,
		"challenge": t.InChallenge,
		"ladder":    t.OnLadder,
		"rivals":    t.AmongRivals,
	}[l.Kind]
	return strings.TrimSpace(kind + " " + l.Key)
}

type fixedNoteKey struct{}

// WithFixedNames makes each nickname field rendered under ctx read-only, for a player who may not type their own.
func WithFixedNames(ctx context.Context, p *Page) context.Context {
	return context.WithValue(ctx, fixedNoteKey{}, " · "+p.T.Names.FixedNote)
}

// fixedNote says why nickname fields are read-only, or is "" if they are not.
func fixedNote(ctx context.Context) string {
	note, _ := ctx.Value(fixedNoteKey{}).(string)
	return note
}

func nameValue(ctx context.Context, value string) templ.OrderedAttributes {
	return templ.OrderedAttributes{{Key: "value", Value: value}, {Key: "readonly", Value: fixedNote(ctx) != ""}}
}

func nameLabel(ctx context.Context, label string) string { return label + fixedNote(ctx) }
