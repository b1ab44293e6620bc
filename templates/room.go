package templates

import (
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/a-h/templ"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
)

// Room is a room as one member or watcher may see it.
type Room struct {
	Code    string
	Version int64
	Kind    match.Kind
	Rules   engine.Rules
	Locked  bool
	Game    string // names the round to its forms
	Round   int    // from 1; 0 before a race's first
	Draws   int    // in a duel's series
	Timed   bool   // a clock is running
	Left    time.Duration
	Clock   time.Duration // for a turn or a round; 0 for none

	ClockHeld bool // until both duellists have seen the board
	Unseen    bool // the viewer is the one who has not
	CalledOff bool // the latest duel was
	RivalAway bool
	ClaimIn   time.Duration // until the duel can be claimed; 0 if it can be now, or never

	Match     match.View
	Seats     []Member // who has each seat of the match
	Members   []Member
	Leaders   []Member      // of a race's round
	Standings []Member      // over a race's rounds
	Games     []engine.Game // by seat, once the round is over
	Duel      RoomDuel

	Class Class // of a race

	You      Member
	Barred   string // why a watcher cannot join
	Name     string // suggested to a watcher who can
	Renaming Renaming
	CanGuess bool
	CanStart bool
	CanClaim bool
}

// Member is a player as everyone in the room sees them.
type Member struct {
	Number  int // 0 for a watcher, or an empty seat
	Name    string
	Team    int
	Seat    int
	You     bool
	Host    bool
	Playing bool
	Gone    bool
	Rematch bool
	Struck  bool

	Removable bool // by the viewer

	Wins        int
	Points      int
	RoundPoints int
	Place       int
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

// stream is the path of the events for a page of the room.
func (r *Room) stream(layout Layout) string {
	if layout == BoardLayout {
		return r.path() + "/events?live=1"
	}
	return r.path() + "/events?live=1&layout=" + string(layout)
}

func presenceStream(code string) string { return (&Room{Code: code}).stream(PresenceLayout) }

// terms is what a player agrees to by joining.
func (r *Room) terms(p *Page) string {
	terms := append([]string{p.T.Rules.Name(r.Rules)}, r.Class.roundTerms(p)...)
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
	return text + "\n" + p.Link(r.path())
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

func (r *Room) watching() bool { return r.You.Number == 0 }

func (r *Room) post(label, move string, fields ...Field) Action {
	return Action{Label: label, Path: r.path() + move, Post: true, Fields: append(fields, Field{"game", r.Game})}
}

func (m Member) label(p *Page) string {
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
	if r.watching() && b.Ending == nil {
		b.Dock = watcherDock(p, r)
	} else if r.watching() {
		b.Ending.More = wayIn(p, r)
	}
	if b.Entry == nil && b.Ending == nil {
		b.Class += " waits"
	}
	if layout == DetailsLayout {
		b.Head.Path += "/details"
	}
	if r.CanGuess && r.Class.Played != togetherRound {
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
	b.Game = r.Game
	b.Version = r.Version
	b.Chip = roomChip(p, r)
	b.Head = Head{
		Refresh: b.Head.Refresh,
		Title:   kindName(p, r.Kind),
		Preview: p.T.Room.Preview,
		Path:    r.path(),
		Tab:     "/rooms",
		Private: true,
		Stream:  r.stream(BoardLayout),
	}
}
