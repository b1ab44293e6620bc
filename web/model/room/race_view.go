package room

import (
	"slices"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
)

// Contestants lists the seats that count in the latest round's ranking.
func (v View) Contestants() []MemberView {
	return slices.DeleteFunc(slices.Clone(v.Seats), func(m MemberView) bool { return m.Number == 0 })
}

// Leaders lists the seats of a race round: hits by rank, then the others as they came.
func (v View) Leaders() []MemberView {
	leaders := v.Contestants()
	slices.SortStableFunc(leaders, func(a, b MemberView) int { return b.RoundPoints - a.RoundPoints })
	return leaders
}

// Players lists those who play, in the order they came, or by team, which says nothing of who is behind.
func (v View) Players() []MemberView {
	shown := v.Contestants()
	if v.Round == 0 {
		shown = v.NextPlayers()
	}
	slices.SortStableFunc(shown, func(a, b MemberView) int { return a.Team - b.Team })
	return shown
}

// NextPlayers lists those who will play the next round.
func (v View) NextPlayers() []MemberView {
	return slices.DeleteFunc(slices.Clone(v.Members), func(m MemberView) bool { return !m.Playing })
}

// NeedsHost reports whether the first round would have too few players without its host.
func (v View) NeedsHost() bool {
	return v.Class.Next.Round.describe().contested && len(v.Players()) <= match.MinSeats
}

func (v View) count(counts func(match.SeatView) bool) (n, of int) {
	for _, member := range v.Contestants() {
		of++
		if counts(v.Match.Seats[member.Seat]) {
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

const podiumPlaces = 3

// Podium has a step for each of the first three places over all rounds, with everyone who ties for it.
func (v View) Podium() (steps [][]MemberView) {
	for i, m := range v.Standings {
		switch {
		case m.Points == 0 || m.Place > podiumPlaces || m.Place == v.Class.lastPlace:
		case m.Place == i+1:
			steps = append(steps, []MemberView{m})
		default:
			steps[len(steps)-1] = append(steps[len(steps)-1], m)
		}
	}
	return steps
}

// Departed lists those who have left, and whom the standings still name.
func (v View) Departed() []MemberView {
	return slices.DeleteFunc(slices.Clone(v.Standings), func(m MemberView) bool { return !m.Gone })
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
