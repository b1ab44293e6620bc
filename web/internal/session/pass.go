package session

import (
	"net/http"
	"regexp"
	"strings"

	"github.com/gorilla/sessions"
)

func passCookie() Cookie { return Cookie{"nb_pass", "/rooms"} }

const passVersion = "1."

var passForm = regexp.MustCompile(`^[A-Z2-7]{8}$`)

// RoomPass returns the pass of the invitation that is being opened, or else of the latest one. It is kept
// until the browser closes, for the requests that the room's page goes on to make. It proves itself, so it is not sealed.
func (j Jar) RoomPass() string {
	if pass := j.Request.URL.Query().Get("pass"); passForm.MatchString(pass) {
		http.SetCookie(j.Reply, sessions.NewCookie(passCookie().name, passVersion+pass, j.options(passCookie(), 0)))
		return pass
	}
	if cookie, err := j.sent(passCookie().name); err == nil {
		if pass, known := strings.CutPrefix(cookie.Value, passVersion); known {
			return pass
		}
	}
	return ""
}
