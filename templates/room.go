package templates

import (
	"time"

	"github.com/a-h/templ"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
)

// Room is a room as one member or watcher may see it.
type Room struct {
	Code   string
	Path   string
	Kind   match.Kind
	Rules  engine.Rules
	Locked bool
	Game   string // names the round to its forms
	Round  int    // from 1; 0 before a race's first
	Draws  int    // in a duel's series
	Timed  bool   // a clock is running
	Left   time.Duration

	Match     match.View
	Seats     []Member // who has each seat of the match
	Members   []Member
	Leaders   []Member // of a race's round
	Standings []Member // over a race's rounds
	Reviews   []string // by seat, once the round is over

	You      Member
	Barred   string // why a watcher cannot join
	Name     string // suggested to a watcher who can
	CanGuess bool
	CanStart bool
	CanClaim bool
}

// Member is a player as everyone in the room sees them.
type Member struct {
	Number  int // 0 for a watcher, or an empty seat
	Name    string
	Seat    int
	You     bool
	Host    bool
	Playing bool
	Gone    bool
	Rematch bool

	Wins        int
	Points      int
	RoundPoints int
	Place       int
}

func (r *Room) watching() bool { return r.You.Number == 0 }

func (r *Room) post(label, move string, fields ...Field) Action {
	return Action{Label: label, Path: r.Path + move, Post: true, Fields: append(fields, Field{"game", r.Game})}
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
func RoomBoard(p *Page, r *Room) *Board {
	var b *Board
	if r.Kind == match.Race {
		b = raceBoard(p, r)
	} else {
		b = roomDuelBoard(p, r)
	}
	r.frame(p, b)
	b.Banner = templ.Join(b.Banner, refreshLink(p, r.Path))
	if r.watching() && b.Ending == nil {
		b.Dock = watcherDock(p, r)
	} else if r.watching() && r.Barred == "" {
		b.Ending.More = joinForm(p, r)
	}
	if r.CanGuess {
		b.Head.Title = "▶ " + p.T.Match.YourTurn
	}
	return b
}

// frame adds what every board of a room has.
func (r *Room) frame(p *Page, b *Board) {
	b.Game, b.Chip = r.Game, roomChip(p, r)
	b.Head = Head{
		Title: kindName(p, r.Kind), Preview: p.T.Room.Preview, Path: r.Path, Tab: "/rooms",
		Private: true, Stream: r.Path + "/events",
	}
}

func roomDuelBoard(p *Page, r *Room) *Board {
	t := &p.T.Room
	d := Duel{View: r.Match, Path: r.Path, Series: r.Round > 1 || r.Match.Phase == match.Over}
	for seat, member := range r.Seats {
		d.Names[seat], d.Wins[seat] = member.label(p), member.Wins
	}
	b := DuelBoard(p, d)
	if d.Phase == match.Setup && b.Intro == nil {
		b.Intro = roomIntro(p, r)
	}
	if d.Seat == match.NoSeat {
		if b.Ending != nil {
			b.Ending.Links = []Action{{Label: p.T.Board.Review, Path: r.Path + "/details"}}
		}
		return b
	}
	rival := r.Seats[1-d.Seat]
	b.Dock = waitingDock(p, r, t.AwaitSecret, "")
	if rival.Number == 0 {
		b.Banner, b.Dock = templ.Join(invitation(p, r), b.Banner), waitingDock(p, r, t.AwaitRival, "")
	}
	if b.Ending == nil {
		return b
	}
	b.Ending.Links = []Action{{Label: p.T.Board.Review, Path: r.Reviews[d.Seat]}}
	if r.Round > 1 {
		b.Ending.More = Figures(Figure{t.Series, p.T.Record.Tally(r.You.Wins, r.Draws, rival.Wins)})
	}
	switch {
	case rival.Gone:
		b.Ending.Detail, b.Ending.Next = t.RivalLeft, Action{Label: p.T.Site.Friends, Path: "/rooms"}
	case r.You.Rematch:
		b.Ending.Detail = t.AwaitRematch
	case rival.Rematch:
		b.Ending.Detail = t.WantsRematch(rival.label(p))
	}
	if r.CanStart && !r.You.Rematch {
		b.Ending.Next = r.post(p.T.Match.Rematch, "/start")
	}
	return b
}
