package session

import (
	"errors"
	"net/http"

	"github.com/gorilla/sessions"

	"numberbaseball/web/model/record"
)

const playerVersion = 1

// Player returns who the browser plays as. The format is the version and 16 random bytes.
func (j Jar) Player() (player record.PlayerID, ok bool) {
	data, err := j.read(playerCookie())
	if errors.Is(err, ErrDamaged) {
		data, err = j.spare()
	}
	if err != nil || len(data) != 1+len(player) || data[0] != playerVersion {
		return player, false
	}
	return record.PlayerID(data[1:]), true
}

// SetPlayer makes the browser this player, for another [Lifetime].
func (j Jar) SetPlayer(player record.PlayerID) error {
	if earlier, _ := j.Player(); earlier == player {
		j.keepSpare()
	} else {
		j.dropSpare()
	}
	return j.write(playerCookie(), append([]byte{playerVersion}, player[:]...))
}

// PlayerLost reports whether the browser had a player, in a cookie that can no longer be read.
// Another server's player looks the same.
func (j Jar) PlayerLost() bool {
	_, err := j.read(playerCookie())
	if errors.Is(err, ErrMissing) {
		return j.Keys.guest
	}
	return err != nil
}

// The spare is the player's cookie as it was before the keys were rotated.
// A server restored from a backup of that time knows none of the later keys.
func (j Jar) spareName() string { return j.Keys.nameOf(Cookie{name: "nb_spare"}) }

func (j Jar) spare() ([]byte, error) {
	spare, err := j.sent(j.spareName())
	if err != nil {
		return nil, ErrMissing
	}
	return j.Keys.open(j.Keys.nameOf(playerCookie()), spare.Value)
}

// keepSpare saves a player's cookie that an earlier key sealed, unless an older one still opens.
func (j Jar) keepSpare() {
	current, err := j.sent(j.Keys.nameOf(playerCookie()))
	if err != nil || !j.Keys.sealedEarlier(current) {
		return
	}
	if _, err := j.spare(); err != nil {
		http.SetCookie(j.Reply, sessions.NewCookie(j.spareName(), current.Value, j.options(playerCookie(), Lifetime)))
	}
}

func (j Jar) dropSpare() {
	if _, err := j.sent(j.spareName()); err == nil {
		http.SetCookie(j.Reply, sessions.NewCookie(j.spareName(), "", j.options(playerCookie(), -1)))
	}
}
