package record

import (
	"math"
	"time"

	"numberbaseball/engine/match"
	"numberbaseball/engine/rating"
)

const (
	// settledBelow is the deviation under which a rating is more than provisional.
	settledBelow = 110
	// periodsADay is how fast idleness counts: a year of it takes a deviation from 60 to 110.
	periodsADay = 0.21436
	// ratingFloor is the least rating, in matches and in puzzles.
	ratingFloor = 400
	// RatedADay is the most series between the same two players that are rated within a [OneDay].
	RatedADay = 3
	// OneDay is any 24 hours, so that midnight brings no second allowance.
	OneDay = 24 * time.Hour
	// activeDays is how long a rated series keeps a player on the ladder.
	activeDays = 30
)

// MatchRating is a player's rating, and the name that goes with it.
type MatchRating struct {
	Name   string // the lasting nickname, if there is one
	Rating rating.Rating
	Series int       // rated ones
	Latest time.Time // the end of the latest
	Listed bool      // has chosen to be on the ladder

	asOf time.Time // see [MatchRating.At]
}

// Pairing is two players as they stand before a series.
type Pairing struct {
	Ratings     [2]MatchRating
	RatedInADay int // series between them in the latest [OneDay]
}

// MayBeRated keeps two friends from raising one rating by playing all day.
func (p Pairing) MayBeRated() bool { return p.RatedInADay < RatedADay }

// Newcomer returns the rating of a player with no rated series.
func Newcomer() MatchRating { return MatchRating{Rating: rating.New()} }

// Points is the rating as players see it.
func (r MatchRating) Points() int { return max(int(math.Round(r.Rating.Value)), 1) }

// At returns the rating as it is shown at some time after its latest series.
func (r MatchRating) At(now time.Time) MatchRating {
	r.asOf = now
	return r
}

// Deviation is how little the rating is known, with the idleness up to [MatchRating.At].
func (r MatchRating) Deviation() float64 { return r.aged(r.asOf).Deviation }

// Provisional reports whether the rating is too little known for the ladder.
func (r MatchRating) Provisional() bool { return r.Deviation() >= settledBelow }

// Ranked reports whether the ladder shows the player until [MatchRating.OnLadderUntil].
func (r MatchRating) Ranked() bool { return r.Listed && !r.Provisional() }

// OnLadderUntil is when a player who plays no more has been away too long, in days of UTC, or turns provisional.
func (r MatchRating) OnLadderUntil() time.Time {
	variance := func(r rating.Rating) float64 { return r.Deviation * r.Deviation }
	dailyGrowth := variance(rating.Rating{Volatility: r.Rating.Volatility}.Idle(periodsADay))
	settledDays := min(max(settledBelow*settledBelow-variance(r.Rating), 0)/dailyGrowth, activeDays)
	unsettled := r.Latest.Add(time.Duration(settledDays * float64(OneDay)))
	if inactive := r.Latest.Truncate(OneDay).Add(activeDays * OneDay); inactive.Before(unsettled) {
		return inactive
	}
	return unsettled
}

// Outranks reports whether, in a merge, this rating survives in place of that of the player who is signed in to.
func (r MatchRating) Outranks(other MatchRating) bool { return r.Series > other.Series }

// After returns the rating after one series against a rival, as that one stood before it.
func (r MatchRating) After(rival MatchRating, outcome match.State, now time.Time) MatchRating {
	score := map[match.State]float64{match.Won: 1, match.Drawn: 0.5}[outcome]
	r.Rating = floored(r.aged(now).Update(rating.Result{Opponent: rival.aged(now), Score: score}))
	r.Series++
	r.Latest = now
	return r
}

func floored(r rating.Rating) rating.Rating {
	r.Value = max(r.Value, ratingFloor)
	return r
}

// aged makes a rating less certain for each day without a series.
func (r MatchRating) aged(now time.Time) rating.Rating {
	if r.Series == 0 {
		return r.Rating
	}
	return r.Rating.Idle(periodsADay * float64(now.Sub(r.Latest)) / float64(OneDay))
}
