// Package record says what is kept of a player: their id, their finished games, ratings and
// rivals, and the tallies and streaks that follow. It knows nothing of where they are stored.
package record

import (
	"fmt"
	"io"
)

// PlayerID is the random value in a player's cookie. Whoever holds it is the
// player, so it is never shown. The zero value is nobody.
type PlayerID [16]byte

// NewPlayerID draws an id.
func NewPlayerID(random io.Reader) (id PlayerID, err error) {
	if _, err := io.ReadFull(random, id[:]); err != nil {
		return PlayerID{}, fmt.Errorf("draw a player id: %w", err)
	}
	return id, nil
}

// IsZero reports whether the id is nobody's.
func (id PlayerID) IsZero() bool { return id == PlayerID{} }

// HeldName is a nickname, and whose it is.
type HeldName struct {
	Player PlayerID
	Name   string
}
