package rating_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"numberbaseball/engine/rating"
)

func against(value, deviation, score float64) rating.Result {
	return rating.Result{Opponent: rating.Rating{Value: value, Deviation: deviation}, Score: score}
}

func near(got, want, within float64) bool { return math.Abs(got-want) <= within }

func TestGlickmansExample(t *testing.T) {
	player := rating.Rating{Value: 1500, Deviation: 200, Volatility: 0.06}
	got := player.Update(against(1400, 30, 1), against(1550, 100, 0), against(1700, 300, 0))
	// His figures come from rounded steps, so they are good to their last digit only.
	if !near(got.Value, 1464.06, 0.01) || !near(got.Deviation, 151.52, 0.01) || !near(got.Volatility, 0.05999, 0.00001) {
		t.Errorf("got %+v", got)
	}
}

func TestEqualsGainWhatTheOtherLoses(t *testing.T) {
	after := func(score float64) float64 { return rating.New().Update(against(1500, 350, score)).Value }
	if after(1) <= 1500 || !near(after(1)+after(0), 3000, 1e-6) || after(0.5) != 1500 {
		t.Errorf("a win gives %v, a loss %v and a draw %v", after(1), after(0), after(0.5))
	}
}

func TestRestMakesARatingLessSureUpToANewcomers(t *testing.T) {
	player := rating.Rating{Value: 1800, Deviation: 200, Volatility: 0.06}
	for periods, want := range map[float64]float64{-1: 200, 0: 200, 1: 200.27, 100: 225.53, 1e6: 350} {
		if got := player.Idle(periods); got.Value != 1800 || !near(got.Deviation, want, 0.01) {
			t.Errorf("after %v periods: %+v", periods, got)
		}
	}
	if player.Update() != player.Idle(1) {
		t.Errorf("an empty period gives %+v", player.Update())
	}
}

func TestRatingFindsThePlayersStrength(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 4))
	for _, strength := range []float64{700, 1500, 2300} {
		player := rating.New()
		for range 300 {
			result := against(player.Value, 60, 0)
			if random.Float64() < 1/(1+math.Pow(10, (player.Value-strength)/400)) {
				result.Score = 1
			}
			player = player.Update(result)
		}
		if player.Deviation > 80 || !near(player.Value, strength, 3*player.Deviation) {
			t.Errorf("a strength of %v is rated %+v", strength, player)
		}
	}
}

func TestAnyUpsetLeavesAFiniteRating(t *testing.T) {
	for _, gap := range []float64{-1e5, -3000, 3000, 1e5} {
		for _, score := range []float64{0, 1} {
			got := rating.New().Update(against(1500+gap, 30, score))
			if !near(got.Value, 1500, 1000) || !near(got.Deviation, 350, 1) || !near(got.Volatility, 0.06, 0.01) {
				t.Errorf("scoring %v across %v points gives %+v", score, gap, got)
			}
		}
	}
}
