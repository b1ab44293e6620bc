package room

import (
	"slices"
)

// scoreboard is what finished rounds add up to. A report adds up all of its rounds. A room keeps the
// sum so far and adds each round as it ends, so that a move costs the same however many were played.
// Rooms share its lists, so every change returns a copy.
type scoreboard struct {
	rounds  line       // their numbers
	players []Standing // in the order they first played, with no names or places
	teams   teamScores
}

// Standing is one player's part in all the rounds that gave points.
type Standing struct {
	Player PlayerID
	Name   string
	Place  int // from 1; equal points share a place

	Points, Rounds, Solved int

	line line
}

func (s *Standing) add(more Standing) {
	s.Points += more.Points
	s.Rounds += more.Rounds
	s.Solved += more.Solved
	for i, points := range more.line {
		s.line[i] += points
	}
}

// with adds a round. It is the only place where points are summed.
func (s scoreboard) with(round FinishedRound) scoreboard {
	if !round.Kind.describe().contested {
		return s
	}
	s.rounds = s.rounds.with(round.Number)
	s.teams = s.teams.with(round)
	s.players = slices.Clone(s.players)
	for i := range s.players {
		s.players[i].line = s.players[i].line.with(0)
	}
	for _, row := range round.Rows {
		if row.Player.IsZero() { // erased players can no longer be told apart
			continue
		}
		s.credit(Standing{Player: row.Player, Points: row.Points, Rounds: 1, Solved: min(row.Points, 1), line: line{}.with(row.Points)})
	}
	return s
}

// credit needs a list of players that is not shared.
func (s *scoreboard) credit(part Standing) {
	if i := s.index(part.Player); i >= 0 {
		s.players[i].add(part)
	} else {
		s.players = append(s.players, part)
	}
}

func (s scoreboard) index(player PlayerID) int {
	return slices.IndexFunc(s.players, func(each Standing) bool { return each.Player == player })
}

func (s scoreboard) of(player PlayerID) Standing {
	if i := s.index(player); i >= 0 {
		return s.players[i]
	}
	return Standing{}
}

// merged is the scoreboard that the same rounds would give if one id had played for both.
func (s scoreboard) merged(from, to PlayerID) scoreboard {
	apart := s.players
	s.players = nil
	for _, each := range apart {
		if each.Player == from {
			each.Player = to
		}
		s.credit(each)
	}
	return s
}

// without drops a player. Their team keeps what they scored for it.
func (s scoreboard) without(player PlayerID) scoreboard {
	s.players = slices.DeleteFunc(slices.Clone(s.players), func(each Standing) bool { return each.Player == player })
	return s
}

// table ranks the players who have a name, by points.
func (s scoreboard) table(names map[PlayerID]string) []Standing {
	table := make([]Standing, 0, len(s.players))
	for _, each := range s.players {
		if each.Name = names[each.Player]; each.Name != "" {
			table = append(table, each)
		}
	}
	slices.SortStableFunc(table, func(a, b Standing) int { return b.Points - a.Points })
	for i := range table {
		table[i].Place = placeIn(table, table[i].Points)
	}
	return table
}

func placeIn(table []Standing, points int) int {
	ahead, _ := slices.BinarySearchFunc(table, points, func(s Standing, points int) int { return points - s.Points })
	return ahead + 1
}

// Removed lists those who are kept out of the room, and so out of its standings.
func (r Room) Removed() (players []PlayerID) {
	for _, m := range r.members {
		if m.status == removed {
			players = append(players, m.player)
		}
	}
	return players
}

// standings ranks everyone who has played in a room, present or not, but for those removed.
func (r Room) standings() []Standing {
	names := make(map[PlayerID]string, len(r.members))
	for _, m := range r.members {
		names[m.player] = m.shownName()
	}
	return r.scores.table(names)
}

// Standings ranks everyone who played in these rounds, under their latest names, but for those removed.
func Standings(rounds []FinishedRound) []Standing {
	var scores scoreboard
	names := map[PlayerID]string{}
	for _, round := range rounds {
		scores = scores.with(round)
		for _, row := range round.Rows {
			names[row.Player] = row.Name
			if row.Removed {
				delete(names, row.Player)
			}
		}
	}
	return scores.table(names)
}
