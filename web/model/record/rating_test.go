package record_test

import (
	"math"
	"testing"
	"time"

	"numberbaseball/engine/match"
	"numberbaseball/engine/rating"
	"numberbaseball/web/model/record"
)

func ratedAt(deviation float64, latest time.Time) record.MatchRating {
	return record.MatchRating{Rating: rating.Rating{Value: 1500, Deviation: deviation, Volatility: 0.06}, Series: 50, Latest: latest, Listed: true}
}

func TestARatingIsProvisionalFromADeviationOf110WhichAYearAwayBringsBackFrom60(t *testing.T) {
	start := time.Unix(0, 0)
	for _, c := range []struct {
		deviation   float64
		days        int
		provisional bool
	}{{175, 0, true}, {110, 0, true}, {109.9, 0, false}, {60, 364, false}, {60, 366, true}} {
		if got := ratedAt(c.deviation, start).At(start.AddDate(0, 0, c.days)).Provisional(); got != c.provisional {
			t.Errorf("%+v: got %v", c, got)
		}
	}
	later := start.AddDate(1, 0, 0)
	if got := ratedAt(60, start).After(ratedAt(60, later), match.Won, later).Points(); got != 1531 {
		t.Errorf("a win after a year away brings %d", got)
	}
}

func TestALadderPlaceEndsWhenTheRatingTurnsProvisional(t *testing.T) {
	r := ratedAt(109, time.Unix(0, 0))
	until := r.OnLadderUntil()
	if days := until.Sub(r.Latest).Hours() / 24; math.Round(days) != 9 || r.At(until.Add(-time.Second)).Provisional() || !r.At(until.Add(time.Second)).Provisional() {
		t.Errorf("it ends after %.2f days", days)
	}
}

func TestThePuzzleRatingHasAFloorOf400(t *testing.T) {
	standing := record.NewPuzzleStanding(record.PlayerID{1})
	var last record.PuzzleAttempt
	for range 215 {
		standing, last = standing.After(record.PuzzleAttempt{Answer: "280", Level: 1})
	}
	if standing.Points() != 400 || last.Rating != 400 || last.Change != 0 {
		t.Errorf("got %d, after %+v", standing.Points(), last)
	}
}
