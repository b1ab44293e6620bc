package session

import (
	"io"

	"numberbaseball/web/internal/server/limit"
	"numberbaseball/web/model/record"
)

// Visitor is whoever sent a request: their cookies, and the player whom those name.
type Visitor struct {
	Jar
	Random io.Reader    // for a newcomer's id
	Client limit.Client // whose quota a POST spends

	id     record.PlayerID
	idRead bool // a plain guess never needs it, and is spared the decryption
}

// ID returns who the browser plays as, or the zero id, under which nothing is stored.
func (v *Visitor) ID() record.PlayerID {
	if !v.idRead {
		v.id, _ = v.Player()
		v.idRead = true
	}
	return v.id
}

// SetPlayer makes the browser this player, from this request on.
func (v *Visitor) SetPlayer(id record.PlayerID) error {
	v.id = id
	v.idRead = true
	return v.Jar.SetPlayer(id)
}

// EnsurePlayer returns who the browser plays as, and gives a newcomer an id. That makes no row.
func (v *Visitor) EnsurePlayer() (record.PlayerID, error) {
	if id := v.ID(); !id.IsZero() {
		return id, nil
	}
	id, err := record.NewPlayerID(v.Random)
	if err != nil {
		return id, err
	}
	return id, v.SetPlayer(id)
}

// RenewPlayer extends the cookie of a player who is back, or gives a newcomer an id.
// Lost says that the browser had a player, whose cookie can no longer be read.
func (v *Visitor) RenewPlayer() (lost bool, err error) {
	if id := v.ID(); !id.IsZero() {
		return false, v.SetPlayer(id)
	}
	_, err = v.EnsurePlayer()
	return v.PlayerLost(), err
}

// Erase makes the browser forget the player, their games and their nickname.
// For the rest of the request, the visitor has no cookies.
func (v *Visitor) Erase() {
	v.Forget()
	v.drop(BegunDays().cookie)
	v.drop(RevealedDays().cookie)
	if settings := v.Settings(); settings.Nickname != "" {
		settings.Nickname = ""
		v.SetSettings(settings)
	}
	v.Request = v.Request.Clone(v.Request.Context())
	v.Request.Header.Del("Cookie")
	v.id = record.PlayerID{}
}
