package session

import (
	"encoding/hex"
	"math"
	"reflect"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/web/model/games"
)

func facts(texts ...string) (facts []deduce.Fact) {
	for _, text := range texts {
		facts = append(facts, must(deduce.ParseFact(text)))
	}
	return facts
}

func TestVersion1HintsStillOpen(t *testing.T) {
	const stored = "0105046977" + "0f41" + "01f904"
	want := games.Hints{Rows: 5, Told: facts("5 in", "9 out", "5 at 2", "5 not at 2"), Latest: facts("1 of 09")}
	if got, ok := decodeHints(must(hex.DecodeString(stored))); !ok || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, ok)
	}
	play := games.Play{ID: 1, Game: missed(3), Helped: true, HintStep: 2, Hints: want}
	if got := must(next(func(j Jar) error { return j.Keep(Solo(), play, nil) }).Plays(Solo())); !samePlays(got, []games.Play{play}) {
		t.Errorf("read back %+v", got)
	}
}

func TestTheLongestGameWithEveryHintFitsItsReply(t *testing.T) {
	hints := games.Hints{Rows: math.MaxUint64}
	for n := range 60 {
		hints.Told = append(hints.Told, decodeFact(n))
	}
	for n := range 30 {
		hints.Told = append(hints.Told, decodeFact(storedOneOf+1000-n))
	}
	play := games.Play{ID: 1 << 47, Game: missed(engine.SoloCapacity - 1), Helped: true, Hints: hints}
	if size := len(appendPlay(nil, play)); size > replyBudget {
		t.Errorf("it takes %d bytes of %d", size, replyBudget)
	}
}
