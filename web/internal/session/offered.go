package session

import (
	"net/http"

	"github.com/gorilla/sessions"
)

// The cookie that says a recovery link has been offered holds only its version.
func offeredCookie() Cookie { return Cookie{"nb_offered", "/"} }

// Offered reports whether the browser's player has been offered a recovery link.
func (j Jar) Offered() bool {
	_, err := j.sent(j.Keys.nameOf(offeredCookie()))
	return err == nil
}

// NoteOffered keeps the offer from being made again.
func (j Jar) NoteOffered() {
	http.SetCookie(j.Reply, sessions.NewCookie(j.Keys.nameOf(offeredCookie()), "1", j.options(offeredCookie(), Lifetime)))
}
