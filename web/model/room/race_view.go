package room

import (
	"cmp"
	"slices"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
)

// Standings lists a race's members by points and then by wins, leaving out
// those who have only watched. One who has left stays listed until the next round.
func (v View) Standings() []MemberView {
	standings := slices.DeleteFunc(slices.Clone(v.Members), func(m MemberView) bool {
		return !m.Playing && m.Points == 0 && m.Seat == match.NoSeat
	})
	for _, m := range v.Seats {
		if m.Gone && m.Name != "" {
			standings = append(standings, m)
		}
	}
	slices.SortStableFunc(standings, func(a, b MemberView) int { return cmp.Or(b.Points-a.Points, b.Wins-a.Wins) })
	return standings
}

// Leaders lists the seats of a race round: hits by rank, then the others as they came.
func (v View) Leaders() []MemberView {
	leaders := slices.DeleteFunc(slices.Clone(v.Seats), func(m MemberView) bool { return m.Struck })
	slices.SortStableFunc(leaders, func(a, b MemberView) int { return b.RoundPoints - a.RoundPoints })
	return leaders
}

// Players lists those who play, in the order they came, or by team, which says nothing of who is behind.
func (v View) Players() []MemberView {
	all := v.Seats
	if v.Round == 0 {
		all = v.Members
	}
	shown := slices.DeleteFunc(slices.Clone(all), func(m MemberView) bool { return m.Struck || v.Round == 0 && !m.Playing })
	slices.SortStableFunc(shown, func(a, b MemberView) int { return a.Team - b.Team })
	return shown
}

// NeedsHost reports whether the first round would have too few players without its host.
func (v View) NeedsHost() bool {
	return v.Class.Next.Round != TogetherRound && len(v.Players()) <= match.MinSeats
}

// count leaves out the seats that are struck from the round's ranking.
func (v View) count(counts func(match.SeatView) bool) (n, of int) {
	for seat, member := range v.Seats {
		if member.Struck {
			continue
		}
		of++
		if counts(v.Match.Seats[seat]) {
			n++
		}
	}
	return n, of
}

// Winner is the first of the latest round.
func (v View) Winner() (MemberView, bool) {
	for _, member := range v.Leaders() {
		if v.Match.Seats[member.Seat].Rank == 1 && member.Name != "" {
			return member, true
		}
	}
	return MemberView{}, false
}

// Podium is the three who lead over all rounds.
func (v View) Podium() []MemberView {
	scorers := slices.DeleteFunc(v.Standings(), func(m MemberView) bool { return m.Points == 0 })
	return scorers[:min(len(scorers), 3)]
}

// SharedSecret is the latest race's, if all had the same.
func (v View) SharedSecret() engine.Code {
	if v.Class.Played != RaceRound || v.Class.OwnSecrets {
		return v.Class.Board.Secret
	}
	return v.Match.Seats[0].Target
}

// Hits counts those who have hit the secret, or finished their puzzles.
func (v View) Hits() (n, of int) {
	return v.count(func(seat match.SeatView) bool { return seat.Status == match.Hit })
}

// Ranked counts those who have a rank in the round.
func (v View) Ranked() (n, of int) {
	return v.count(func(seat match.SeatView) bool { return seat.Rank > 0 })
}
