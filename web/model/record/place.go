package record

import (
	"errors"
	"strings"
)

// ErrNoPlace refuses text that names no [Place].
var ErrNoPlace = errors.New("no such place")

// HeldName is a nickname, and whose it is.
type HeldName struct {
	Player PlayerID
	Name   string
}

// PlaceKind is a kind of page that shows other people's names. Its text is stored.
type PlaceKind string

// The kinds of place.
const (
	InRoom      PlaceKind = "room"      // by its code
	InClass     PlaceKind = "class"     // a class's report, by its room's code
	InChallenge PlaceKind = "challenge" // by its id
	InLobby     PlaceKind = "lobby"     // in any of the viewer's rooms; never stored
	OnLadder    PlaceKind = "ladder"
	AmongRivals PlaceKind = "rivals" // in a record, or in a duel's review
)

// Place is where a name is shown. With the name, it stands for a player in links and forms, where no id may be.
type Place struct {
	Kind PlaceKind
	Key  string
}

// ParsePlace reads what [Place.String] wrote. Whoever uses the key checks it.
func ParsePlace(text string) (Place, error) {
	kind, key, keyed := strings.Cut(text, ":")
	place := Place{Kind: PlaceKind(kind), Key: key}
	switch place.Kind {
	case InRoom, InClass, InChallenge:
		if key != "" {
			return place, nil
		}
	case InLobby, OnLadder, AmongRivals:
		if !keyed {
			return place, nil
		}
	}
	return Place{}, ErrNoPlace
}

// String returns "room:ABCDE", or "ladder".
func (p Place) String() string {
	if p.Key == "" {
		return string(p.Kind)
	}
	return string(p.Kind) + ":" + p.Key
}
