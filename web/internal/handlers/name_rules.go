package handlers

import (
	"errors"
	"strings"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/moderation"
	"numberbaseball/web/model/move"
	"numberbaseball/web/model/nickname"
	"numberbaseball/web/model/room"
)

// Every form sends its nickname as the field "name", and one left blank comes from the settings'
// cookie. readNameRules looks those two up. Each route that takes a name then refuses one on its
// own page, by checkName or nameRefusal.

const nameRulesKey = "name-rules"

// readNameRules is middleware that finds what the admin allows this player. A frequent route looks only if a name was sent.
func readNameRules(names *moderation.Names, frequent bool) echo.MiddlewareFunc {
	return guard(func(c echo.Context) error {
		if !names.MayHaveRules() {
			return nil
		}
		sent := sentName(c)
		if sent == "" && frequent {
			return nil
		}
		req := requestOf(c)
		rules := names.Rules(req.Context, req.Player(), sent, req.nickname())
		c.Set(nameRulesKey, rules)
		if rules.Check(req.nickname()) != nil {
			req.Settings.Nickname = ""
		}
		if rules.SuggestedOnly() {
			c.SetRequest(c.Request().WithContext(templates.WithFixedNames(c.Request().Context(), req.Page)))
		}
		return nil
	})
}

// nameRulesOf returns the zero rules, which allow every name, where none were read.
func nameRulesOf(c echo.Context) nickname.Rules {
	rules, _ := c.Get(nameRulesKey).(nickname.Rules)
	return rules
}

// sentName is "" for a name that does not parse, which is refused where it is used.
func sentName(c echo.Context) string {
	name, _ := nickname.Parse(c.FormValue("name"))
	return name
}

// nameRefusal says why the admin does not allow the name that a form sent, or is nil.
func nameRefusal(c echo.Context) error {
	if strings.TrimSpace(c.FormValue("name")) == "" {
		return nil
	}
	err := nameRulesOf(c).Check(sentName(c))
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

// checkLastingName guards a form in which a blank keeps the name that is stored. That name
// may have been typed, so a player who may no longer type one gets the suggestion instead.
func checkLastingName(refuse refuseFunc) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return checkName(refuse)(func(c echo.Context) error {
			if nameRulesOf(c).SuggestedOnly() && sentName(c) == "" {
				c.Request().Form.Set("name", requestOf(c).suggestedName())
			}
			return next(c)
		})
	}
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

// refuseInRoom shows the room again, with why the name was refused.
func (h roomHandler) refuseInRoom(c echo.Context, cause error) error {
	code, err := room.ParseCode(c.Param("code"))
	if err != nil {
		return err
	}
	found, err := h.rooms.Find(requestOf(c).Context, callerOf(c), code)
	if err != nil {
		return err
	}
	return answerInRoom(c, move.Move{Seen: move.Unseen}, &found, cause, answerMove)
}
