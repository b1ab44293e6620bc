package templates

import "github.com/a-h/templ"

// Onward says where the page of an error leads.
type Onward uint8

// The ways on from an error.
const (
	ToSolo Onward = iota
	ToComputer
	ToPair
	ToRooms
)

// Path is the page that it leads to.
func (o Onward) Path() string { return [...]string{"/", "/computer", "/versus", "/versus"}[o] }

// Trouble is the page of a request that has no page of its own to return to.
func Trouble(p *Page, next Onward) templ.Component {
	label := [...]string{p.T.Site.Play, p.T.Match.Begin, p.T.Match.Begin, p.T.Versus.Another}[next]
	return trouble(p, Action{Label: label, Path: next.Path()})
}

// FinishFirst refuses a page that opens only once the game at a path is over, and leads to that game.
func FinishFirst(p *Page, game string) templ.Component {
	return trouble(p, Action{Label: p.T.Site.Play, Path: game})
}
