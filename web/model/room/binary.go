package room

import (
	"math"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/engine/puzzle"
	"numberbaseball/web/model/wire"
)

// The stored form of a room is its fields in the order of [Room.Bytes]. Ids are 16 bytes, and a list follows its length.
const version = 3

// maxPlays bounds a stored list of games. The longest is an assignment's.
const maxPlays = 20

// Bytes returns the room's stored form, which holds ids and secrets in the clear.
func (r Room) Bytes() []byte {
	data := append(make([]byte, 0, 128+96*len(r.members)), version)
	data = wire.AppendBytes(data, r.code)
	data = wire.AppendNumbers(data, int(r.kind), r.roundID, r.roundNumber)
	data = wire.AppendNumbers(data, r.created, r.clock.began, r.clock.moved, r.clock.deadline)
	data = r.setup.appendTo(data)
	data = r.appendMembers(data)
	data = r.round.appendTo(wire.AppendNumbers(data, int(r.round.kind())))
	if r.isDuel() {
		data = wire.AppendNumbers(data, r.duels.wins[0], r.duels.wins[1], r.duels.draws, wire.Pack(r.duels.calledOff))
		return r.series.appendTo(data)
	}
	data = appendList(appendPlays(data, r.pastimes.puzzles), r.pastimes.solved)
	data = wire.AppendNumbers(data, r.event.number, r.event.length, r.event.played)
	return r.scores.appendTo(data)
}

// FromBytes reads what [Room.Bytes] wrote in any release, or returns [ErrDamaged].
func FromBytes(data []byte) (Room, error) {
	if len(data) == 0 || data[0] == 0 || data[0] > version {
		return Room{}, ErrDamaged
	}
	in := reader{wire.NewReader(data, int(data[0]))}
	var r Room
	if data[0] == version {
		r = in.room()
	} else {
		r = in.oldRoom(data[0])
	}
	if in.Damaged() || in.More() || !r.valid() {
		return Room{}, ErrDamaged
	}
	return r, nil
}

type reader struct{ *wire.Reader }

func (in reader) room() Room {
	r := Room{
		code: Code(in.Bytes()), kind: in.kind(), roundID: in.Int(), roundNumber: in.Int(),
		created: in.instant(), clock: in.clock(), setup: in.setup(), roster: in.roster(),
	}
	r.round = in.roundKind().describe().read(in)
	if r.isDuel() {
		r.duels = duels{wins: [2]int{in.Int(), in.Int()}, draws: in.Int()}
		in.Unpack(&r.duels.calledOff)
		r.series = in.series()
		return r
	}
	r.pastimes = in.pastimes()
	r.event = event{number: in.Int(), length: in.eventRounds(), played: in.eventRounds()}
	r.scores = in.scoreboard()
	return r
}

func (s Setup) appendTo(data []byte) []byte {
	return wire.AppendNumbers(data, int(s.Rules.Byte()), int(s.Clock/time.Second),
		int(s.Round), int(s.Level-puzzle.MinLevel), s.Teams, s.Rounds, wire.Pack(s.OwnSecrets))
}

func (in reader) setup() Setup {
	s := Setup{Rules: in.rules(), Clock: in.seconds(), Round: in.roundKind(), Level: in.level(), Teams: in.team(), Rounds: in.eventRounds()}
	in.Unpack(&s.OwnSecrets)
	return s
}

func (r roster) appendMembers(data []byte) []byte {
	data = wire.AppendNumbers(data, r.hostSince)
	data = wire.AppendNumbers(data, r.host, r.maker, r.lastNumber, r.lineup, wire.Pack(r.locked, r.naming.Frozen, r.naming.SuggestedOnly), len(r.members))
	for _, m := range r.members {
		data = wire.AppendBytes(append(data, m.player[:]...), m.name)
		data = wire.AppendNumbers(data, m.number, m.suffix, m.seat-match.NoSeat, int(m.status), m.team, wire.Pack(m.pinned, m.sitsOut, m.rematch, m.unseen))
	}
	return data
}

