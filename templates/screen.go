package templates

import (
	"unicode/utf8"

	"github.com/a-h/templ"

	"numberbaseball/engine/match"
)

// screenBoard is a race room for a projector: who leads, and never who is last.
// Its room must be a watcher's, except for what the host can do.
func screenBoard(p *Page, r *Room) *Board {
	b := &Board{Rules: r.Match.Rules, Class: "watching screen", Dock: ownPart("c", screenDock(p, r))}
	r.frame(p, b)
	b.Chip = nil // it would lie over the count and the clock
	switch {
	case r.Round == 0:
		b.Beside = screenLobby(p, r)
	case r.onlyClassBoard():
		b.Beside = screenTogether(p, r)
	case r.Match.Phase == match.Running:
		b.Beside = tiles(p, r)
	default:
		b.Beside = screenResult(p, r)
	}
	b.Banner = templ.Join(screenHead(p, r), refreshLink(p, r.path()+"/screen"))
	b.Head.Bare = true
	b.Head.Path = r.path() + "/screen"
	b.Head.Stream = roomStream(r.Code, ScreenLayout)
	return b
}

// onScreen makes a move answer with the projector's view, in place, so that an open panel stays open.
func onScreen(a Action) Action {
	a.Path += "?layout=screen"
	return a.asMove()
}

// crowdClass says how tightly the projector must pack its tiles.
func crowdClass(players int) string {
	switch {
	case players > 30:
		return "full"
	case players > 20:
		return "many"
	case players > 8:
		return "some"
	}
	return "few"
}

// isLongName counts a letter of Korean's width as two.
func isLongName(name string) bool {
	const fits = 20
	wide := 0
	for _, letter := range name {
		wide += min(utf8.RuneLen(letter)/3+1, 2)
	}
	return wide > fits
}

// teamsAreNew reports whether the teams have been dealt since the latest round.
func (r *Room) teamsAreNew() bool {
	return r.Class.Next.Teams > 0 && len(r.Class.LineScore.Rounds) == 0 && r.Match.Phase != match.Running
}
