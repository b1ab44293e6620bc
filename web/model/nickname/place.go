package nickname

import (
	"errors"

	"numberbaseball/web/model/record"
)

// Refusals of a place, and of a name that is not, or no longer, shown there.
var (
	ErrNoPlace = errors.New("no such place")
	ErrGone    = errors.New("the name is not there")
)

// PlaceKind is a kind of page that shows other people's names. Its text is stored.
type PlaceKind string

// The kinds of place.
const (
	InRoom      PlaceKind = "room"      // by its code
	InClass     PlaceKind = "class"     // a class's report, by its room's code
	InChallenge PlaceKind = "challenge" // by its id
	InClub      PlaceKind = "club"      // by its id; its title is the maker's entry
	InLobby     PlaceKind = "lobby"     // in any of the viewer's rooms; never stored
	OnLadder    PlaceKind = "ladder"
	AmongRivals PlaceKind = "rivals" // in a record, or in a duel's review
)

// Place is where a name is shown. With the name, it stands for a player in links and forms, where no id may be.
type Place struct {
	Kind PlaceKind
	Key  string
}

// String returns "room:ABCDE", or "ladder".
func (p Place) String() string {
	if p.Key == "" {
		return string(p.Kind)
	}
	return string(p.Kind) + ":" + p.Key
}

// Entry is a name in a place, with the facts that decide whether one viewer may see it.
type Entry struct {
	record.HeldName
	Place   Place
	Maker   bool // its holder made the place, so anyone with its link sees it
	Insider bool // the viewer made the place, or took part in it
}

// ShownTo reports whether a viewer sees this as somebody else's name. A place is private unless it is named here.
func (e Entry) ShownTo(viewer record.PlayerID) bool {
	public := e.Place.Kind == InRoom || e.Place.Kind == OnLadder || e.Maker && (e.Place.Kind == InChallenge || e.Place.Kind == InClub)
	return (public || e.Insider) && e.Name != "" && e.Player != viewer
}
