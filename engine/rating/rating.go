// Package rating is Mark Glickman's Glicko-2 system, with τ = 0.5. It knows no
// clock: the caller decides what a rating period is, be it one result or one day.
package rating

import "math"

const (
	centre          = 1500
	maxDeviation    = 350 // a newcomer's: nobody is less known than that
	firstVolatility = 0.06

	tau       = 0.5      // how fast volatility may change
	scale     = 173.7178 // rating points in one unit of the Glicko-2 scale
	tolerance = 1e-6
)

// Rating is a strength, and how well it is known. Start from [New]. For something
// whose strength is given, such as a puzzle, Value and Deviation are enough.
type Rating struct {
	Value      float64
	Deviation  float64 // the strength is within two of these, 95 times in 100
	Volatility float64 // how erratic the results are
}

// New returns a newcomer's rating: 1500 ± 350.
func New() Rating {
	return Rating{Value: centre, Deviation: maxDeviation, Volatility: firstVolatility}
}

// Result is one game, series or puzzle.
type Result struct {
	Opponent Rating  // as it stood beforehand
	Score    float64 // 1 for a win, 0.5 for a draw, 0 for a loss
}

// Update returns the rating after one period with these results.
// With none, only the deviation grows.
func (r Rating) Update(results ...Result) Rating {
	if len(results) == 0 {
		return r.Idle(1)
	}
	var information, surprise float64
	for _, result := range results {
		weight := weightOf(result.Opponent.Deviation)
		expected := logistic(weight * (r.Value - result.Opponent.Value) / scale)
		information += weight * weight * expected * (1 - expected)
		surprise += weight * (result.Score - expected)
	}
	volatility := r.nextVolatility(1/information, surprise/information)
	drifted := square(r.Deviation/scale) + square(volatility)
	variance := 1 / (1/drifted + information)
	return Rating{
		Value:      r.Value + scale*variance*surprise,
		Deviation:  min(scale*math.Sqrt(variance), maxDeviation),
		Volatility: volatility,
	}
}

// Idle returns the rating after some periods without a result, which may be a
// fraction. Its deviation grows, up to a newcomer's.
func (r Rating) Idle(periods float64) Rating {
	drift := scale * r.Volatility * math.Sqrt(max(periods, 0))
	r.Deviation = min(math.Hypot(r.Deviation, drift), maxDeviation)
	return r
}

// nextVolatility is step 5 of Glickman's description: it finds the root of f by the Illinois method.
func (r Rating) nextVolatility(variance, improvement float64) float64 {
	known := square(r.Deviation/scale) + variance
	excess := square(improvement) - known
	start := math.Log(square(r.Volatility))
	f := func(x float64) float64 {
		e := math.Exp(x)
		return e*(excess-e)/(2*square(known+e)) - (x-start)/square(tau)
	}

	a := start
	b := start - tau
	if excess > 0 {
		b = math.Log(excess)
	}
	for excess <= 0 && f(b) < 0 {
		b -= tau
	}
	fa, fb := f(a), f(b)
	for math.Abs(b-a) > tolerance {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}

// weightOf discounts a result against an opponent who is little known.
func weightOf(deviation float64) float64 {
	return 1 / math.Sqrt(1+3*square(deviation/scale/math.Pi))
}

// logistic stays short of 0 and 1, where a result would carry no information to divide by.
func logistic(x float64) float64 {
	const most = 20
	return 1 / (1 + math.Exp(-min(max(x, -most), most)))
}

func square(x float64) float64 { return x * x }
