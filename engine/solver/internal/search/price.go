package search

import (
	"math"

	"numberbaseball/engine"
)

// price holds two totals in one word, so that one addition sums both: a proven
// floor in the low half, and above it the typical total, in sixteenths.
type price uint64

const typicalScale = 16

func (p price) floor() int   { return int(uint32(p)) }
func (p price) typical() int { return int(p >> 32) }

// Typical is the usual total of a position with n candidates. It orders guesses
// and makes estimates; no proof rests on it.
func Typical(rules engine.Rules, n int) int {
	return (typical(rules, n) + typicalScale/2) / typicalScale
}

// typical follows a curve fitted to proven totals: the mean is 2 - 1/n for a
// perfect split, and grows from there as a power of log n.
func typical(rules engine.Rules, n int) int {
	slope := [...]float64{3: 0.207, 4: 0.147, 5: 0.123}[rules.Length()]
	log := math.Log(max(1, float64(n)/2))
	return typicalScale*(2*n-1) + int(typicalScale*slope*float64(n)*log*math.Sqrt(log))
}

// floor is the least total of n candidates when no guess has more than so many
// answers besides a hit: one is found at once, that many with two guesses, and so on.
func floor(n, answers int) int {
	total := 0
	for found := 1; n > 0; found *= answers {
		total += n
		n -= found
	}
	return total
}

// priceTable prices parts by their size alone.
type priceTable struct {
	answers int // that a guess can get, besides a hit
	part    []price
	// group[shared][n] is the least that n candidates can cost when they share
	// that many digits with the guess, and so differ only in their strikes.
	group [places + 1][]price
}

func newPriceTable(rules engine.Rules, largest int) *priceTable {
	t := &priceTable{answers: len(rules.Scores()) - 1, part: make([]price, largest+1)}
	for n := 1; n <= largest; n++ {
		t.part[n] = price(typical(rules, n))<<32 | price(floor(n, t.answers))
	}
	for shared := range t.group {
		t.group[shared] = make([]price, largest+1)
		ways, hit := shared+1, 0
		if shared == rules.Length() { // one may be the guess, and none misses just one strike
			ways, hit = shared-1, 1
		}
		for n := 1; n <= largest; n++ {
			// Each candidate costs at least as much as the one before, so even parts cost least.
			size, larger := (n-hit)/ways, (n-hit)%ways
			t.group[shared][n] = price(ways-larger)*t.part[size] + price(larger)*t.part[min(size+1, largest)]
		}
	}
	return t
}
