package room

import (
	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/web/model/wire"
)

func (b board) append(data []byte) []byte {
	if b.game.IsZero() {
		return wire.AppendBytes(data, "")
	}
	data = wire.AppendBytes(data, b.game.Bytes())
	data = wire.AppendNumbers(data, len(b.votes))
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
	data = appendFacts(data, b.known)
	return appendSteps(data, shown)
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
		data = wire.AppendBytes(data, step.Technique.String())
		data = appendList(data, step.Rows)
		data = appendFacts(data, step.Given)
		data = appendFacts(data, step.Facts)
		if step.Technique == deduce.Suppose {
			data = appendFacts(data, []deduce.Fact{step.Supposed})
			data = appendSteps(data, step.Steps)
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
