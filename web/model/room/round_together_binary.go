package room

import (
	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/web/model/wire"
)

// maxFacts bounds the lists of a stored step, far beyond what play produces.
const maxFacts = 1000

func (t together) appendTo(data []byte) []byte {
	data = wire.AppendBytes(data, t.game.Bytes())
	data = wire.AppendNumbers(data, len(t.votes))
	for _, v := range t.votes {
		code := 0 // for none
		if !v.code.IsZero() {
			code = t.rules().Index(v.code) + 1
		}
		data = wire.AppendNumbers(data, v.member, v.throws, code)
	}
	var shown []deduce.Step
	if t.step.Technique != 0 {
		shown = append(shown, t.step)
	}
	data = appendFacts(data, t.known)
	data = appendSteps(data, shown)
	data = wire.AppendNumbers(data, wire.Pack(t.stuck))
	if t.step.Technique.Tier() == 3 { // only those have lines
		data = wire.AppendNumbers(data, min(t.line, maxFacts))
	}
	return data
}

func readTogether(in reader) round {
	t := in.board(in.Bytes())
	in.Unpack(&t.stuck)
	if t.step.Technique.Tier() == 3 {
		t.line = int(in.UpTo(maxFacts))
	}
	return t
}

// board reads what follows the stored game, up to the flags.
func (in reader) board(storedGame []byte) together {
	game, err := engine.GameFromBytes(storedGame)
	in.Check(err == nil)
	t := together{game: game}
	for range in.UpTo(maxListed) {
		v := vote{member: in.Int(), throws: in.Int()}
		if code := int(in.UpTo(uint64(t.rules().Count()))); code > 0 {
			v.code = t.rules().CodeAt(code - 1)
		}
		t.votes = append(t.votes, v)
	}
	t.known = in.facts()
	if shown := in.steps(game.Attempts(), 1); len(shown) > 0 {
		t.step = shown[0]
	}
	return t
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
		data = wire.AppendBytes(data, step.Technique.String())
		data = appendList(data, step.Rows)
		data = appendFacts(data, step.Given)
		data = appendFacts(data, step.Facts)
		if step.Technique == deduce.Suppose {
			data = appendFacts(data, []deduce.Fact{step.Supposed})
			data = appendSteps(data, step.Steps)
		}
		if step.Technique == deduce.EitherOr {
			data = wire.AppendNumbers(data, step.Fork, len(step.Cases))
			for _, c := range step.Cases {
				data = appendSteps(appendFacts(data, []deduce.Fact{c.Supposed}), c.Steps)
			}
		}
	}
	return data
}

func (in reader) steps(rows int, most uint64) (steps []deduce.Step) {
	for range in.UpTo(most) {
		step := deduce.Step{
			Technique: in.technique(),
			Rows:      in.list(uint64(rows), uint64(max(rows-1, 0))),
			Given:     in.facts(),
			Facts:     in.facts(),
		}
		if step.Technique == deduce.Suppose {
			step.Supposed, step.Steps = in.supposed(), in.steps(rows, maxFacts)
		}
		if step.Technique == deduce.EitherOr {
			step.Fork = int(in.UpTo(uint64(max(rows-1, 0))))
			for range in.UpTo(maxFacts) {
				step.Cases = append(step.Cases, deduce.Case{Supposed: in.supposed(), Steps: in.steps(rows, maxFacts)})
			}
			in.Check(len(step.Cases) > 0)
		}
		steps = append(steps, step)
	}
	return steps
}

func (in reader) supposed() (fact deduce.Fact) {
	if facts := in.facts(); len(facts) > 0 {
		fact = facts[0]
	}
	return fact
}

func (in reader) technique() deduce.Technique {
	name := string(in.Bytes())
	for technique := deduce.OutRow; technique <= deduce.EitherOr; technique++ {
		if technique.String() == name {
			return technique
		}
	}
	in.Check(false)
	return deduce.OutRow
}
