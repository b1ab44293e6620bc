package session

import (
	"math"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/web/model/critique"
	"numberbaseball/web/model/games"
	"numberbaseball/web/model/wire"
)

const hintsVersion = 1

// A fact is stored as its kind's offset, plus 10 × place + digit.
const (
	storedAt    = 0
	storedNotAt = 50
	storedIn    = 100
	storedOut   = 110
	storedOneOf = 120 // plus its set of digits

	largestFact = storedOneOf + 1<<10 - 1
)

// Hints are: version, the rows, and then each list of facts after its length.
func encodeHints(h games.Hints) []byte {
	data := wire.AppendNumbers([]byte{hintsVersion}, h.Rows)
	for _, facts := range [][]deduce.Fact{h.Told, h.Latest} {
		data = wire.AppendNumbers(data, len(facts))
		for _, fact := range facts {
			data = wire.AppendNumbers(data, encodeFact(fact))
		}
	}
	return data
}

func decodeHints(data []byte) (hints games.Hints, ok bool) {
	f := wire.NewReader(data, hintsVersion)
	hints.Rows = critique.Rows(f.UpTo(math.MaxUint64))
	for _, facts := range []*[]deduce.Fact{&hints.Told, &hints.Latest} {
		for range f.UpTo(engine.SoloCapacity) {
			*facts = append(*facts, decodeFact(int(f.UpTo(largestFact))))
		}
	}
	return hints, !f.Damaged() && !f.More() && hints.Rows != 0
}

func encodeFact(fact deduce.Fact) int {
	start := [...]int{
		deduce.At:    storedAt,
		deduce.NotAt: storedNotAt,
		deduce.In:    storedIn,
		deduce.Out:   storedOut,
		deduce.OneOf: storedOneOf,
	}
	return start[fact.Kind] + 10*fact.Place + fact.Digit + int(fact.Among)
}

func decodeFact(n int) deduce.Fact {
	switch {
	case n < storedNotAt:
		return deduce.Fact{Kind: deduce.At, Place: n / 10, Digit: n % 10}
	case n < storedIn:
		return deduce.Fact{Kind: deduce.NotAt, Place: (n - storedNotAt) / 10, Digit: n % 10}
	case n < storedOut:
		return deduce.Fact{Kind: deduce.In, Digit: n % 10}
	case n < storedOneOf:
		return deduce.Fact{Kind: deduce.Out, Digit: n % 10}
	}
	return deduce.Fact{Kind: deduce.OneOf, Among: uint16(n - storedOneOf)}
}