func (in reader) roster() roster {
	r := roster{hostSince: in.instant(), host: in.Int(), maker: in.Int(), lastNumber: in.Int(), lineup: in.Int()}
	in.Unpack(&r.locked, &r.naming.Frozen, &r.naming.SuggestedOnly)
	r.members = make([]member, in.UpTo(maxListed))
	for i := range r.members {
		m := in.member()
		m.status = status(in.UpTo(uint64(invited)))
		m.team = in.team()
		in.Unpack(&m.pinned, &m.sitsOut, &m.rematch, &m.unseen)
		r.members[i] = m
	}
	return r
}

// member reads the fields that every version begins with.
func (in reader) member() member {
	return member{player: in.player(), name: string(in.Bytes()), number: in.Int(), suffix: in.Int(), seat: int(in.UpTo(match.MaxSeats)) + match.NoSeat}
}

func (s scoreboard) appendTo(data []byte) []byte {
	data = wire.AppendNumbers(wire.AppendNumbers(data, s.rounds[:]...), len(s.players))
	for _, p := range s.players {
		data = wire.AppendNumbers(append(data, p.Player[:]...), p.Points, p.Rounds, p.Solved)
		data = wire.AppendNumbers(data, p.line[:]...)
	}
	data = wire.AppendNumbers(wire.AppendNumbers(data, s.teams.rounds[:]...), s.teams.lineup, len(s.teams.teams))
	for _, team := range s.teams.teams {
		data = wire.AppendNumbers(wire.AppendNumbers(data, team.line[:]...), team.total)
	}
	return data
}

func (in reader) scoreboard() scoreboard {
	s := scoreboard{rounds: in.line(), players: make([]Standing, in.UpTo(maxListed))}
	for i := range s.players {
		s.players[i] = Standing{Player: in.player(), Points: in.Int(), Rounds: in.Int(), Solved: in.Int(), line: in.line()}
	}
	s.teams = teamScores{rounds: in.line(), lineup: in.Int()}
	for range in.team() {
		s.teams.teams = append(s.teams.teams, teamScore{line: in.line(), total: in.Int()})
	}
	return s
}

func (in reader) instant() instant       { return instant(in.UpTo(math.MaxInt64)) }
func (in reader) seconds() time.Duration { return time.Duration(in.Int()) * time.Second }
func (in reader) kind() match.Kind       { return match.Kind(in.UpTo(uint64(match.Race))) }
func (in reader) roundKind() RoundKind   { return RoundKind(in.UpTo(uint64(roundKinds - 1))) }
func (in reader) team() int              { return int(in.UpTo(MaxTeams)) }
func (in reader) eventRounds() int       { return int(in.UpTo(MaxEventRounds)) }

func (in reader) clock() clock {
	return clock{began: in.instant(), moved: in.instant(), deadline: in.instant()}
}

func (in reader) level() puzzle.Level {
	return puzzle.MinLevel + puzzle.Level(in.UpTo(uint64(puzzle.MaxLevel-puzzle.MinLevel)))
}

func (in reader) pastimes() pastimes {
	return pastimes{puzzles: in.plays(), solved: in.list(match.MaxSeats, maxPlays)}
}

func (in reader) player() (player PlayerID) {
	copy(player[:], in.Take(len(player)))
	return player
}

func (in reader) rules() engine.Rules {
	rules, err := engine.RulesFromByte(byte(in.UpTo(math.MaxUint8)))
	in.Check(err == nil)
	return rules
}

func (in reader) line() (l line) {
	for i := range l {
		l[i] = in.Int()
	}
	return l
}

func appendList(data []byte, numbers []int) []byte {
	return wire.AppendNumbers(wire.AppendNumbers(data, len(numbers)), numbers...)
}

func (in reader) list(length, each uint64) (numbers []int) {
	for range in.UpTo(length) {
		numbers = append(numbers, int(in.UpTo(each)))
	}
	return numbers
}
