package room

import (
	"slices"

	"numberbaseball/engine/match"
)

// A room has no teams, or this many. They count from 1.
const (
	MinTeams = 2
	MaxTeams = 8
)

func validTeams(teams int) bool { return teams == 0 || teams >= MinTeams && teams <= MaxTeams }

// lineLength is the most rounds on a line score. Earlier ones count in its totals.
const lineLength = 6

// line is something for each of the latest rounds that gave points, the newest last.
type line [lineLength]int

func (l line) with(newest int) line {
	copy(l[:], l[1:])
	l[lineLength-1] = newest
	return l
}

// TeamUnit is one point in a team's score, which is a mean.
const TeamUnit = 100

type teamScore struct {
	line  line
	total int
}

// lineScore is the part of the line score that belongs to no member.
type lineScore struct {
	rounds     line // their numbers; 0 before the first
	teamRounds int  // how many of them these teams have played
	teams      [MaxTeams]teamScore
}

// dealTeams shares the players out evenly, and starts the teams' scores afresh.
func (r *Room) dealTeams() {
	r.score = lineScore{rounds: r.score.rounds}
	for i := range r.members {
		r.members[i].team = 0
	}
	for i := range r.members {
		r.findTeam(i)
	}
}

// findTeam puts a player who has no team in the smallest.
func (r *Room) findTeam(i int) {
	m := &r.members[i]
	if r.plan.teams == 0 || m.team != 0 || m.gone || m.sitsOut {
		return
	}
	sizes := make([]int, r.plan.teams)
	for _, other := range r.members {
		if other.team != 0 && !other.gone && !other.sitsOut {
			sizes[other.team-1]++
		}
	}
	m.team = 1 + slices.Index(sizes, slices.Min(sizes))
}

// SetTeam moves the member with a number to a team, between rounds. Points already scored stay with the old team.
func (r Room) SetTeam(host PlayerID, number, team int) (Room, error) {
	if err := r.checkPlanner(host); err != nil {
		return r, err
	}
	i := r.numbered(number)
	switch {
	case i < 0:
		return r, ErrNoSuchMember
	case team < 1 || team > r.plan.teams:
		return r, ErrNoSuchTeam
	}
	r = r.edit()
	r.members[i].team = team
	return r, nil
}

// scoreRound adds a finished round to the line score. A team scores its members' mean, so that size does not matter.
func (r *Room) scoreRound() {
	var sums, sizes [MaxTeams + 1]int
	for i := range r.members {
		m := &r.members[i]
		points := r.points(r.rank(m.seat))
		m.line = m.line.with(points)
		if m.seat != match.NoSeat && !m.struck {
			sums[m.team] += points
			sizes[m.team]++
		}
	}
	r.score.rounds = r.score.rounds.with(r.round)
	r.score.teamRounds = min(r.score.teamRounds+1, lineLength)
	for team := 1; team <= r.plan.teams; team++ {
		mean := sums[team] * TeamUnit / max(sizes[team], 1)
		score := &r.score.teams[team-1]
		score.line = score.line.with(mean)
		score.total += mean
	}
}

// Line is a row of the line score: a team's, in [TeamUnit], or else a member's.
type Line struct {
	Team   int
	Name   string
	Rounds []int
	Total  int
}

// leadersOnLine keeps a line score of members to those who lead.
const leadersOnLine = 6

// lines returns the numbers of the line score's rounds, and its rows, the highest first.
func (r Room) lines() (rounds []int, lines []Line) {
	first := slices.IndexFunc(r.score.rounds[:], func(round int) bool { return round != 0 })
	if first < 0 {
		first = lineLength
	}
	limit := leadersOnLine
	if r.plan.teams > 0 {
		first = lineLength - r.score.teamRounds
		limit = MaxTeams
	}
	for i, score := range r.score.teams[:r.plan.teams] {
		lines = append(lines, Line{Team: i + 1, Rounds: score.line[first:], Total: score.total})
	}
	for _, m := range r.members {
		if r.plan.teams == 0 && m.points > 0 && !m.player.IsZero() {
			lines = append(lines, Line{Name: m.label(), Rounds: m.line[first:], Total: m.points})
		}
	}
	slices.SortStableFunc(lines, func(a, b Line) int { return b.Total - a.Total })
	return r.score.rounds[first:], lines[:min(len(lines), limit)]
}
