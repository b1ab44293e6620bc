package session

import (
	"errors"

	"numberbaseball/web/internal/record"
)

const playerVersion = 1

// Player returns who the browser plays as. The format is the version and 16 random bytes.
func (j Jar) Player() (player record.PlayerID, ok bool) {
	data, err := j.read(playerCookie())
	if err != nil || len(data) != 1+len(player) || data[0] != playerVersion {
		return player, false
	}
	return record.PlayerID(data[1:]), true
}

// SetPlayer makes the browser this player, for another [Lifetime].
func (j Jar) SetPlayer(player record.PlayerID) error {
	return j.write(playerCookie(), append([]byte{playerVersion}, player[:]...))
}

// PlayerLost reports whether the browser had a player, in a cookie that can no longer be read.
func (j Jar) PlayerLost() bool {
	_, err := j.read(playerCookie())
	return errors.Is(err, ErrDamaged)
}
