package room

import (
	"numberbaseball/engine/match"
	"numberbaseball/engine/puzzle"
	"numberbaseball/web/model/wire"
)

// Version 1 is a room's fields, its members with their points, the ids of those removed, and the match.
// Version 2 adds flags, and sections: each is a tag and a run of bytes, the tags rise, and 0 ends them.
const (
	leftSection = iota + 1
	seriesSection
	classSection

	oldListLength = 100 // of each list of those who had gone
	oldTeamUnit   = 100
)

// oldRoom is a room of version 1 or 2, as it is being read.
type oldRoom struct {
	Room

	standings []Standing // one for each member read so far
}

func (in reader) oldRoom(stored byte) Room {
	var r oldRoom
	r.code = Code(in.Bytes())
	r.kind = in.kind()
	r.setup = Setup{Rules: in.rules(), Clock: in.seconds(), Level: puzzle.MinLevel}
	r.lastNumber = in.Int()
	r.host = in.Int()
	in.Unpack(&r.locked, &r.duels.calledOff)
	r.roundID = in.Int()
	r.roundNumber = in.Int()
	r.duels.draws = in.Int()
	r.created = in.instant()
	r.hostSince = in.instant()
	r.clock = in.clock()
	for range in.UpTo(MaxMembers + match.MaxSeats) {
		r.readMember(in)
	}
	listed := len(r.members)
	var barred []PlayerID
	for range in.UpTo(oldListLength) {
		barred = append(barred, in.player())
	}
	r.round = readRace(in)
	if stored == 2 {
		r.readSections(in, listed)
	}
	for _, player := range barred {
		if m := &r.members[r.absent(player)]; !m.here() {
			m.status = removed
		}
	}
	if in.Damaged() {
		return Room{}
	}
	return r.converted()
}

func (r *oldRoom) readMember(in reader) {
	m := in.member()
	var gone, struck bool
	in.Unpack(&m.sitsOut, &gone, &m.rematch, &struck, &m.unseen)
	if gone {
		m.status = left
	}
	if struck {
		m.seat = match.NoSeat
	}
	r.members = append(r.members, m)
	r.standings = append(r.standings, Standing{Points: in.Int()})
	if wins := in.Int(); r.isDuel() && (m.seat == 0 || m.seat == 1) {
		r.duels.wins[m.seat] = wins
	}
}

// absent returns the index of a player's member, and adds one with no name if there is none.
func (r *oldRoom) absent(player PlayerID) int {
	if i := r.byPlayer(player); i >= 0 {
		return i
	}
	r.lastNumber++
	return r.add(member{player: player, number: r.lastNumber})
}

func (r *oldRoom) add(m member) int {
	m.status = left
	m.seat = match.NoSeat
	r.members = append(r.members, m)
	r.standings = append(r.standings, Standing{})
	return len(r.members) - 1
}

func (r *oldRoom) readSections(in reader, listed int) {
	var sections [classSection + 1][]byte
	for previous, tag := uint64(0), in.UpTo(classSection); tag != 0; previous, tag = tag, in.UpTo(classSection) {
		in.Check(tag > previous)
		sections[tag] = in.Bytes()
	}
	read := func(tag int, fields func(reader)) {
		if len(sections[tag]) > 0 {
			section := reader{wire.NewReader(append([]byte{2}, sections[tag]...), 2)}
			fields(section)
			in.Check(!section.Damaged() && !section.More())
		}
	}
	read(seriesSection, func(in reader) { r.series = in.series() })
	read(classSection, func(in reader) { r.readClass(in, listed) })
	read(leftSection, func(in reader) {
		for n := 0; in.More() && n < oldListLength; n++ {
			i := r.absent(in.player())
			r.standings[i].Points = in.Int()
			in.Int() // wins
		}
	})
}

func (r *oldRoom) readClass(in reader, listed int) {
	var stuck bool
	in.Check(!r.isDuel())
	r.setup.Round = in.roundKind()
	r.setup.Level = in.level()
	r.setup.Teams = in.team()
	in.Unpack(&r.setup.OwnSecrets, &r.naming.Frozen, &r.naming.SuggestedOnly, &stuck)
	r.readTeamScores(in)
	for i := range listed {
		r.members[i].team = in.team()
		in.Unpack(&r.members[i].pinned)
		r.standings[i].line = in.line()
	}
	for range in.UpTo(oldListLength) {
		r.readAbsent(in)
	}
	if sets := readPuzzles(in); sets.seats() > 0 {
		r.round = sets
	}
	r.pastimes = in.pastimes()
	if game := in.Bytes(); len(game) > 0 {
		board := in.board(game)
		board.stuck = stuck
		r.round = board
	}
}

// readTeamScores rounds hundredths to tenths. The migration of the reports calls the latest lineup that played 0.
func (r *oldRoom) readTeamScores(in reader) {
	played := int(in.UpTo(lineLength))
	if played == 0 && r.setup.Teams > 0 {
		r.lineup = 1
	}
	r.scores.rounds = in.line()
	copy(r.scores.teams.rounds[lineLength-played:], r.scores.rounds[lineLength-played:])
	rounded := func(old int) int { return (old*TeamUnit + oldTeamUnit/2) / oldTeamUnit }
	for range r.setup.Teams {
		var team teamScore
		old, earlier := in.line(), in.Int()
		for i, mean := range old {
			team.line[i] = rounded(mean)
			team.total += rounded(mean)
			earlier -= mean
		}
		team.total += rounded(max(earlier, 0))
		r.scores.teams.teams = append(r.scores.teams.teams, team)
	}
}

// readAbsent reads one who was removed, was let back in and so had no name, or left under a fixed name.
// If their seat is still listed, with no id, it becomes theirs again.
func (r *oldRoom) readAbsent(in reader) {
	player, name, number := in.player(), string(in.Bytes()), in.Int()
	var pinned bool
	in.Unpack(&pinned)
	standing := Standing{Points: in.Int()}
	in.Int() // wins
	if r.byPlayer(player) >= 0 {
		return
	}
	i := r.byNumber(number)
	if i < 0 {
		i = r.add(member{number: number})
		r.standings[i] = standing
	}
	m := &r.members[i]
	m.player = player
	m.name = name
	m.pinned = pinned
	if name == "" {
		m.status = invited
	}
}

func (r *oldRoom) converted() Room {
	for i, m := range r.members {
		switch standing := r.standings[i]; {
		case r.isDuel():
		case m.player.IsZero() && r.running(): // version 1 had no flag for it
			r.members[i].seat = match.NoSeat
		case !m.player.IsZero() && standing.Points > 0:
			standing.Player = m.player
			standing.Rounds = 1 // at least; only a report shows how many
			r.scores.players = append(r.scores.players, standing)
		}
	}
	if !r.isDuel() { // the first member made it; if they have gone, it is the host's
		r.maker = r.host
		if r.numberIsHere(1) {
			r.maker = 1
		}
	}
	r.forgetAbsent()
	return r.Room
}
