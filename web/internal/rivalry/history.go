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

// Duel is both sides of a game in the record.
type Duel struct {
	Match match.Match
	Seat  int
	Rival string // empty for the computer, or once erased
}

// Ladder is the top of the list, and where its viewer stands.
type Ladder struct {
	Top     []Rung
	Players int // on the whole list
	Own     Standing
	Place   int // that Own has, or would have if it were listed
}

// Rung is one line of the ladder. Equal points share a place.
type Rung struct {
	Place, Points, Series int
	Name                  string
	You                   bool
}

// Ticket is a player's place in the queue.
type Ticket struct {
	Player record.PlayerID
	Points int
	Joined time.Time
	First  bool   // in line, because a rival never came
	Room   string // the code, once paired
}
