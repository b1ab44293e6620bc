// Package session holds the cookie formats: who the player is, the games in
// play, the results that wait for the database, and the player's settings.
//
// All but the settings are signed and encrypted by gorilla/sessions.
// Every format starts with a version of its own, so that raising one leaves the others alone.
package session

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"
	lru "github.com/hashicorp/golang-lru/v2"
)

// Why a cookie cannot be read.
var (
	ErrMissing = errors.New("no such cookie")
	ErrDamaged = errors.New("the cookie is damaged, foreign or expired")
)

// Lifetime is how many seconds a cookie lasts: 400 days, the most that browsers allow.
const Lifetime = 400 * 24 * 60 * 60

// rememberedPlayers bounds the cache of opened player cookies to about half a megabyte.
const rememberedPlayers = 2000

// Cookie names a cookie, and the part of the site that it is sent to.
// Narrow paths keep the largest set within what a stock proxy accepts.
type Cookie struct{ name, path string }

func playerCookie() Cookie   { return Cookie{"nb_player", "/"} }
func waitingCookie() Cookie  { return Cookie{"nb_waiting", "/"} }
func settingsCookie() Cookie { return Cookie{"nb_settings", "/"} }

// Keys seal and open the cookies of one site.
type Keys struct {
	store    *sessions.CookieStore
	basePath string
	suffix   string // ends the names in a browser where another server has the plain ones
	guest    bool   // this is such a browser

	opened *lru.Cache[string, struct{}] // the latest players' cookies, which spares a guess one decryption
}

// NewKeys takes pairs of signing and encryption keys, newest first, and how
// many seconds a cookie stays valid; 0 is for ever.
func NewKeys(pairs [][]byte, basePath string, lifetime int) *Keys {
	store := sessions.NewCookieStore(pairs...)
	store.MaxAge(lifetime)
	for _, codec := range store.Codecs {
		if sealer, ok := codec.(*securecookie.SecureCookie); ok {
			sealer.SetSerializer(payload{})
		}
	}
	opened, _ := lru.New[string, struct{}](rememberedPlayers) // fails only for a size below 1
	return &Keys{store: store, basePath: basePath, opened: opened}
}

func (k *Keys) open(name, value string) ([]byte, error) {
	var data []byte
	if securecookie.DecodeMulti(name, value, &data, k.store.Codecs...) != nil {
		return nil, ErrDamaged
	}
	return data, nil
}

// sealedEarlier reports whether a cookie opens under a key that is no longer the newest.
func (k *Keys) sealedEarlier(cookie *http.Cookie) bool {
	return securecookie.DecodeMulti(cookie.Name, cookie.Value, new([]byte), k.store.Codecs[1:]...) == nil
}

// Jar is the cookies of one request and its reply.
type Jar struct {
	Keys    *Keys
	Request *http.Request
	Reply   http.ResponseWriter
	HTTPS   bool // a Secure cookie would be lost over plain HTTP
}

// sent returns a cookie of the request. Most that a guess asks for are absent, and are spared the parsing of all the others.
func (j Jar) sent(name string) (*http.Cookie, error) {
	if !slices.ContainsFunc(j.Request.Header["Cookie"], func(line string) bool { return strings.Contains(line, name) }) {
		return nil, http.ErrNoCookie
	}
	return j.Request.Cookie(name)
}

func (j Jar) read(cookie Cookie) ([]byte, error) {
	sent, err := j.sent(j.Keys.nameOf(cookie))
	if err != nil {
		return nil, ErrMissing
	}
	return j.Keys.open(sent.Name, sent.Value)
}

func (j Jar) write(cookie Cookie, data []byte) error { return j.writeFor(cookie, data, Lifetime) }

func (j Jar) writeFor(cookie Cookie, data []byte, seconds int) error {
	session := sessions.NewSession(j.Keys.store, j.Keys.nameOf(cookie))
	session.Options = j.options(cookie, seconds)
	session.Values[payload{}] = data
	if err := j.Keys.store.Save(j.Request, j.Reply, session); err != nil {
		return fmt.Errorf("save cookie %s: %w", cookie.name, err)
	}
	return nil
}

func (j Jar) drop(cookie Cookie) {
	http.SetCookie(j.Reply, sessions.NewCookie(j.Keys.nameOf(cookie), "", j.options(cookie, -1)))
}

func (j Jar) options(cookie Cookie, maxAge int) *sessions.Options {
	return &sessions.Options{
		Path: j.Keys.basePath + cookie.path, MaxAge: maxAge, Secure: j.HTTPS, HttpOnly: true,
		// Lax, not Strict: an invite tapped in a chat app must arrive with the player's cookie.
		SameSite: http.SameSiteLaxMode,
	}
}

// payload is both the key of a session's one value and the serializer that
// passes it through, where the default gob would cost five times as much.
type payload struct{}

func (payload) Serialize(source any) ([]byte, error) {
	values, _ := source.(map[any]any)
	data, ok := values[payload{}].([]byte)
	if !ok {
		return nil, errors.New("the session holds no payload")
	}
	return bytes.Clone(data), nil // encryption overwrites its input
}

func (payload) Deserialize(data []byte, target any) error {
	opened, ok := target.(*[]byte)
	if !ok {
		return errors.New("not a place for a payload")
	}
	*opened = data
	return nil
}
