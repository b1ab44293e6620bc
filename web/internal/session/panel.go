package session

import (
	"net/http"

	"github.com/gorilla/sessions"
)

// The panel's cookie lives from a plain form's request for a hint to the page that answers it,
// so that the panel opens then, and not on a reload. It is plain text: "version.panel".
const (
	hintPanel     = "1.hint"
	panelLifetime = 60 // seconds
)

func panelCookie() Cookie { return Cookie{"nb_sheet", "/"} }

// AskForHintPanel has the next solo board drawn with its hint panel open.
func (j Jar) AskForHintPanel() { j.setPanel(hintPanel, panelLifetime) }

// TakeHintPanel reports whether to draw the hint panel open, and drops the cookie so that a reload does not.
func (j Jar) TakeHintPanel() bool {
	cookie, err := j.sent(panelCookie().name)
	if err != nil {
		return false
	}
	j.setPanel("", -1)
	return cookie.Value == hintPanel
}

func (j Jar) setPanel(value string, maxAge int) {
	http.SetCookie(j.Reply, sessions.NewCookie(panelCookie().name, value, j.options(panelCookie(), maxAge)))
}
