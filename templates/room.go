package templates

import (
	"net/netip"
	"net/url"
	"strings"

	"github.com/a-h/templ"

	"numberbaseball/engine/match"
	"numberbaseball/web/model/room"
)

// Room is a view of a room, with the words and the typed text that its page adds.
type Room struct {
	room.View
	Barred      string   // why a watcher cannot join
	Name        string   // in the viewer's nickname field
	Suggestions []string // when the host allows no other names
	Renaming    Renaming
	Invitee     room.Invitee // how the room's club knows a watcher
}

// Renaming is a name that a room's host has just sent for a member.
type Renaming struct{ Member, Name string }

// refused returns the name for a member, if it has to be shown again with its refusal.
func (r Renaming) refused(p *Page, member room.MemberView) string {
	if p.Notice == "" || r.Member != itoa(member.Number) {
		return ""
	}
	return r.Name
}

// Layout tells apart the pages of a room. Each but the board's is also the last part of its page's path.
type Layout string

// The layouts of a room.
const (
	BoardLayout   Layout = ""
	DetailsLayout Layout = "details"
	ScreenLayout  Layout = "screen"

	// PresenceLayout is no page. Its stream only shows that a host who reads a report or a replay is still there.
	PresenceLayout Layout = "presence"
)

// SuggestName gives the same nickname for the same two bytes.
func SuggestName(p *Page, mood, position byte) string {
	t := &p.T.Room
	return t.Moods[int(mood)%len(t.Moods)] + " " + t.Positions[int(position)%len(t.Positions)]
}

func (r *Room) path() string { return RoomPath(r.Code) }

// roomStream is the path of the events for a page of a room.
func roomStream(code room.Code, layout Layout) string {
	if layout == BoardLayout {
		return RoomPath(code) + "/events?live=1"
	}
	return RoomPath(code) + "/events?live=1&layout=" + string(layout)
}

// terms is what a player agrees to by joining.
func (r *Room) terms(p *Page) string {
	terms := append([]string{p.T.Rules.Name(r.Rules)}, lookOf(r.Class.Next.Round).terms(p, r.Class.Next)...)
	if r.Clock != 0 {
		terms = append(terms, r.clockTerm(p))
	}
	return strings.Join(terms, " · ")
}

func (r *Room) clockTerm(p *Page) string {
	if r.Kind == match.Race {
		return p.T.Room.EachRound(clockName(p, r.Clock))
	}
	return p.T.Room.EachTurn(clockName(p, r.Clock))
}

func (r *Room) invitationText(p *Page) string {
	text := p.T.Room.Invitation
	if r.Clock != 0 {
		text += " (" + r.clockTerm(p) + ")"
	}
	return p.shareText(text, InvitationPath(r.View))
}

// linksStayHere reports whether the site's links open only on the device that runs the server.
func (p *Page) linksStayHere() bool {
	origin, err := url.Parse(p.Origin)
	if err != nil {
		return false
	}
	host := strings.TrimSuffix(strings.ToLower(origin.Hostname()), ".")
	if address, err := netip.ParseAddr(host); err == nil {
		return address.IsLoopback() || address.IsUnspecified()
	}
	return host == "localhost" || strings.HasSuffix(host, ".localhost")
}

func (r *Room) post(label, move string, fields ...Field) Action {
	return Action{Label: label, Path: r.path() + move, Post: true, Fields: append(fields, Field{"game", r.Label()})}
}

func memberName(p *Page, m room.MemberView) string {
	switch {
	case m.Name != "":
		return m.Name
	case m.Number == 0:
		return p.T.Room.Rival
	}
	return p.T.Room.Departed
}

func kindName(p *Page, kind match.Kind) string {
	if kind == match.Race {
		return p.T.Match.Race
	}
	return p.T.Match.Duel
}

// RoomBoard is the board of a room.
func RoomBoard(p *Page, r *Room, layout Layout) *Board {
	if layout == ScreenLayout && r.Kind == match.Race {
		return screenBoard(p, r)
	}
	var b *Board
	if r.Kind == match.Race {
		b = raceBoard(p, r)
	} else {
		b = roomDuelBoard(p, r)
	}
	r.frame(p, b)
	b.Banner = templ.Join(b.Banner, refreshLink(p, r.path()))
	if r.Watching() && b.Ending == nil {
		b.Dock = watcherDock(p, r)
	} else if r.Watching() && !r.Series.YouLeft {
		b.Ending.More = joinIfAllowed(p, r)
	}
	if b.Entry == nil && b.Ending == nil {
		b.Class += " waits"
	}
	if layout == DetailsLayout {
		b.Head.Path += "/details"
	}
	if r.CanGuess && r.Class.Played != room.TogetherRound {
		b.Head.Title = "▶ " + p.T.Match.YourTurn
	}
	return b
}

// RoomEvent brings an open page of a room up to date.
func RoomEvent(p *Page, r *Room, layout Layout) templ.Component {
	if layout == DetailsLayout {
		return detailsEvent(p, r)
	}
	if layout == PresenceLayout {
		return presenceEvent()
	}
	return BoardEvent(p, RoomBoard(p, r, layout))
}

// frame adds what every board of a room has.
func (r *Room) frame(p *Page, b *Board) {
	b.Game = r.Label()
	b.Version = r.Version
	b.Chip = roomChip(p, r)
	b.Head = Head{
		Refresh: b.Head.Refresh,
		Title:   kindName(p, r.Kind),
		shared:  roomPreview(r.Kind),
		Path:    r.path(),
		Tab:     "/rooms",
		Private: true,
		Stream:  roomStream(r.Code, BoardLayout),
	}
	if b.Ending != nil && b.Ending.Share == "" {
		b.Ending.Share = r.summary(p, b)
	}
}
