package room

import "slices"

const (
	lineLength    = 6 // the most rounds on a line score; earlier ones count in its totals
	leadersOnLine = 6 // with no teams, only those who lead are listed
)

// TeamUnit is one point in a team's score. Each round's mean is rounded to the tenth that is shown, so a row adds up.
const TeamUnit = 10

// LineScore is the points of the latest rounds, the highest total first.
type LineScore struct {
	Rounds []int // their numbers
	Lines  []Line
}

// Line is a row of a line score: a team's, in [TeamUnit], or else a member's.
type Line struct {
	Team   int
	Name   string
	Rounds []int
	Total  int
}

// line holds a number for each of the latest rounds that gave points, the newest last.
type line [lineLength]int

func (l line) with(newest int) line {
	copy(l[:], l[1:])
	l[lineLength-1] = newest
	return l
}

// during returns the part of a line that belongs to rounds with these numbers, in which 0 is one not played.
func (l line) during(rounds line) []int {
	first := 0
	for first < lineLength && rounds[first] == 0 {
		first++
	}
	return l[first:]
}

// teamScores is the scores of one lineup.
type teamScores struct {
	lineup int
	rounds line // their numbers
	teams  []teamScore
}

type teamScore struct {
	line  line
	total int
}

// of returns the scores of a lineup with so many teams, which are empty if it has yet to play.
func (s teamScores) of(lineup, teams int) teamScores {
	if s.lineup != lineup {
		s = teamScores{lineup: lineup}
	}
	s.teams = slices.Concat(s.teams, make([]teamScore, max(teams-len(s.teams), 0)))
	return s
}

// with gives each team its members' mean, so that size does not matter.
func (s teamScores) with(round FinishedRound) teamScores {
	s = s.of(round.Lineup, round.Teams)
	s.rounds = s.rounds.with(round.Number)
	for i, team := range s.teams {
		var points, players int
		for _, row := range round.Rows {
			if row.Team == i+1 {
				points += row.Points
				players++
			}
		}
		mean := (points*TeamUnit + players/2) / max(players, 1)
		s.teams[i] = teamScore{line: team.line.with(mean), total: team.total + mean}
	}
	return s
}

func (s teamScores) lineScore() LineScore {
	score := LineScore{Rounds: s.rounds.during(s.rounds)}
	for i, team := range s.teams {
		score.Lines = append(score.Lines, Line{Team: i + 1, Rounds: team.line.during(s.rounds), Total: team.total})
	}
	slices.SortStableFunc(score.Lines, func(a, b Line) int { return b.Total - a.Total })
	return score
}

// lineScore is the teams', or else that of those who lead the table.
func (r Room) lineScore(table []Standing) LineScore {
	if r.setup.Teams > 0 {
		return r.scores.teams.of(r.lineup, r.setup.Teams).lineScore()
	}
	rounds := r.scores.rounds
	score := LineScore{Rounds: rounds.during(rounds)}
	for _, each := range table[:min(len(table), leadersOnLine)] {
		if each.Points > 0 {
			score.Lines = append(score.Lines, Line{Name: each.Name, Rounds: each.line.during(rounds), Total: each.Points})
		}
	}
	return score
}

// TeamScores returns a line score for each lineup that played.
func (r ReportView) TeamScores() (all []LineScore) {
	var scores scoreboard
	finish := func(s teamScores) {
		if len(s.teams) > 0 {
			all = append(all, s.lineScore())
		}
	}
	for _, round := range r.Rounds {
		before := scores.teams
		if scores = scores.with(round); scores.teams.lineup != before.lineup {
			finish(before)
		}
	}
	finish(scores.teams)
	return all
}
