package store

import (
	"context"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"io"
	"strings"
	"time"

	"numberbaseball/web/model/record"
)

// tokenSize is 160 bits, too many to guess, so a fast hash is enough.
const tokenSize = 20

// NewRecoveryToken returns the secret part of a player's recovery link, and
// ends their earlier links. Only its hash is kept, so it can be shown only now.
func (s *Store) NewRecoveryToken(ctx context.Context, player record.PlayerID, now time.Time, random io.Reader) (string, error) {
	var secret [tokenSize]byte
	if _, err := io.ReadFull(random, secret[:]); err != nil {
		return "", fmt.Errorf("draw a recovery token: %w", err)
	}
	// Letters and digits only: chat apps cut a link short at trailing punctuation.
	token := strings.ToLower(base32.StdEncoding.EncodeToString(secret[:]))
	err := s.writeAs(ctx, player, func(c *conn, player record.PlayerID) error {
		if err := c.exec(`DELETE FROM recovery_links WHERE player = $1`, player[:]); err != nil {
			return err
		}
		return c.exec(`INSERT INTO recovery_links (hash, player, created) VALUES ($1, $2, $3)`,
			hashToken(token), player[:], now.UnixMilli())
	})
	if err != nil {
		return "", err
	}
	return token, nil
}

// RecoveryPlayer returns the player whom a token stands for, or [ErrNotFound]
// for one that is damaged or was replaced. The token stays valid.
func (s *Store) RecoveryPlayer(ctx context.Context, token string) (record.PlayerID, error) {
	return read(ctx, s, func(c *conn) (record.PlayerID, error) {
		return one(c, scanPlayer, `SELECT player FROM recovery_links WHERE hash = $1`, hashToken(token))
	})
}

// RecoveryTokenMade returns when a player last made a token, or the zero time.
func (s *Store) RecoveryTokenMade(ctx context.Context, player record.PlayerID) (time.Time, error) {
	return readAs(ctx, s, player, func(c *conn, player record.PlayerID) (time.Time, error) {
		return one(c, scanTime, `SELECT max(created) FROM recovery_links WHERE player = $1`, player[:])
	})
}

func hashToken(token string) []byte {
	hash := sha256.Sum256([]byte(strings.ToLower(token)))
	return hash[:]
}

func recoveryData() playerData {
	return playerData{
		merge: []string{`UPDATE recovery_links SET player = $2 WHERE player = $1`},
		owns:  []owned{{holding: record.HeldRecoveryLink, rows: `recovery_links WHERE player = $1`}},
	}
}
