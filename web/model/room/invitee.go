package room

import (
	"slices"
	"strconv"
	"time"

	"numberbaseball/engine/match"
)

// Invitee is how a club's room knows a member before they come. The zero value is a stranger.
type Invitee struct {
	Name    string
	Team    int  // last time's, or 0
	Pinned  bool // a pupil keeps the name that the class knows
	SitsOut bool // a teacher is no player
	Barred  bool // the club has removed them
}

// Enter lets a player in under a name that the host allows. A club's member comes in as they were last time.
func (r Room) Enter(player PlayerID, as Invitee, name string, suggested bool, now time.Time) (Room, error) {
	if as.Barred {
		return r, ErrRemoved
	}
	entered := r.expect(player, as)
	name, err := entered.AllowedName(player, name, suggested)
	if err == nil {
		entered, err = entered.Join(player, name, now)
	}
	if err == nil && as.SitsOut {
		entered, err = entered.SetPlaying(player, false)
	}
	if err != nil {
		return r, err
	}
	return entered, nil
}

// expect makes a club's member an invited one, whom no lock keeps out. One who comes back is as they left.
func (r Room) expect(player PlayerID, as Invitee) Room {
	if as.Name == "" || r.Has(player) || r.is(player, removed) {
		return r
	}
	r = r.edit()
	if i := r.byPlayer(player); i >= 0 {
		r.members[i].status = invited
		return r
	}
	i := r.enrol(player, match.NoSeat)
	r.rename(i, as.Name)
	r.members[i].pinned = as.Pinned
	if as.Team <= r.setup.Teams {
		r.members[i].team = as.Team
	}
	return r
}

// SetBarred follows the club's removal of a player, or its end. A maker only leaves, and [Invitee.Barred] keeps them out.
func (r Room) SetBarred(player PlayerID, barred bool, now time.Time) Room {
	i := r.byPlayer(player)
	switch {
	case i < 0 || barred == r.is(player, removed):
		return r
	case barred && player == r.Maker():
		return r.Leave(player, now)
	}
	r = r.edit()
	if barred {
		r.depart(i, removed, now)
	} else {
		r.members[i].status = invited
		r.tellApart(i)
	}
	return r
}

// NewForClub makes a race room with as many teams as the club had last time. It refuses a duel's settings.
func NewForClub(code Code, settings Settings, teams int, maker PlayerID, as Invitee, now time.Time) (Room, error) {
	r, err := New(code, settings, maker, as.Name, now)
	if err == nil {
		r, err = r.SetPlaying(maker, !as.SitsOut)
	}
	if err == nil {
		r, err = r.SetUp(maker, SetupForm{Teams: strconv.Itoa(teams)})
	}
	if err == nil && as.Team > 0 && as.Team <= teams && !as.SitsOut {
		r.members[0].team = as.Team
	}
	return r, err
}

// Gathering reports whether nothing has been played in the room yet.
func (r Room) Gathering() bool { return r.roundNumber == 0 }

// TeamsSince returns each member's team, or nil if all are as in an earlier state of the room.
func (r Room) TeamsSince(before Room) map[PlayerID]int {
	sameTeam := func(a, b member) bool { return a.team == b.team }
	if r.setup.Teams == before.setup.Teams && (r.setup.Teams == 0 || slices.EqualFunc(r.members, before.members, sameTeam)) {
		return nil
	}
	teams := make(map[PlayerID]int, len(r.members))
	for _, m := range r.members {
		teams[m.player] = m.team
	}
	return teams
}

// Admits reports whether a member of the room's club could join it.
func (r Room) Admits(player PlayerID) bool {
	return r.Has(player) || !r.is(player, removed) && !r.full()
}
