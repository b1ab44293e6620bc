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

// dealTeams shares the players out evenly. They are a new lineup, whose scores start afresh.
func (r *roster) dealTeams(teams int) {
	r.lineup++
	for i := range r.members {
		r.members[i].team = 0
	}
	for i := range r.members {
		r.assignTeam(i, teams)
	}
}

// assignTeam puts a player who has no team in the smallest.
func (r *roster) assignTeam(i, teams int) {
	m := &r.members[i]
	if teams == 0 || m.team != 0 || !m.playing() {
		return
	}
	sizes := make([]int, teams)
	for _, other := range r.members {
		if other.team != 0 && other.playing() {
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
	switch {
	case !r.numberIsHere(number):
		return r, ErrNoSuchMember
	case team < 1 || team > r.setup.Teams:
		return r, ErrNoSuchTeam
	}
	r = r.edit()
	r.members[r.byNumber(number)].team = team
	return r, nil
}
