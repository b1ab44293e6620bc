package room

import "numberbaseball/engine/match"

// strikeAnonymous takes those who were removed or erased out of a running race's ranking.
// A finished round is in people's records, so its ranking stays.
func (r *Room) strikeAnonymous() {
	if r.isDuel() || !r.running() {
		return
	}
	for i, m := range r.members {
		if m.player.IsZero() && m.seat != match.NoSeat {
			r.members[i].struck = true
		}
	}
}

// rank is a seat's place among the racers who still count, or 0.
// Screens, points and records all take it from here.
func (r Room) rank(seat int) int {
	amongAll := r.seatRank(seat)
	if amongAll == 0 {
		return 0
	}
	rank := amongAll
	for _, m := range r.members {
		if !m.struck {
			continue
		}
		if m.seat == seat {
			return 0
		}
		if other := r.seatRank(m.seat); other > 0 && other < amongAll {
			rank--
		}
	}
	return rank
}

// state is how a seat stands, by its rank.
func (r Room) state(seat int) match.State {
	state := r.seatState(seat)
	switch {
	case r.isDuel() || state != match.Won && state != match.Lost:
		return state
	case r.rank(seat) == 1:
		return match.Won
	}
	return match.Lost
}

// MatchView is what a seat, or [match.NoSeat], may see of the match.
func (r Room) MatchView(seat int) match.View {
	view := r.match.View(seat)
	if r.Played() != RaceRound {
		view = r.classMatchView(seat)
	}
	view.Kind = r.settings.Kind
	view.Rules = r.playedRules()
	for _, m := range r.members {
		if m.struck {
			r.rerank(&view)
			break
		}
	}
	return view
}

func (r Room) rerank(view *match.View) {
	view.State = r.state(view.Seat)
	for seat := range view.Seats {
		view.Seats[seat].Rank = r.rank(seat)
		view.Seats[seat].State = r.state(seat)
	}
}

// points gives a hit one point, and one more for each racer that it beat.
func (r Room) points(rank int) int {
	if rank == 0 {
		return 0
	}
	return r.seats() + 1 - rank
}

// seatState is how a seat stands, with nobody struck out of the ranking.
func (r Room) seatState(seat int) match.State {
	switch {
	case r.Played() != PuzzleRound || seat == match.NoSeat:
		return r.match.State(seat)
	case r.sheets[seat].current() >= 0:
		return match.Playing
	case r.running() && r.sheets[seat].solved() > 0:
		return match.Waiting
	case r.sheets.rank(seat) == 1:
		return match.Won
	}
	return match.Lost
}

// seatRank is a seat's place, with nobody struck out of the ranking.
func (r Room) seatRank(seat int) int {
	if r.Played() == PuzzleRound {
		return r.sheets.rank(seat)
	}
	return r.match.Rank(seat)
}
