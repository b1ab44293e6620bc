package room

import (
	"slices"
)

// A room has no teams, or this many. They count from 1.
const (
	MinTeams = 2
	MaxTeams = 8
)

func validTeams(teams int) bool { return teams == 0 || teams >= MinTeams && teams <= MaxTeams }

// dealTeams shares the players out evenly, and starts the teams' scores afresh.
func (r *Room) dealTeams() {
	r.score = scoreboard{rounds: r.score.rounds}
	for i := range r.members {
		r.members[i].team = 0
	}
	for i := range r.members {
		r.assignTeam(i)
	}
}

// assignTeam puts a player who has no team in the smallest.
func (r *Room) assignTeam(i int) {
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
	if err := r.checkCanSetUp(host); err != nil {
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
