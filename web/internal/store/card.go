package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"numberbaseball/web/model/record"
	"numberbaseball/web/model/signin"
)

// SaveCard gives a pupil their card, and ends the one that they had.
func (s *Store) SaveCard(ctx context.Context, card signin.Card, now time.Time) error {
	return s.write(ctx, func(c *conn) error { return c.saveCard(card, now) })
}

// saveCard must get a fresh id or a card's player. Anyone else's record would be handed to the teacher.
func (c *conn) saveCard(card signin.Card, now time.Time) error {
	if err := c.exec(`DELETE FROM ways_in WHERE player = $1`, card.Player[:]); err != nil {
		return err
	}
	return c.exec(`INSERT INTO ways_in (hash, player, way, serial, created) VALUES ($1, $2, $3, $4, $5)`,
		card.Hash, card.Player[:], signin.ByCard, card.Serial, now.UnixMilli())
}

// card returns a player's card, or [ErrNotFound].
func (c *conn) card(player record.PlayerID) (signin.Card, error) {
	return one(c, func(rows *sql.Rows) (signin.Card, error) {
		card := signin.Card{Player: player}
		err := rows.Scan(&card.Serial, &card.Hash)
		return card, err
	}, `SELECT serial, hash FROM ways_in WHERE player = $1 AND way = $2`, player[:], signin.ByCard)
}

// CardHolder returns the name on a card, or [ErrNotFound] once the card is replaced or gone.
func (s *Store) CardHolder(ctx context.Context, player record.PlayerID, serial int64) (string, error) {
	return read(ctx, s, func(c *conn) (string, error) {
		card, err := c.card(player)
		if err != nil {
			return "", err
		}
		if card.Serial != serial {
			return "", ErrNotFound
		}
		return oneOr(c, "", column[string], `SELECT name FROM club_members WHERE player = $1 AND card`, player[:])
	})
}

// refuseCards returns [signin.ErrCardPlayer] if any of the players is a card's.
func (c *conn) refuseCards(players ...record.PlayerID) error {
	for _, player := range players {
		if _, err := c.card(player); err == nil {
			return signin.ErrCardPlayer
		} else if !errors.Is(err, ErrNotFound) {
			return err
		}
	}
	return nil
}
