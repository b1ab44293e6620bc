package store

import (
	"context"
	"database/sql"
	"time"

	"numberbaseball/web/model/club"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/signin"
)

// saveCard ends any card that the pupil had. It must get a fresh id or a card's player,
// since anyone else's record would be handed to the teacher.
func (c *conn) saveCard(card signin.Card, now time.Time) error {
	if err := c.exec(`DELETE FROM ways_in WHERE player = $1`, card.Player[:]); err != nil {
		return err
	}
	return c.exec(`INSERT INTO ways_in (hash, player, way, serial, created) VALUES ($1, $2, $3, $4, $5)`,
		card.Hash, card.Player[:], signin.ByCard, card.Serial, now.UnixMilli())
}

// CardHolder returns the name on a card, or [ErrNotFound] once the card is replaced or gone.
func (s *Store) CardHolder(ctx context.Context, player record.PlayerID, serial int64) (string, error) {
	return readOne(ctx, s, column[string], `
		SELECT coalesce((SELECT name FROM club_members WHERE player = $1 AND card), '')
		FROM ways_in WHERE player = $1 AND way = $2 AND serial = $3`, player[:], signin.ByCard, serial)
}

// refuseCard returns [signin.ErrCardPlayer] if the player is a card's.
func (c *conn) refuseCard(player record.PlayerID) error {
	isCard, err := one(c, column[bool], hasWayIn, player[:], signin.ByCard)
	if isCard {
		return signin.ErrCardPlayer
	}
	return err
}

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
	return readAll(ctx, s, func(rows *sql.Rows) (card signin.Card, err error) {
		err = rows.Scan(playerIn(&card.Player), &card.Serial, &card.Hash)
		return card, err
	}, `SELECT player, serial, hash FROM club_members JOIN ways_in USING (player) WHERE club = $1 AND card AND way = $2`, int64(id), signin.ByCard)
}
