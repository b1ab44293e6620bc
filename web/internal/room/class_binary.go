package room

import (
	"math"
	"slices"
	"time"
	"unicode/utf8"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/engine/match"
	"numberbaseball/engine/puzzle"
	"numberbaseball/web/internal/wire"
)

// Bounds on the lists of a stored class, far beyond what play produces.
const (
	maxPlays = 16
	maxFacts = 1000
)

// classBytes is the section of a race room that has been set up or played in. Its fields are in the order written here.
func (r Room) classBytes() []byte {
	pinned := slices.ContainsFunc(r.members, func(m member) bool { return m.pinned })
	if r.plan == (plan{}) && r.naming == (Naming{}) && r.score == (lineScore{}) && !pinned &&
		len(r.formers) == 0 && r.Played() == RaceRound && r.pastimes.puzzles == nil {
		return nil
	}
	data := make([]byte, 0, 64+12*len(r.members)+64*len(r.sheets))
	flags := wire.Pack(r.plan.ownSecrets, r.naming.Frozen, r.naming.SuggestedOnly, r.board.stuck)
	data = wire.AppendNumbers(data, int(r.plan.round), r.plan.harder, r.plan.teams, flags, r.score.teamRounds)
	data = wire.AppendNumbers(data, r.score.rounds[:]...)
	for _, score := range r.score.teams[:r.plan.teams] {
		data = wire.AppendNumbers(wire.AppendNumbers(data, score.line[:]...), score.total)
	}
	for _, m := range r.members {
		data = wire.AppendNumbers(wire.AppendNumbers(data, m.team, wire.Pack(m.pinned)), m.line[:]...)
	}
	data = wire.AppendNumbers(data, len(r.formers))
	for _, f := range r.formers {
		data = wire.AppendBytes(append(data, f.player[:]...), f.name)
		data = wire.AppendNumbers(data, f.number, wire.Pack(f.pinned), f.points, f.wins)
	}
	data = wire.AppendNumbers(data, len(r.sheets))
	for _, s := range r.sheets {
		data = wire.AppendNumbers(appendPlays(data, s.puzzles), int64(s.stop), s.took.Milliseconds())
	}
	data = appendList(appendPlays(data, r.pastimes.puzzles), r.pastimes.solved)
	return r.board.append(data)
}

func (in reader) class(r *Room) {
	r.plan.round = RoundKind(in.UpTo(uint64(TogetherRound)))
	r.plan.harder = int(in.UpTo(uint64(puzzle.MaxLevel - puzzle.MinLevel)))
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
	for range in.UpTo(maxRemoved) {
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

	rounds := wire.Pack(!r.match.IsZero(), r.sheets != nil, !r.board.game.IsZero())
	in.Check(rounds&(rounds-1) == 0) // of one kind at most
	in.Check(!r.isDuel() && validTeams(r.plan.teams) && (r.pastimes.solved == nil || len(r.pastimes.solved) == r.seats()))
}

func (in reader) former() former {
	f := former{player: in.player(), name: string(in.Bytes()), number: in.Int()}
	in.Unpack(&f.pinned)
	f.points = in.Int()
	f.wins = in.Int()
	in.Check(len(f.name) <= maxNameBytes && utf8.ValidString(f.name))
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

// playsVersion is that of the form in which a report keeps its games.
const playsVersion = 1

// PlaysBytes returns the stored form of plays: a version, their count, and each one's game and given rows.
func PlaysBytes(plays []Play) []byte { return appendPlays([]byte{playsVersion}, plays) }

// PlaysFromBytes reads what [PlaysBytes] wrote, or returns [ErrDamaged].
func PlaysFromBytes(data []byte) ([]Play, error) {
	in := reader{wire.NewReader(data, playsVersion)}
	plays := in.plays()
	if in.Damaged() || in.More() {
		return nil, ErrDamaged
	}
	return plays, nil
}

func appendPlays(data []byte, plays []Play) []byte {
	data = wire.AppendNumbers(data, len(plays))
	for _, p := range plays {
		data = wire.AppendNumbers(wire.AppendBytes(data, p.Game.Bytes()), p.Given)
	}
	return data
}

func (in reader) plays() (plays []Play) {
	for range in.UpTo(maxPlays) {
		game, err := engine.GameFromBytes(in.Bytes())
		in.Check(err == nil)
		plays = append(plays, Play{Game: game, Given: int(in.UpTo(uint64(game.Attempts())))})
	}
	return plays
}

func (b board) append(data []byte) []byte {
	if b.game.IsZero() {
		return wire.AppendBytes(data, "")
	}
	data = wire.AppendNumbers(wire.AppendBytes(data, b.game.Bytes()), len(b.votes))
	for _, v := range b.votes {
		code := 0 // for none
		if !v.code.IsZero() {
			code = b.game.Rules().Index(v.code) + 1
		}
		data = wire.AppendNumbers(data, v.member, v.throws, code)
	}
	var shown []deduce.Step
	if b.step.Technique != 0 {
		shown = append(shown, b.step)
	}
	return appendSteps(appendFacts(data, b.known), shown)
}

func (in reader) board(b *board) {
	stored := in.Bytes()
	if len(stored) == 0 {
		return
	}
	var err error
	b.game, err = engine.GameFromBytes(stored)
	in.Check(err == nil)
	rules := b.game.Rules()
	for range in.UpTo(MaxMembers) {
		v := vote{member: in.Int(), throws: in.Int()}
		if code := int(in.UpTo(uint64(rules.Count()))); code > 0 {
			v.code = rules.CodeAt(code - 1)
		}
		b.votes = append(b.votes, v)
	}
	b.known = in.facts()
	if shown := in.steps(b.game.Attempts(), 1); len(shown) > 0 {
		b.step = shown[0]
	}
}

func appendFacts(data []byte, facts []deduce.Fact) []byte {
	data = wire.AppendNumbers(data, len(facts))
	for _, fact := range facts {
		data = wire.AppendBytes(data, fact.String())
	}
	return data
}

func (in reader) facts() (facts []deduce.Fact) {
	for range in.UpTo(maxFacts) {
		fact, err := deduce.ParseFact(string(in.Bytes()))
		in.Check(err == nil)
		facts = append(facts, fact)
	}
	return facts
}

func appendSteps(data []byte, steps []deduce.Step) []byte {
	data = wire.AppendNumbers(data, len(steps))
	for _, step := range steps {
		data = appendList(wire.AppendBytes(data, step.Technique.String()), step.Rows)
		data = appendFacts(appendFacts(data, step.Given), step.Facts)
		if step.Technique == deduce.Suppose {
			data = appendSteps(appendFacts(data, []deduce.Fact{step.Supposed}), step.Steps)
		}
	}
	return data
}

func (in reader) steps(rows int, most uint64) (steps []deduce.Step) {
	for range in.UpTo(most) {
		step := deduce.Step{Technique: in.technique(), Rows: in.list(uint64(rows), uint64(max(rows-1, 0))), Given: in.facts(), Facts: in.facts()}
		if step.Technique == deduce.Suppose {
			for _, supposed := range in.facts() {
				step.Supposed = supposed
			}
			step.Steps = in.steps(rows, maxFacts)
		}
		steps = append(steps, step)
	}
	return steps
}

func (in reader) technique() deduce.Technique {
	name := string(in.Bytes())
	for technique := deduce.OutRow; technique <= deduce.Suppose; technique++ {
		if technique.String() == name {
			return technique
		}
	}
	in.Check(false)
	return deduce.OutRow
}
