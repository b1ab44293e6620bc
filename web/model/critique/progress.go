package critique

import (
	"slices"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/engine/solver"
	"numberbaseball/web/model/course"
)

// Summary is what one game says of its player's skill.
type Summary struct {
	Lost   float64          // attempts, by choices alone
	Proven bool             // false when Lost is an estimate
	Missed deduce.Technique // of the costliest miss, or 0
}

// Summarize sums up a reviewed game.
func Summarize(rules engine.Rules, steps []solver.Step) Summary {
	summary := Summary{Proven: true}
	for _, step := range steps {
		summary.Lost += step.Cost
		summary.Proven = summary.Proven && step.Proven
	}
	if miss, ok := worstMiss(rules, Weigh(rules, steps)); ok {
		summary.Missed = miss.Step().Technique
	}
	return summary
}

// GamesForTrend is how many games it takes to speak of a trend. Fewer would show only noise.
const GamesForTrend = 10

// Progress is a player's latest games.
type Progress struct {
	Games   []Summary // oldest first
	Pending int       // older games that are not worked out yet
}

// Stretch is some games in a row.
type Stretch struct {
	Games  int
	Lost   float64 // the mean
	Proven bool
}

// Stretches cuts the games into at most ten runs of one length, oldest first.
// Any games left over join the oldest.
func (p Progress) Stretches() []Stretch {
	const most = 10
	size := max(2, (len(p.Games)+most-1)/most)
	var stretches []Stretch
	for end := len(p.Games); end > 0; {
		start := end - size
		if start < size {
			start = 0
		}
		stretches = append(stretches, stretchOf(p.Games[start:end]))
		end = start
	}
	slices.Reverse(stretches)
	return stretches
}

// Trend returns the latest games, and as many before them. With too few games
// to compare, the latest are all of them and the earlier are none.
func (p Progress) Trend() (earlier, latest Stretch) {
	const most = 20
	count := len(p.Games)
	size := min(count/2, most)
	if count < GamesForTrend {
		return Stretch{}, stretchOf(p.Games)
	}
	return stretchOf(p.Games[count-2*size : count-size]), stretchOf(p.Games[count-size:])
}

// Compare says whether the latest games lost fewer attempts than the earlier ones, by more than noise.
func (p Progress) Compare() Comparison {
	const steady = 0.1 // attempts
	earlier, latest := p.Trend()
	switch change := latest.Lost - earlier.Lost; {
	case change < -steady:
		return Better
	case change > steady:
		return Worse
	}
	return Same
}

func stretchOf(games []Summary) Stretch {
	stretch := Stretch{Games: len(games), Proven: true}
	for _, game := range games {
		stretch.Lost += game.Lost / float64(len(games))
		stretch.Proven = stretch.Proven && game.Proven
	}
	return stretch
}

// MostMissed returns the technique missed in most games, the easiest among equals, and in how many.
// Those of one lesson count as one.
func (p Progress) MostMissed() (technique deduce.Technique, games int) {
	var counts [deduce.EitherOr + 1]int
	for _, game := range p.Games {
		if game.Missed != 0 {
			counts[course.Chief(game.Missed)]++
		}
	}
	games = slices.Max(counts[1:])
	return deduce.Technique(1 + slices.Index(counts[1:], games)), games
}
