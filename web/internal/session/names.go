package session

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"strings"
)

// Browsers share cookies between the ports of a host, so two servers there would overwrite
// each other's. The plain names belong to the server whose player has nb_player. Any other
// server leaves those alone, and ends the names of its own with its suffix.

// WithSuffix returns keys whose suffix follows from a secret that is never rotated.
func (k *Keys) WithSuffix(secret []byte) *Keys {
	mac := hmac.New(sha256.New, secret)
	mac.Write([]byte("cookie names"))
	named := *k
	named.suffix = "_" + hex.EncodeToString(mac.Sum(nil)[:3])
	return &named
}

// For returns the keys for one request. They use suffixed cookie names if another server has the plain ones.
func (k *Keys) For(request *http.Request) *Keys {
	if k.ownsPlainNames(request) {
		return k
	}
	guest := *k
	guest.guest = true
	return &guest
}

func (k *Keys) ownsPlainNames(request *http.Request) bool {
	name := playerCookie().name
	plain, err := request.Cookie(name)
	if err != nil {
		_, err = request.Cookie(name + k.suffix)
		return err != nil
	}
	if k.opened.Contains(plain.Value) {
		return true
	}
	if _, err := k.open(name, plain.Value); err == nil {
		k.opened.Add(strings.Clone(plain.Value), struct{}{})
		return true
	}
	// Keys that a restore lost may have sealed it.
	_, err = Jar{Keys: k, Request: request}.spare()
	return err == nil
}

// nameOf returns a sealed cookie's name in this browser.
func (k *Keys) nameOf(cookie Cookie) string {
	if k.guest {
		return cookie.name + k.suffix
	}
	return cookie.name
}
