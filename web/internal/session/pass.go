package session

import (
	"net/http"
	"regexp"

	"github.com/gorilla/sessions"
)

func passCookie() Cookie { return Cookie{"nb_pass", "/rooms"} }

var passForm = regexp.MustCompile(`^[A-Z2-7]{8}$`)

// RoomPass returns the pass of the invitation that is being opened, or else of the latest one. It is kept
// until the browser closes, for the requests that the room's page goes on to make. It proves itself, so it is not sealed.
func (j Jar) RoomPass() string {
	if pass := j.Request.URL.Query().Get("pass"); passForm.MatchString(pass) {
		http.SetCookie(j.Reply, sessions.NewCookie(passCookie().name, pass, j.options(passCookie(), 0)))
		return pass
	}
	if cookie, err := j.Request.Cookie(passCookie().name); err == nil {
		return cookie.Value
	}
	return ""
}
