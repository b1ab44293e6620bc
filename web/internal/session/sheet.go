package session

import (
	"net/http"

	"github.com/gorilla/sessions"
)

// The sheet's cookie lives from a plain form's request for a hint to the page that answers it,
// so that the sheet opens then, and not on a reload. It is plain text: "version.sheet".
const (
	hintSheet     = "1.hint"
	sheetLifetime = 60 // seconds
)

func sheetCookie() Cookie { return Cookie{"nb_sheet", "/"} }

// AskForHintSheet has the next solo board drawn with its hint sheet open.
func (j Jar) AskForHintSheet() { j.setSheet(hintSheet, sheetLifetime) }

// TakeHintSheet reports, once, that [Jar.AskForHintSheet] was called.
func (j Jar) TakeHintSheet() bool {
	cookie, err := j.Request.Cookie(sheetCookie().name)
	if err != nil {
		return false
	}
	j.setSheet("", -1)
	return cookie.Value == hintSheet
}

func (j Jar) setSheet(value string, maxAge int) {
	http.SetCookie(j.Reply, sessions.NewCookie(sheetCookie().name, value, j.options(sheetCookie(), maxAge)))
}
