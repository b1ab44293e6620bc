package room

import (
	"slices"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/engine/match"
)

// together is a round of one game, which the host throws for the class. It has no seats, so anybody can join at any time.
type together struct {
	game  engine.Game
	votes []vote

	known []deduce.Fact // by the steps revealed so far
	step  deduce.Step   // the latest, until the next throw
	line  int           // on show inside it
	stuck bool          // the class has asked, and no step was left
}

// vote is one member's part in a round played together.
type vote struct {
	member int
	code   engine.Code // proposed for the next throw, if any is
	throws int         // for which they proposed one
}

func dealTogether(deal Deal, _ int) (round, error) {
	game, err := engine.NewGame(deal.For.Rules, deal.Secret)
	return together{game: game}, err
}

func (t together) kind() RoundKind           { return TogetherRound }
func (t together) rules() engine.Rules       { return t.game.Rules() }
func (t together) seats() int                { return 0 }
func (t together) playing(int) bool          { return false }
func (t together) resign(int) (round, error) { return nil, match.ErrWrongKind }
func (t together) plays(int) []Play          { return []Play{{Game: t.game}} }

func (t together) phase() match.Phase {
	if t.game.Over() {
		return match.Over
	}
	return match.Running
}

func (t together) voteOf(m member) vote {
	if i := slices.IndexFunc(t.votes, func(v vote) bool { return v.member == m.number }); i >= 0 {
		return t.votes[i]
	}
	return vote{member: m.number}
}

func (t together) progress(m member) int {
	if code := t.voteOf(m).code; !code.IsZero() {
		return 1 + t.rules().Index(code)
	}
	return 0
}

func (t together) withoutGames() round {
	t.votes = nil
	return t
}

// guess throws the host's code. Anyone else's is their proposal for the next throw, in place of an earlier one.
func (t together) guess(a attempt) (round, error) {
	game, err := t.game.Guess(a.code)
	if err != nil {
		return nil, err
	}
	t.votes = slices.DeleteFunc(slices.Clone(t.votes), func(v vote) bool { return a.among.byNumber(v.member) < 0 })
	if a.by.number == a.among.host {
		for i := range t.votes {
			t.votes[i].code = engine.Code{}
		}
		return together{game: game, votes: t.votes, known: t.known}, nil
	}
	i := slices.Index(t.votes, t.voteOf(a.by))
	if i < 0 {
		i = len(t.votes)
		t.votes = append(t.votes, vote{member: a.by.number})
	}
	if t.votes[i].code.IsZero() {
		t.votes[i].throws++
	}
	t.votes[i].code = a.code
	return t, nil
}

func (t together) stop(match.Status) round {
	t.game, _ = t.game.GiveUp() // it is running
	return t
}

// Reveal shows the class the first of the steps, which were worked out from so many rows and known facts.
// A line past the first goes on inside the step on show instead.
// If the board has moved on since, as after a double tap, it changes nothing.
func (r Room) Reveal(host PlayerID, roundID, rows, known, line int, steps []deduce.Step, now time.Time) (Room, error) {
	t, isTogether := r.round.(together)
	switch err := r.checkHost(host); {
	case err != nil:
		return r, err
	case r.stale(roundID):
		return r, ErrStaleRound
	case !isTogether:
		return r, match.ErrWrongKind
	case !r.running():
		return r, match.ErrOver
	case rows != t.game.Attempts() || known != len(t.known):
		return r, nil
	case line > 1:
		t.line = max(t.line, line)
		return r.after(t, now), nil
	}
	t.stuck = len(steps) == 0
	t.step, t.line = deduce.Step{}, max(line, 0)
	if !t.stuck {
		t.step = steps[0]
		t.known = slices.Concat(t.known, steps[0].Facts)
	}
	return r.after(t, now), nil
}

func (t together) matchView(seat int) match.View {
	return match.View{Phase: t.phase(), Seat: seat, Opener: match.NoSeat, Turn: match.NoSeat}
}

// state is how every member stands.
func (t together) state() match.State {
	switch {
	case !t.game.Over():
		return match.Playing
	case t.game.State() == engine.Won:
		return match.Won
	}
	return match.Lost
}

func (t together) show(view *View, viewer member, all roster) {
	if viewer.number != 0 {
		view.Match.State = t.state()
	}
	board := &view.Class.Board
	*board = BoardView{Clues: t.game.Clues(), Known: t.known, Step: t.step, Line: t.line, Stuck: t.stuck}
	if t.game.Over() {
		board.Secret = t.game.Secret()
		return
	}
	board.Favourites, board.Votes = t.favourites(all)
	if viewer.number != all.host {
		board.Proposed = t.voteOf(viewer).code
	}
}

// Favourite is a code that members have proposed.
type Favourite struct {
	Code  engine.Code
	Votes int
}

const maxFavourites = 4

// favourites lists the most proposed codes, and counts all the proposals.
func (t together) favourites(all roster) (top []Favourite, votes int) {
	for _, v := range t.votes {
		if v.code.IsZero() || v.member == all.host || !all.numberIsHere(v.member) {
			continue
		}
		votes++
		if i := slices.IndexFunc(top, func(f Favourite) bool { return f.Code == v.code }); i >= 0 {
			top[i].Votes++
		} else {
			top = append(top, Favourite{Code: v.code, Votes: 1})
		}
	}
	slices.SortStableFunc(top, func(a, b Favourite) int { return b.Votes - a.Votes })
	return top[:min(len(top), maxFavourites)], votes
}

// tookPart reports whether a member has proposed a guess in the latest round, if that was played together.
func (r Room) tookPart(m member) bool {
	t, isTogether := r.round.(together)
	return isTogether && t.voteOf(m).throws > 0
}

// rows give the class's outcome to those who proposed a guess, though they may have left since.
func (t together) rows(r Room, took time.Duration) (rows []ReportRow) {
	for _, m := range r.members {
		proposed := t.voteOf(m).throws > 0 && m.shownName() != ""
		if !proposed && (!m.playing() || m.number == r.host) {
			continue
		}
		row := ReportRow{Player: m.player, Name: m.label(), Team: m.team, Outcome: Unsolved, Attempts: t.voteOf(m).throws}
		if row.Attempts == 0 {
			row.Outcome = Absent
		} else if t.state() == match.Won {
			row.Outcome = Won
			row.Took = took
		}
		rows = append(rows, row)
	}
	return rows
}
