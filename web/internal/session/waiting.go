package session

import (
	"math"
	"slices"
	"time"

	"numberbaseball/engine"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/wire"
)

const waitingVersion = 1

// A stock nginx takes 4 KB of reply headers. Sealed, a payload grows by 16/9.
const (
	replyBudget   = 1650 // for the payloads of all the cookies that one reply sets
	waitingBudget = 900  // 50 results without their guesses
)

// WaitingSafe is how many results [Jar.SetWaiting] keeps beside even the longest game.
const WaitingSafe = 10

// Waiting returns the results that the database has not taken yet, oldest first.
func (j Jar) Waiting() []record.Result {
	data, err := j.read(waitingCookie())
	if err != nil {
		return nil
	}
	results, _ := decodeResults(data) // a damaged cookie holds nothing to save
	return results
}

// SetWaiting keeps results for later, beside the game that the same reply saves.
// When they outgrow the cookie, the oldest lose their guesses first, and are dropped only if that is not enough.
func (j Jar) SetWaiting(results []record.Result, beside engine.Game) error {
	if len(results) == 0 {
		j.drop(waitingCookie())
		return nil
	}
	budget := min(waitingBudget, replyBudget-2*beside.Attempts())
	results = slices.Clone(results)
	// A game too long to fit on its own must not cost the others their guesses.
	for i := range results {
		if 2*results[i].Attempts > budget/2 {
			results[i].Game = engine.Game{}
		}
	}
	for i := 0; i < len(results) && len(encodeResults(results)) > budget; i++ {
		results[i].Game = engine.Game{}
		results[i].Name = ""
	}
	for len(encodeResults(results)) > budget {
		results = results[1:]
	}
	return j.write(waitingCookie(), encodeResults(results))
}

// A result is: id, mode and outcome, flags, rules, attempts, Unix seconds, name, and the game if kept.
func encodeResults(results []record.Result) []byte {
	data := []byte{waitingVersion}
	for _, r := range results {
		data = wire.AppendNumbers(data, uint64(r.ID), uint64(r.Mode)<<2|uint64(r.Outcome), uint64(wire.Pack(r.Helped, r.OnDay)),
			uint64(r.Rules.Byte()), uint64(r.Attempts), uint64(r.Finished.Unix()))
		data = wire.AppendBytes(data, r.Name)
		var game []byte
		if !r.Game.IsZero() {
			game = r.Game.Bytes()
		}
		data = wire.AppendBytes(data, game)
	}
	return data
}

func decodeResults(data []byte) ([]record.Result, error) {
	var results []record.Result
	f := wire.NewReader(data, waitingVersion)
	for f.More() {
		r := record.Result{ID: record.GameID(f.UpTo(math.MaxUint64))}
		kind := f.UpTo(math.MaxUint8)
		r.Mode = record.Mode(kind >> 2)
		r.Outcome = record.Outcome(kind & 3)
		f.Unpack(&r.Helped, &r.OnDay)
		var err error
		r.Rules, err = engine.RulesFromByte(byte(f.UpTo(math.MaxUint8)))
		f.Check(err == nil && r.Outcome != 0 && r.Mode.Known())
		r.Attempts = int(f.UpTo(engine.SoloCapacity))
		r.Finished = time.Unix(int64(f.UpTo(math.MaxUint64)), 0)
		r.Name = string(f.Bytes())
		if game := f.Bytes(); len(game) > 0 {
			r.Game, err = engine.GameFromBytes(game)
			f.Check(err == nil)
		}
		results = append(results, r)
	}
	if f.Damaged() {
		return nil, ErrDamaged
	}
	return results, nil
}
