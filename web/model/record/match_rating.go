package record

import (
	"math"
	"time"

	"numberbaseball/engine/match"
	"numberbaseball/engine/rating"
)

const (
	// SeriesToSettle is how many rated series make a rating more than provisional.
	SeriesToSettle = 10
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
}

// Pairing is two players as they stand before a series.
type Pairing struct {
	Standings   [2]MatchRating
	RatedInADay int // series between them in the latest [OneDay]
}

// MayBeRated keeps two friends from raising one rating by playing all day.
func (p Pairing) MayBeRated() bool { return p.RatedInADay < RatedADay }

// Newcomer returns the rating of a player with no rated series.
func Newcomer() MatchRating { return MatchRating{Rating: rating.New()} }

// Points is the rating as players see it.
func (r MatchRating) Points() int { return max(int(math.Round(r.Rating.Value)), 1) }

// Provisional reports whether the rating rests on too few series for the ladder.
func (r MatchRating) Provisional() bool { return r.Series < SeriesToSettle }

// ToSettle counts the series to go while the rating is provisional.
func (r MatchRating) ToSettle() int { return max(SeriesToSettle-r.Series, 0) }

// Ranked reports whether the ladder shows the player while they are active.
func (r MatchRating) Ranked() bool { return r.Listed && !r.Provisional() }

// Active reports whether the latest rated series is recent enough for the ladder.
func (r MatchRating) Active(now time.Time) bool {
	return r.Series > 0 && DayOf(r.Latest) >= FirstActiveDay(now)
}

// DayOf numbers the days, in UTC.
func DayOf(t time.Time) int64 { return t.Unix() / int64(OneDay.Seconds()) }

// FirstActiveDay is the earliest day on which a player of the ladder may have last played.
func FirstActiveDay(now time.Time) int64 { return DayOf(now) - activeDays + 1 }

// Outranks reports whether, in a merge, this rating survives in place of that of the recovery link's player.
func (r MatchRating) Outranks(other MatchRating) bool { return r.Series > other.Series }

// After returns the rating after one series against a rival, as that one stood before it.
func (r MatchRating) After(rival MatchRating, outcome match.State, now time.Time) MatchRating {
	score := map[match.State]float64{match.Won: 1, match.Drawn: 0.5}[outcome]
	r.Rating = r.at(now).Update(rating.Result{Opponent: rival.at(now), Score: score})
	r.Series++
	r.Latest = now
	return r
}

// at makes a rating less certain for each day without a series.
func (r MatchRating) at(now time.Time) rating.Rating {
	if r.Series == 0 {
		return r.Rating
	}
	return r.Rating.Idle(float64(now.Sub(r.Latest)) / float64(OneDay))
}
