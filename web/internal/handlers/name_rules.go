package handlers

import (
	"errors"
	"strings"

	"github.com/labstack/echo/v4"

	"numberbaseball/engine/match"
	"numberbaseball/web/internal/moderation"
	"numberbaseball/web/model/nickname"
	"numberbaseball/web/model/room"
)

// Every form sends its nickname as the field "name", and one left blank may come from the settings'
// cookie. readNameRules looks those two up. Each route that takes a name then refuses one on its
// own page, by checkName or nameRefusal.

const nameRulesKey = "name-rules"

// readNameRules is middleware that finds what the admin allows this player. A frequent route looks only if a name was sent.
func readNameRules(names *moderation.Names, frequent bool) echo.MiddlewareFunc {
	return guard(func(c echo.Context) error {
		req := requestOf(c)
		req.names = names
		if !names.MayHaveRules() {
			return nil
		}
		sent := sentName(c)
		if sent == "" && frequent {
			return nil
		}
		rules := names.Rules(req.Context, req.Player(), sent, req.privateName())
		c.Set(nameRulesKey, rules)
		if rules.Check(req.privateName()) != nil {
			req.Settings.Nickname = ""
		}
		req.Page.FixedNames = rules.SuggestedOnly()
		return nil
	})
}

// nameRulesOf returns the zero rules, which only screen a name, where none were read.
func nameRulesOf(c echo.Context) nickname.Rules {
	rules, _ := c.Get(nameRulesKey).(nickname.Rules)
	return rules
}

// sentName is "" for a name that does not parse, which is refused where it is used.
func sentName(c echo.Context) string {
	name, _ := nickname.Parse(c.FormValue("name"))
	return name
}

// nameRefusal says why the name that a form sent may not be shown to strangers or a class, or is nil.
func nameRefusal(c echo.Context) error {
	if strings.TrimSpace(c.FormValue("name")) == "" {
		return nil
	}
	err := nameRulesOf(c).CheckPublic(sentName(c))
	if errors.Is(err, nickname.ErrSuggestedOnly) && namesAnother(c) {
		return nickname.ErrNoRenaming
	}
	return err
}

// refuseFunc shows a form's page again, with what was typed and why it was refused.
type refuseFunc func(c echo.Context, cause error) error

// checkName is middleware for a route whose form takes a name.
func checkName(refuse refuseFunc) echo.MiddlewareFunc {
	return guard(func(c echo.Context) error {
		if err := nameRefusal(c); err != nil {
			return refuse(c, err)
		}
		return nil
	})
}

// checkRoomName is checkName for a room, where two friends may call themselves whatever the admin has not forbidden.
func checkRoomName(amongFriends func(echo.Context) bool, refuse refuseFunc) echo.MiddlewareFunc {
	return guard(func(c echo.Context) error {
		err := nameRefusal(c)
		if err == nil || nameRulesOf(c).Check(sentName(c)) == nil && amongFriends(c) {
			return nil
		}
		return refuse(c, err)
	})
}

func makesDuel(c echo.Context) bool {
	kind, err := room.ParseKind(c.FormValue("kind"))
	return err == nil && kind == match.Duel
}

func (h roomHandler) isFriendsDuel(c echo.Context) bool {
	found, err := h.find(c)
	return err == nil && found.Kind() == match.Duel && !found.View(found.Player()).Series.Quick
}

// checkListing is middleware that keeps a restricted player off the ladder.
func checkListing(refuse refuseFunc) echo.MiddlewareFunc {
	return guard(func(c echo.Context) error {
		if err := nameRulesOf(c).CheckListing(isOn(c)); err != nil {
			return refuse(c, err)
		}
		return nil
	})
}
