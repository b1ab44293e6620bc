package signin

import (
	"encoding/hex"
	"testing"

	"numberbaseball/web/model/record"
)

func TestAPrintedCardKeepsItsCode(t *testing.T) {
	hash, _ := hex.DecodeString("41e21ef3838732a8e949ac183e80e5266f55ac5334e273f288b186411e9e3a44")
	card := Card{Player: record.PlayerID([]byte("sixteen bytes id")), Serial: 300, Hash: hash}
	if code, valid := Key("the daily key").CodeOf(card); code != "7N47E4EF7A" || !valid {
		t.Errorf("got %s, valid: %t", code, valid)
	}
}
