package session

import (
	"encoding/hex"
	"testing"

	"numberbaseball/web/model/games"
)

func TestAVersion1PlayWithHintsStillOpens(t *testing.T) {
	const stored = "0101240200000601050177010f0b0102017530000000010002"
	want := games.Play{ID: 1, Game: missed(3), Helped: true, HintStep: 2, Hints: games.Hints{Rows: 5, Told: facts("9 out"), Latest: facts("5 at 2")}}
	if got := must(decodePlays(must(hex.DecodeString(stored)))); !samePlays(got, []games.Play{want}) {
		t.Errorf("got %+v", got)
	}
}
