package store

import (
	"errors"
	"time"

	"numberbaseball/web/model/club"
	"numberbaseball/web/model/nickname"
	"numberbaseball/web/model/record"
)

// clubEntries has the title as the maker's entry, since anyone with the link sees it.
func (c *conn) clubEntries(v visit) ([]nickname.Entry, error) {
	id, err := club.ParseID(v.place.Key)
	if err != nil {
		return nil, err
	}
	found, err := c.club(id)
	if errors.Is(err, club.ErrUnknown) {
		return nil, nil
	}
	viewer := found.Member(v.viewer)
	entries := []nickname.Entry{{HeldName: record.HeldName{Player: found.TitledBy, Name: found.Title}, Place: v.place, Maker: true}}
	for _, m := range found.Members {
		entries = append(entries, nickname.Entry{HeldName: record.HeldName{Player: m.Player, Name: m.Name}, Place: v.place, Insider: found.Sees(viewer, m)})
	}
	return entries, err
}

// recentInClubs leaves out the names on cards, which a teacher typed and only that class sees.
func (c *conn) recentInClubs(time.Time) ([]nickname.Placed, error) {
	return all(c, scanLinked(nickname.InClub), `
		SELECT * FROM (SELECT id, title FROM clubs ORDER BY rowid DESC LIMIT $1)
		UNION SELECT * FROM (SELECT club, name FROM club_members WHERE NOT card ORDER BY rowid DESC LIMIT $1)`, recentListed)
}
