package room

import (
	"slices"

	"numberbaseball/engine/match"
)

const (
	lineLength    = 6 // the most rounds on a line score; earlier ones count in its totals
	leadersOnLine = 6 // with no teams, only those who lead are listed
)

// TeamUnit is one point in a team's score, which is a mean.
const TeamUnit = 100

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

type teamScore struct {
	line  line
	total int
}

// scoreboard is the part of the line score that belongs to no member.
type scoreboard struct {
	rounds     line // their numbers; 0 before the first
	teamRounds int  // how many of them these teams have played
	teams      [MaxTeams]teamScore
}

// teamTally is one round's points by team. Team 0 is those with none.
type teamTally [MaxTeams + 1]struct{ points, players int }

func (t *teamTally) add(team, points int) {
	t[team].points += points
	t[team].players++
}

// addRound gives each team its members' mean, so that size does not matter.
func (s *scoreboard) addRound(number int, tally teamTally) {
	s.rounds = s.rounds.with(number)
	s.teamRounds = min(s.teamRounds+1, lineLength)
	for i, team := range tally[1:] {
		mean := team.points * TeamUnit / max(team.players, 1)
		s.teams[i].line = s.teams[i].line.with(mean)
		s.teams[i].total += mean
	}
}

func (s scoreboard) ofTeams(teams int) LineScore {
	first := lineLength - s.teamRounds
	score := LineScore{Rounds: s.rounds[first:]}
	for i, team := range s.teams[:teams] {
		score.Lines = append(score.Lines, Line{Team: i + 1, Rounds: team.line[first:], Total: team.total})
	}
	slices.SortStableFunc(score.Lines, highestFirst)
	return score
}

func highestFirst(a, b Line) int { return b.Total - a.Total }

// scoreRound adds a finished round to the line score.
func (r *Room) scoreRound() {
	var tally teamTally
	for i := range r.members {
		m := &r.members[i]
		points := r.points(r.rank(m.seat))
		m.line = m.line.with(points)
		if m.seat != match.NoSeat && !m.struck {
			tally.add(m.team, points)
		}
	}
	r.score.addRound(r.round, tally)
}

func (r Room) lineScore() LineScore {
	if r.plan.teams > 0 {
		return r.score.ofTeams(r.plan.teams)
	}
	first := slices.IndexFunc(r.score.rounds[:], func(round int) bool { return round != 0 })
	if first < 0 {
		first = lineLength
	}
	var lines []Line
	for _, m := range r.members {
		if m.points > 0 && !m.player.IsZero() {
			lines = append(lines, Line{Name: m.label(), Rounds: m.line[first:], Total: m.points})
		}
	}
	slices.SortStableFunc(lines, highestFirst)
	return LineScore{Rounds: r.score.rounds[first:], Lines: lines[:min(len(lines), leadersOnLine)]}
}

// TeamScores returns the teams' line score over reported rounds, and a further one for each new deal of the teams.
func TeamScores(rounds []Report) []LineScore {
	var (
		scores   []LineScore
		board    scoreboard
		teams    int
		previous Report
	)
	finish := func() {
		if teams > 0 {
			scores = append(scores, board.ofTeams(teams))
		}
		board = scoreboard{}
		teams = 0
	}
	for _, round := range rounds {
		if round.Kind == TogetherRound {
			continue
		}
		if round.dealtAnewSince(previous) {
			finish()
		}
		var tally teamTally
		for _, row := range round.Rows {
			tally.add(row.Team, row.Points)
		}
		board.addRound(round.Number, tally)
		teams = max(teams, round.lastTeam())
		previous = round
	}
	finish()
	return scores
}

func (r Report) lastTeam() (last int) {
	for _, row := range r.Rows {
		last = max(last, row.Team)
	}
	return last
}

// dealtAnewSince goes by the rows, since a report does not keep the number of teams. The last
// team can also change because a player leaves or joins, but then nobody else changes teams.
func (r Report) dealtAnewSince(before Report) bool {
	if r.lastTeam() == before.lastTeam() {
		return false
	}
	return slices.ContainsFunc(r.Rows, func(row ReportRow) bool {
		return !row.Player.IsZero() && slices.ContainsFunc(before.Rows, func(was ReportRow) bool {
			return was.Player == row.Player && was.Team != row.Team
		})
	})
}
