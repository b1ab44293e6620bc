package store

import (
	"context"
	"database/sql"
	"time"

	"numberbaseball/web/model/club"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/signin"
)

// Enrol adds those of the names that a class lacks, all or none. It has a fresh player's card for each name.
func (s *Store) Enrol(ctx context.Context, owner record.PlayerID, id club.ID, names []string, cards []signin.Card, week club.Week, now time.Time) error {
	return s.writeAs(ctx, owner, func(c *conn, owner record.PlayerID) error {
		_, err := c.editClub(id, func(found *club.Club) error {
			view := found.View(owner)
			if err := view.CheckTeacher(); err != nil {
				return err
			}
			intake, err := view.Intake(names)
			for i, name := range intake.New {
				if err := found.Enrol(owner, cards[i].Player, name, week); err != nil {
					return err
				}
				if err := c.saveCard(cards[i], now); err != nil {
					return err
				}
			}
			return err
		})
		return err
	})
}

// ReplaceCard gives one of a class's cards a new code.
func (s *Store) ReplaceCard(ctx context.Context, owner record.PlayerID, id club.ID, number int, card signin.Card, now time.Time) error {
	return s.writeAsOwner(ctx, owner, id, func(c *conn, view club.View) error {
		if m := view.Numbered(number); !m.Card || m.Player != card.Player {
			return club.ErrNoSuchMember
		}
		return c.saveCard(card, now)
	})
}

// Cards returns the cards of a class.
func (s *Store) Cards(ctx context.Context, id club.ID) ([]signin.Card, error) {
	return read(ctx, s, func(c *conn) ([]signin.Card, error) {
		return all(c, func(rows *sql.Rows) (card signin.Card, err error) {
			err = rows.Scan(playerIn(&card.Player), &card.Serial, &card.Hash)
			return card, err
		}, `SELECT player, serial, hash FROM club_members JOIN ways_in USING (player) WHERE club = $1 AND card AND way = $2`, int64(id), signin.ByCard)
	})
}
