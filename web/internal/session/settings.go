package session

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/gorilla/sessions"
)

const settingsVersion = "1"

// Settings are the player's choices. They hide nothing and grant nothing, so
// their cookie is plain text, and costs a guess no decryption.
type Settings struct {
	Language  string // empty to follow the browser
	Theme     string // "light", "dark", or empty to follow the device
	Warn      bool   // when a guess cannot be the secret
	AutoCross bool   // the digits of an out, in the memo
	Nickname  string // the last one used; check it like any other input
	OwnName   bool   // Nickname was typed to make a room, not to join another's
}

// Settings returns the player's choices, or the defaults.
// The format is "1.language.theme.switches.nickname".
func (j Jar) Settings() Settings {
	cookie, err := j.sent(settingsCookie().name)
	if err != nil {
		return Settings{}
	}
	parts := strings.SplitN(cookie.Value, ".", 5)
	if len(parts) != 5 || parts[0] != settingsVersion {
		return Settings{}
	}
	s := Settings{
		Language:  parts[1],
		Warn:      strings.Contains(parts[3], "w"),
		AutoCross: strings.Contains(parts[3], "x"),
		OwnName:   strings.Contains(parts[3], "n"),
	}
	if parts[2] == "light" || parts[2] == "dark" {
		s.Theme = parts[2]
	}
	s.Nickname, _ = url.QueryUnescape(parts[4]) // a damaged one is none
	return s
}

// SetSettings remembers the player's choices.
func (j Jar) SetSettings(s Settings) {
	http.SetCookie(j.Reply, sessions.NewCookie(settingsCookie().name, s.encode(), j.options(settingsCookie(), Lifetime)))
}

func (s Settings) encode() string {
	switches := ""
	if s.Warn {
		switches += "w"
	}
	if s.AutoCross {
		switches += "x"
	}
	if s.OwnName {
		switches += "n"
	}
	return strings.Join([]string{settingsVersion, url.QueryEscape(s.Language), s.Theme, switches, url.QueryEscape(s.Nickname)}, ".")
}
