package handlers

import (
	"cmp"
	"strings"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/model/nickname"
	"numberbaseball/web/model/record"
)

// A player has one nickname, which is stored with their record, and which every form offers. It is public, so only
// the queue and the ladder set it. A name given anywhere else stays there, and in this browser for other private forms.

// publicName is what a form offers if strangers will see it.
func (r *request) publicName() string {
	return cmp.Or(r.names.Nickname(r.Context, r.Player()), inventName(r.Page, r.Player()))
}

// nickname is what a private form offers if it may stay blank.
func (r *request) nickname() string {
	return cmp.Or(r.names.Nickname(r.Context, r.Player()), r.privateName())
}

// suggestedName is what a private form offers if it needs a name.
func (r *request) suggestedName() string { return cmp.Or(r.nickname(), inventName(r.Page, r.Player())) }

// privateName is the one last given in private from this browser, or "".
func (r *request) privateName() string {
	name, _ := nickname.Parse(r.Settings.Nickname)
	return name
}

func (r *request) rememberName(typed string) {
	name, _ := nickname.Parse(typed)
	r.keepName(name, r.Settings.OwnName && name == r.Settings.Nickname)
}

// keepName remembers a name. The versus page offers one that is the player's own choice there, but never a class's.
func (r *request) keepName(typed string, own bool) {
	r.Settings.Nickname, _ = nickname.Parse(typed)
	r.Settings.OwnName = own
	r.Visitor.SetSettings(r.Settings)
}

// inventName gives a player the same suggestion every time.
func inventName(p *templates.Page, player record.PlayerID) string {
	return templates.SuggestName(p, player[0], player[1])
}

// shownName fills the player's own name field. After a refusal it keeps what they typed, unless they may not type a name.
func shownName(c echo.Context, usual string) string {
	switch {
	case nameRulesOf(c).SuggestedOnly():
		return requestOf(c).suggestedName()
	case c.Request().PostForm.Has("name") && !namesAnother(c):
		return c.FormValue("name")
	}
	return usual
}

// namesAnother reports whether a form's name is one that a room's host gives to a member.
func namesAnother(c echo.Context) bool { return hasField(c, "member") }

// nameOrSuggestion returns the nickname as typed in a room's or a club's form, or the suggested one if that is blank.
func nameOrSuggestion(c echo.Context) string {
	if typed := c.FormValue("name"); strings.TrimSpace(typed) != "" {
		return typed
	}
	req := requestOf(c)
	name, err := vetName(c, req.suggestedName())
	if err != nil { // it was given among friends, or before names were screened
		return inventName(req.Page, req.Player())
	}
	return name
}

// vetName holds a name that a class may see to the rules on names.
func vetName(c echo.Context, typed string) (string, error) {
	req := requestOf(c)
	return req.names.Vet(req.Context, req.Player(), typed)
}

// chosenNickname returns the nickname as typed for the queue or the ladder, or the one on offer if that is blank.
func chosenNickname(c echo.Context) (string, error) {
	req := requestOf(c)
	offered := req.publicName()
	name, err := nickname.ParseOptional(c.FormValue("name"))
	if name == c.FormValue("private") { // the form offered it for a room, and it was left as it stood
		name = ""
	}
	if err != nil || name == "" || name == offered { // one chosen before names were screened goes on
		return offered, err
	}
	return name, nameRefusal(c)
}
