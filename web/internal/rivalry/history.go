package rivalry

import (
	"time"

	"numberbaseball/engine/match"
	"numberbaseball/web/internal/record"
)

// History is the part of a player's record that concerns other people.
type History struct {
	Standing Standing
	Curve    []Point // the latest rated series, oldest first
	Rivals   []Rival // the latest met first
	Duels    map[record.GameID]Duel
}

// Point is the rating after one series.
type Point struct {
	Points int
	At     time.Time
}

// Rival is the score against one player. All who have erased their record count as one, with no name.
type Rival struct {
	Name          string
	Games, Series Score
}

// Score counts from the player's side.
type Score struct{ Wins, Draws, Losses int }

// Series is a finished series, from the player's side.
type Series struct {
	ID       int64
	Rival    string // empty once erased
	Outcome  record.Outcome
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
