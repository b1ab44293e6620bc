package record

import (
	"time"

	"numberbaseball/engine/match"
)

// Rivalry is the part of a player's record that concerns other people.
type Rivalry struct {
	Rating MatchRating
	Curve  []RatingPoint // the latest rated series, oldest first
	Rivals []Rival       // the latest met first
	Duels  map[GameID]Duel
}

// DuelOf returns both sides of a result, or the zero Duel if they were not kept.
func (r Rivalry) DuelOf(result Result) Duel {
	if result.Mode != ModeComputer && result.Mode != ModeDuel {
		return Duel{} // an id is unique only within its mode
	}
	return r.Duels[result.ID]
}

// WholeCurve starts from a newcomer's rating, if the curve reaches back that far. It needs one series.
func (r Rivalry) WholeCurve() []RatingPoint {
	if len(r.Curve) > 1 && len(r.Curve) < r.Rating.Series {
		return r.Curve
	}
	return append([]RatingPoint{{Points: Newcomer().Points(), At: r.Curve[0].At}}, r.Curve...)
}

// RatingPoint is the rating after one series.
type RatingPoint struct {
	Points int
	At     time.Time
}

// Rival is the score against one player. All who have erased their record count as one, with no name.
type Rival struct {
	Name          string
	Games, Series HeadToHead
}

// HeadToHead counts from the player's side.
type HeadToHead struct{ Wins, Draws, Losses int }

// Series is a finished series, from the player's side.
type Series struct {
	ID       int64
	Rival    string // empty once erased
	Outcome  Outcome
	Rated    bool
	Points   int // after it; 0 if it was unrated, or if a merge dropped that rating
	Finished time.Time
}

// Duel is both sides of a game in the record.
type Duel struct {
	Match match.Match
	Seat  int
	Rival string // empty for the computer, or once erased
}
