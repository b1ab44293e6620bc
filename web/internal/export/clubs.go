package export

import (
	"iter"

	"numberbaseball/web/model/club"
)

type clubLine struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Kind  string `json:"kind"`
	Name  string `json:"name"`
	Owner bool   `json:"owner"`
}

// Clubs is the section for the clubs that a player is in. It names no other member.
func Clubs(memberships iter.Seq2[club.Membership, error]) Section {
	return listSection("clubs", memberships, func(m club.Membership) clubLine {
		return clubLine{ID: m.ID.String(), Title: m.Title, Kind: m.Kind.String(), Name: m.You.Name, Owner: m.You.Owner}
	})
}
