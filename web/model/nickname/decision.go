package nickname

import (
	"errors"
	"time"

	"numberbaseball/web/model/record"
)

// ErrSame refuses a replacement that looks like the name that it replaces.
var ErrSame = errors.New("a name cannot replace itself")

// Action is a kind of thing that the admin can do. Its text is stored, logged and part of a route.
type Action string

// The actions, each with the fields of [Decision] that it reads.
const (
	Replace         Action = "replace"          // Name, With
	Allow           Action = "allow"            // Name
	Restrict        Action = "restrict"         // Name, Place, Suggest
	Lift            Action = "lift"             // Restriction
	Dismiss         Action = "dismiss"          // Name, Place
	DeleteChallenge Action = "delete-challenge" // Place
	CloseRoom       Action = "close-room"       // Place
	SuggestedOnly   Action = "suggested-only"
	AnyNames        Action = "any-names"
)

// Actions lists them all.
func Actions() []Action {
	return []Action{Replace, Allow, Restrict, Lift, Dismiss, DeleteChallenge, CloseRoom, SuggestedOnly, AnyNames}
}

// Decision is an action with its arguments.
type Decision struct {
	Action      Action
	Name, With  string
	Place       Place
	Restriction int
	Suggest     func(record.PlayerID) string // the name that a restricted player gets
}

// Overview is all that the admin's page of names shows.
type Overview struct {
	SuggestedOnly bool
	Complaints    []Placed // the most complained of first
	Recent        []Placed
	Replaced      []Replacement
	Restricted    []Restriction
	Log           []LogEntry // the latest first
}

// Placed is a name, and where it is shown.
type Placed struct {
	Name       string
	Place      Place
	Complaints int
}

// Replacement is a name that the admin took out of use.
type Replacement struct{ Name, With string }

// Restriction is a player who is kept to suggested names, known by the name that led to it.
type Restriction struct {
	ID   int
	Name string
}

// LogEntry is something that the admin did.
type LogEntry struct {
	At      time.Time
	Action  Action
	Subject string
}
