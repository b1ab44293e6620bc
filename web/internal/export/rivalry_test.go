package export

import (
	"bytes"
	"encoding/json"
	"testing"
	"time"

	"numberbaseball/engine/rating"
	"numberbaseball/web/internal/record"
	"numberbaseball/web/internal/rivalry"
)

func TestTheRivalryInTheJSONKeepsItsFormat(t *testing.T) {
	at := time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)
	played := Rivalry{
		Standing: rivalry.Standing{Name: "민지", Rating: rating.Rating{Value: 1662.3, Deviation: 290.3}, Series: 1, Listed: true},
		Rivals:   only(rivalry.Rival{Name: `"Bo"`, Games: rivalry.Score{Wins: 2, Losses: 1}, Series: rivalry.Score{Wins: 1}}),
		Series:   only(rivalry.Series{Rival: `"Bo"`, Outcome: record.Won, Rated: true, Points: 1662, Finished: at}),
	}
	var got bytes.Buffer
	must(0, JSON(&got, listed(), played.Sections()...))
	matchesFixture(t, got.String(), "rivalry.v1.json")
	if !json.Valid(got.Bytes()) {
		t.Error("it is not JSON")
	}
}
