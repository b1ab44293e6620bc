package room

import (
	"math"
	"slices"
	"time"
	"unicode/utf8"

	"numberbaseball/engine/match"
	"numberbaseball/engine/puzzle"
	"numberbaseball/web/model/nickname"
	"numberbaseball/web/model/wire"
)

// Bounds on the lists of a stored class, far beyond what play produces.
const (
	maxPlays = 16
	maxFacts = 1000
)

// classBytes is the section of a race room that has been set up or played in. Its fields are in the order written here.
func (r Room) classBytes() []byte {
	if !r.hasClassState() {
		return nil
	}
	data := make([]byte, 0, 64+12*len(r.members)+64*len(r.sheets))
	flags := wire.Pack(r.plan.ownSecrets, r.naming.Frozen, r.naming.SuggestedOnly, r.board.stuck)
	data = wire.AppendNumbers(data, int(r.plan.round), r.plan.levelOffset, r.plan.teams, flags, r.score.teamRounds)
	data = wire.AppendNumbers(data, r.score.rounds[:]...)
	for _, score := range r.score.teams[:r.plan.teams] {
		data = wire.AppendNumbers(data, score.line[:]...)
		data = wire.AppendNumbers(data, score.total)
	}
	for _, m := range r.members {
		data = wire.AppendNumbers(data, m.team, wire.Pack(m.pinned))
		data = wire.AppendNumbers(data, m.line[:]...)
	}
	data = wire.AppendNumbers(data, len(r.formers))
	for _, f := range r.formers {
		data = append(data, f.player[:]...)
		data = wire.AppendBytes(data, f.name)
		data = wire.AppendNumbers(data, f.number, wire.Pack(f.pinned), f.points, f.wins)
	}
	data = wire.AppendNumbers(data, len(r.sheets))
	for _, s := range r.sheets {
		data = appendPlays(data, s.puzzles)
		data = wire.AppendNumbers(data, int64(s.stop), s.took.Milliseconds())
	}
	data = appendPlays(data, r.pastimes.puzzles)
	data = appendList(data, r.pastimes.solved)
	return r.board.append(data)
}

func (r Room) hasClassState() bool {
	return r.plan != (plan{}) || r.naming != (Naming{}) || r.score != (scoreboard{}) ||
		len(r.formers) > 0 || r.Played() != RaceRound || r.pastimes.puzzles != nil ||
		slices.ContainsFunc(r.members, func(m member) bool { return m.pinned })
}

func (in reader) class(r *Room) {
	r.plan.round = RoundKind(in.UpTo(uint64(TogetherRound)))
	r.plan.levelOffset = int(in.UpTo(uint64(puzzle.MaxLevel - puzzle.MinLevel)))
	r.plan.teams = int(in.UpTo(MaxTeams))
	in.Unpack(&r.plan.ownSecrets, &r.naming.Frozen, &r.naming.SuggestedOnly, &r.board.stuck)
	r.score.teamRounds = int(in.UpTo(lineLength))
	r.score.rounds = in.line()
	for i := range r.plan.teams {
		r.score.teams[i] = teamScore{line: in.line(), total: in.Int()}
	}
	for i := range r.members {
		m := &r.members[i]
		m.team = int(in.UpTo(uint64(r.plan.teams)))
		in.Unpack(&m.pinned)
		m.line = in.line()
	}
	for range in.UpTo(maxRemembered) {
		r.formers = append(r.formers, in.former())
	}
	for range in.UpTo(match.MaxSeats) {
		s := sheet{puzzles: in.plays(), stop: match.Status(in.UpTo(uint64(match.CutShort)))}
		s.took = time.Duration(in.UpTo(math.MaxInt64/uint64(time.Millisecond))) * time.Millisecond
		in.Check(len(s.puzzles) > 0 && (s.took > 0) == (s.solved() > 0))
		r.sheets = append(r.sheets, s)
	}
	r.pastimes = pastimes{puzzles: in.plays(), solved: in.list(match.MaxSeats, maxPlays)}
	in.board(&r.board)

	in.Check(r.match.IsZero() || r.Played() == RaceRound)
	in.Check(r.sheets == nil || r.board.game.IsZero())
	in.Check(!r.isDuel() && validTeams(r.plan.teams))
	in.Check(r.pastimes.solved == nil || len(r.pastimes.solved) == r.seats())
}

func (in reader) former() former {
	f := former{player: in.player(), name: string(in.Bytes()), number: in.Int()}
	in.Unpack(&f.pinned)
	f.points = in.Int()
	f.wins = in.Int()
	in.Check(len(f.name) <= nickname.MaxBytes && utf8.ValidString(f.name))
	return f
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
