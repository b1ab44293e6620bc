package export

import (
	"bytes"
	"encoding/json"
	"testing"
	"time"

	"numberbaseball/engine/rating"
	"numberbaseball/web/model/record"
)

func TestTheRivalryInTheJSONKeepsItsFormat(t *testing.T) {
	at := time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)
	played := Rivalry{
		Rating: record.MatchRating{Name: "민지", Rating: rating.Rating{Value: 1662.3, Deviation: 290.3}, Series: 1, Listed: true},
		Rivals: only(record.Rival{Name: `"Bo"`, Games: record.HeadToHead{Wins: 2, Losses: 1}, Series: record.HeadToHead{Wins: 1}}),
		Series: only(record.Series{Rival: `"Bo"`, Outcome: record.Won, Rated: true, Points: 1662, Finished: at}),
	}
	var got bytes.Buffer
	must(0, JSON(&got, listed(), played.Sections()...))
	matchesFixture(t, got.String(), "rivalry.v1.json")
	if !json.Valid(got.Bytes()) {
		t.Error("it is not JSON")
	}
}
