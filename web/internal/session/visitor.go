package session

import (
	"io"
	"net/http"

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
	byCard bool
	wiping bool // this reply asks for a wipe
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
	v.become(id, false)
	return v.Jar.SetPlayer(id)
}

func (v *Visitor) become(id record.PlayerID, byCard bool) {
	v.id = id
	v.idRead = true
	v.byCard = byCard
}

// EnsurePlayer returns who the browser plays as, and gives a newcomer an id. That makes no row.
func (v *Visitor) EnsurePlayer() (record.PlayerID, error) {
	if id := v.ID(); !id.IsZero() || v.byCard {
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
	if v.byCard {
		return false, nil
	}
	if id := v.ID(); !id.IsZero() {
		return false, v.SetPlayer(id)
	}
	_, err = v.EnsurePlayer()
	return v.PlayerLost(), err
}

// SignOut makes the browser forget the player, their games, their nickname and their memo. A card
// uncovers the player who was beneath it. The rest of the request sees the browser as it will be.
func (v *Visitor) SignOut() {
	v.clearTable()
	if v.byCard {
		v.forget(cardCookie(), awakeCookie())
	} else {
		v.dropSpare()
		v.hide(v.spareName())
		v.forget(playerCookie())
	}
	id, _ := v.Player()
	v.become(id, false)
}

// clearTable drops all that a player leaves in a browser, but for who they are.
func (v *Visitor) clearTable() {
	v.forget(append(modeCookies(), waitingCookie(), offeredCookie(), BegunDays().cookie, RevealedDays().cookie, MarkedFeats().cookie)...)
	if settings := v.Settings(); settings.Nickname != "" {
		settings.Nickname = ""
		v.SetSettings(settings)
		v.hide(settingsCookie().name)
		v.Request.AddCookie(&http.Cookie{Name: settingsCookie().name, Value: settings.encode()}) //nolint:gosec // it is never sent
	}
	v.askForWipe()
}

func (v *Visitor) forget(cookies ...Cookie) {
	for _, cookie := range cookies {
		v.drop(cookie)
		v.hide(v.Keys.nameOf(cookie))
	}
}

// hide takes a cookie out of the visitor's copy of the request.
func (v *Visitor) hide(name string) {
	sent := v.Request.Cookies()
	v.Request = v.Request.Clone(v.Request.Context())
	v.Request.Header.Del("Cookie")
	for _, cookie := range sent {
		if cookie.Name != name {
			v.Request.AddCookie(cookie)
		}
	}
}
