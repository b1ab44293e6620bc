package room_test

import (
	"bytes"
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"numberbaseball/engine/match"
	"numberbaseball/web/model/room"
)

func quickMatch(now time.Time) room.Room {
	r := must(room.NewQuickMatch("K7MX4A", room.Entrant{Player: ann, Name: "Ann"}, room.Entrant{Player: bo, Name: "Bo"}, now))
	return r.WithRatings(true, [2]room.SeriesRating{{Before: 1500, Provisional: true}, {Before: 1720}})
}

func TestAStoredSeriesStillOpens(t *testing.T) {
	r := quickMatch(noon)
	secret := r.Settings().Rules.CodeAt(0)
	r = must(must(r.SetSecret(ann, anyRound, secret, noon)).SetSecret(bo, anyRound, secret, noon))
	r = must(r.Resign(bo, anyRound, noon))
	stored := must(room.FromBytes(must(os.ReadFile("testdata/series.v2"))))
	equal(t, "the series", stored.View(ann).Series, r.View(ann).Series)
	result, _ := stored.Leave(ann, noon).SeriesResult()
	equal(t, "played on", result.Outcomes, [2]match.State{match.Lost, match.Won})
	equal(t, "rated", result.Rated, true)
}

func TestEverySeriesHasAClockAndEndsOnceBetweenTwoPlayers(t *testing.T) {
	ended := map[uint64]bool{}
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 0))
		now := noon.Add(time.Duration(seed) * time.Hour)
		r := quickMatch(now)
		if seed%2 == 0 {
			r = join(must(room.New("K7MX4A", room.Settings{}, ann, "Ann", now)), bo, "Bo")
		}
		for step := range 300 {
			now = now.Add(time.Duration(random.IntN(3000)) * time.Millisecond)
			after, err := randomMove(r, random, now)(r)
			if p := player(random.IntN(5)); random.IntN(6) == 0 {
				after, err = r.OfferSeries(p, anyRound, true, now)
			}
			result, over := after.SeriesResult()
			switch {
			case err != nil && !bytes.Equal(after.Bytes(), r.Bytes()):
				t.Errorf("%v changed the room", err)
			case over != (r.InSeries() && !after.InSeries()), over && ended[result.ID]:
				t.Errorf("a result is missing or doubled: %+v", result)
			case over && (result.Players[0] == result.Players[1] || result.Players[0] == nobody || result.Players[1] == nobody):
				t.Errorf("not two players: %+v", result)
			case after.InSeries() && after.Deadline().IsZero():
				t.Error("no clock")
			}
			if over {
				ended[result.ID] = true
			}
			if r, err = room.FromBytes(after.Bytes()); err != nil || t.Failed() {
				t.Fatalf("seed %d, step %d: %v: %+v", seed, step, err, after)
			}
		}
	}
	if len(ended) < 100 {
		t.Errorf("only %d series ended", len(ended))
	}
}
