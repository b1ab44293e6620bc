package templates

import (
	"slices"

	"github.com/a-h/templ"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
)

// screenBoard is a race room for a projector: who leads, and never who is last.
// Its room must be a watcher's, except for what the host can do.
func screenBoard(p *Page, r *Room) *Board {
	b := &Board{Rules: r.Match.Rules, Class: "watching screen", Dock: ownPart("c", screenDock(p, r))}
	r.frame(p, b)
	switch {
	case r.Round == 0:
		b.Beside = screenLobby(p, r)
	case r.Class.Played == togetherRound:
		b.Beside = screenTogether(p, r)
	case r.Match.Phase == match.Running:
		b.Beside = tiles(p, r)
	default:
		b.Beside = screenResult(p, r)
	}
	b.Banner = templ.Join(screenHead(p, r), refreshLink(p, r.path()+"/screen"))
	b.Chip = lineState(p)
	b.Head.Bare = true
	b.Head.Path = r.path() + "/screen"
	b.Head.Stream = r.stream(ScreenLayout)
	return b
}

// onScreen makes a move answer with the projector's view.
func onScreen(a Action) Action {
	a.Path += "?layout=screen"
	return a
}

// players lists those who play, in the order they came, or by team, which says nothing of who is behind.
func (r *Room) players() []Member {
	all := r.Seats
	if r.Round == 0 {
		all = r.Members
	}
	shown := slices.DeleteFunc(slices.Clone(all), func(m Member) bool { return m.Struck || r.Round == 0 && !m.Playing })
	slices.SortStableFunc(shown, func(a, b Member) int { return a.Team - b.Team })
	return shown
}

// needsHost reports whether the first round would have too few players without its host.
func (r *Room) needsHost() bool {
	return r.Class.Next != togetherRound && len(r.players()) <= match.MinSeats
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

// count counts the seats that still have a part in the round's ranking.
func (r *Room) count(counts func(match.SeatView) bool) (n, of int) {
	for seat, member := range r.Seats {
		if member.Struck {
			continue
		}
		of++
		if counts(r.Match.Seats[seat]) {
			n++
		}
	}
	return n, of
}

func (r *Room) hits() (n, of int) {
	return r.count(func(seat match.SeatView) bool { return seat.Status == match.Hit })
}

// roundSummary says how the whole class did in the round that has ended.
func (r *Room) roundSummary(p *Page) string {
	ranked, of := r.count(func(seat match.SeatView) bool { return seat.Rank > 0 })
	switch {
	case r.Class.Played == togetherRound:
		return p.T.Class.Together
	case ranked == 0:
		return p.T.Class.NobodyHit
	case r.Class.Played == puzzleRound:
		return p.T.Class.SolversOf(ranked, of)
	default:
		return p.T.Class.HitsOf(ranked, of)
	}
}

// winner is the first of the latest round.
func (r *Room) winner() (Member, bool) {
	for _, member := range r.Leaders {
		if r.Match.Seats[member.Seat].Rank == 1 && member.Name != "" {
			return member, true
		}
	}
	return Member{}, false
}

// podium is the three who lead over all rounds.
func (r *Room) podium() []Member {
	scorers := slices.DeleteFunc(slices.Clone(r.Standings), func(m Member) bool { return m.Points == 0 })
	return scorers[:min(len(scorers), 3)]
}

// sharedSecret is the latest race's, if all had the same.
func (r *Room) sharedSecret() engine.Code {
	if r.Class.Played != raceRound || r.Class.OwnSecrets {
		return r.Class.Board.Secret
	}
	return r.Match.Seats[0].Target
}

// replays are the games of the latest round that the class can go over.
// The list is on the wall, so neither its order nor its labels tell who failed.
func (r *Room) replays(p *Page) (links []Action) {
	link := func(label string, seat, puzzle int) {
		links = append(links, Action{Label: label, Path: Replay{Code: r.Code, Seat: seat, Puzzle: puzzle}.path(0, 0)})
	}
	switch r.Class.Played {
	case puzzleRound:
		for puzzle := range r.Class.Puzzles {
			link(p.T.Class.PuzzleNumber(puzzle+1), 0, puzzle)
		}
	case togetherRound:
		if len(r.Class.Board.Clues) > 0 {
			link(p.T.Class.WholeClass, 0, 0)
		}
	default:
		for _, member := range r.players() {
			if len(r.Match.Seats[member.Seat].Scores) > 0 {
				link(member.label(p), member.Seat, 0)
			}
		}
	}
	return links
}
