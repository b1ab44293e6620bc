// Package templates renders the pages and fragments from typed views.
// A view of a running game has no place for its secret.
//
// It serves the baseball binary alone, and is no API: any name may change.
package templates

import (
	"strconv"
	"time"

	"github.com/a-h/templ"

	"numberbaseball/static"
	"numberbaseball/templates/i18n"
)

//go:generate go run github.com/a-h/templ/cmd/templ@v0.3.1118 generate -log-level warn

// Page is what every template knows of the site and its reader.
type Page struct {
	T         *i18n.Messages
	Languages []*i18n.Messages
	Assets    *static.Assets
	Furniture *Furniture
	Origin    string // "https://example.com"
	BasePath  string
	Branding  Branding
	Zone      *time.Location // in which dates are shown

	Theme           string
	Warn, AutoCross bool

	Card         *string // the name of the pupil who is signed in by card, if one is
	Wipe         bool    // what scripts have stored is an earlier player's
	Newcomer     bool    // has given no nickname in this browser
	FixedNames   bool    // may use only suggested nicknames
	OfferWayBack bool
	DailyDue     int // the number of today's daily, while it is unplayed; known only on a page that is opened
	ChatApp      ChatApp

	Sent   Sent
	Notice string // a refusal, or news that the reader must not miss
}

// URL places a path of the site under the base path. Every link is made by it.
func (p *Page) URL(path string) string { return p.BasePath + path }

// Link is a path's whole address, for use outside the site.
func (p *Page) Link(path string) string { return p.Origin + p.URL(path) }

// AssetPath is the path of an embedded file.
func (p *Page) AssetPath(name string) string { return "/static/" + p.Assets.Hashed(name) }

func (p *Page) asset(name string) string { return p.URL(p.AssetPath(name)) }

func (p *Page) date(instant time.Time) string { return p.T.Record.Date(instant.In(p.Zone)) }

func (p *Page) minute(instant time.Time) string { return instant.In(p.Zone).Format("2006-01-02 15:04") }

// move gives a form on a board its attributes: it posts with or without
// scripts, and only while no other move of the board is under way.
func (p *Page) move(path string) templ.OrderedAttributes {
	return templ.OrderedAttributes{
		{Key: "method", Value: "post"}, {Key: "action", Value: p.URL(path)},
		{Key: "hx-post", Value: p.URL(path)}, {Key: "hx-sync", Value: "#board:drop"},
	}
}

// Head says what a page is.
type Head struct {
	Title   string // without the site's name
	Preview string // for chat apps, in place of the site's description; it holds no digits
	Path    string // where a GET finds this page
	Tab     string // the path of the current tab
	Private bool   // not for search engines
	Lean    bool   // needs only what the solo board needs
	Wide    bool   // an article with two columns, where there is room
	Broad   bool   // an article that is wider, where there is room, and lays out its own columns
	Bare    bool   // has no header, as on a projector
	NoNames bool   // it shows nobody, though others at such a path do
	Stream  string // the path of the events that keep it current
	Refresh string // the path that it loads after a moment when scripts are off

	shared       previewFunc // in place of Title and Preview, for a page that is sent to others
	article      bool        // it is read, not played
	stylesheet   string      // one of its own
	signIn       bool        // a page of signing in or out
	fresh        bool        // a solo board before its first guess, which is all that a first visit must load
	refreshAfter int         // in seconds, if not after a moment
}

// FullTitle is the title of the browser's tab.
func (h Head) FullTitle(p *Page) string {
	if h.Title == "" {
		return p.T.Site.Name
	}
	return h.Title + " · " + p.T.Site.Name
}

// Action is a button that leads somewhere, or that posts its fields there.
type Action struct {
	Label, Path string
	Post        bool
	Move        bool // it posts in place, as a move on a board
	Fields      []Field
}

func (a Action) asMove() Action {
	a.Move = true
	return a
}

// form gives the form of an action that posts its attributes.
func (p *Page) form(a Action) templ.OrderedAttributes {
	if a.Move {
		return p.move(a.Path)
	}
	return templ.OrderedAttributes{{Key: "method", Value: "post"}, {Key: "action", Value: p.URL(a.Path)}}
}

// Field is a hidden field of a form.
type Field struct{ Name, Value string }

// choice is one of a row of radio buttons.
type choice struct{ value, label string }

func itoa(n int) string { return strconv.Itoa(n) }

// decimal writes a mean as players compare them: "4.97".
func decimal(x float64) string { return strconv.FormatFloat(x, 'f', 2, 64) }
