package store

import (
	"fmt"

	"numberbaseball/web/model/club"
	"numberbaseball/web/model/record"
)

// classesOwnedAlone are those that nobody could run without $1.
var classesOwnedAlone = fmt.Sprintf(`(
	SELECT club FROM club_members AS own JOIN clubs ON id = club WHERE player = $1 AND owner AND kind = %d
	AND NOT EXISTS (SELECT 1 FROM club_members WHERE club = own.club AND owner AND player != $1))`, club.Class)

// clubData comes after resultData, since it scores the merged dailies.
func clubData() playerData {
	cards := `club_members WHERE card AND club IN ` + classesOwnedAlone
	return playerData{
		dependants: `SELECT player FROM ` + cards,
		beforeMerge: func(c *conn, from, into record.PlayerID) error {
			return c.mergeWeeks(from, into, func() error {
				return c.editClubsOf(from, func(found *club.Club) { found.Merge(from, into) })
			})
		},
		mergeDoubles: []owned{{holding: record.HeldClubs, rows: `club_members WHERE player = $1 AND ` + isPresent + `
			AND club IN (SELECT club FROM club_members WHERE player = $2 AND ` + isPresent + `)`}},
		merge: []string{
			`UPDATE club_members SET player = $2 WHERE player = $1`,
			`UPDATE clubs SET titled_by = $2 WHERE titled_by = $1`,
		},
		beforeErase: func(c *conn, player record.PlayerID) error {
			return c.editClubsOf(player, func(found *club.Club) { found.Erase(player) })
		},
		owns: []owned{
			{holding: record.HeldCards, rows: cards},
			{holding: record.HeldClasses, rows: `clubs WHERE id IN ` + classesOwnedAlone},
			{holding: record.HeldClubs, rows: `club_members WHERE player = $1 AND ` + isPresent},
			{holding: record.Bookkeeping, rows: `club_members WHERE player = $1`},
		},
		erase: []string{
			// An id that nobody holds, so that the title can still be complained of.
			`UPDATE clubs SET titled_by = randomblob(16) WHERE titled_by = $1`,
		},
	}
}
