package templates

import (
	"strings"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/web/model/club"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// Versus is the page of all the ways to play against someone.
type Versus struct {
	Name, Code            string // as typed or suggested
	PrivateName           string // if that is the one on offer, since the queue must not take it
	Rules                 engine.Rules
	TurnClock, RoundClock string // the chosen ones, in seconds
	Ticket                string // so that a form sent twice makes one room

	Series       room.Code // the room of the player's series, if one is under way
	Rooms        []room.View
	Clubs        []club.Standing
	PairUnderWay bool

	Rating  *record.MatchRating // nil while the database is down
	Ladder  bool                // there is someone to rank
	Waiting int                 // in the queue
}

// currentTab is the tab that a page lies under. Head.Tab keeps its own value, which memo marks are stored by.
func (h Head) currentTab() string {
	if h.Tab == "/rooms" || h.Tab == "/computer" || strings.HasPrefix(h.Path, challengesUnder) {
		return "/versus"
	}
	return h.Tab
}

// doorway leads back into something that the player is in.
type doorway struct {
	path, title, news, code string
	due                     bool // others are waiting for the player
}

// doorways puts what is due first.
func (v Versus) doorways(p *Page) []doorway {
	var due, rest []doorway
	add := func(d doorway) {
		if d.due {
			due = append(due, d)
		} else {
			rest = append(rest, d)
		}
	}
	for _, r := range v.Rooms {
		add(roomDoorway(p, r, r.Code == v.Series))
	}
	for _, c := range v.Clubs {
		add(clubDoorway(p, c))
	}
	if v.PairUnderWay {
		add(doorway{path: "/pair", title: p.T.Match.Pair, news: p.T.Match.GoOn})
	}
	return append(due, rest...)
}

func roomDoorway(p *Page, r room.View, series bool) doorway {
	d := doorway{path: RoomPath(r.Code), title: kindName(p, r.Kind), news: p.T.Room.AwaitRival, code: string(r.Code)}
	if others := othersNames(p, r.Members); others != "" && r.Kind == match.Duel {
		d.title, d.news = p.T.Rivals.Against(others), d.title
	} else if others != "" {
		d.news = others
	}
	switch {
	case r.CanGuess && r.Kind == match.Duel:
		d.news, d.due = p.T.Match.YourTurn, true
	case r.CanGuess:
		d.news, d.due = p.T.Room.SittingOut, true
	case series:
		d.news, d.due = p.T.Rivals.BackToSeries, true
	}
	return d
}

func clubDoorway(p *Page, c club.Standing) doorway {
	d := doorway{path: ClubPath(c.ID), title: c.Title, news: p.T.Club.Size(c.Size)}
	if c.Meeting.Code != "" {
		d.news, d.due = p.T.Club.RoomOpen, true
	} else if c.Place > 0 {
		d.news = p.T.Week.WeekPlace(c.Place)
	}
	return d
}

func clockChoices(p *Page, clocks []time.Duration) []choice {
	all := []choice{{"0", p.T.Room.NoClock}}
	for _, clock := range clocks {
		all = append(all, choice{itoa(int(clock.Seconds())), clockName(p, clock)})
	}
	return all
}

func clockName(p *Page, clock time.Duration) string {
	if clock%time.Minute == 0 {
		return p.T.Room.Minutes(int(clock.Minutes()))
	}
	return p.T.Room.Seconds(int(clock.Seconds()))
}

func othersNames(p *Page, members []room.MemberView) string {
	const most = 3
	var names []string
	for _, member := range members {
		if !member.You {
			names = append(names, memberName(p, member))
		}
	}
	if len(names) > most {
		names = append(names[:most], "…")
	}
	return strings.Join(names, ", ")
}
