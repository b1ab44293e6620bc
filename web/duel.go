package web

import (
	"strconv"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/templates"
	"numberbaseball/web/internal/session"
)

// What the two duels that live in a cookie share: against the computer, and for two on one phone.

// noDuelError refuses a duel's page or move when there is none, and says where one starts.
type noDuelError struct {
	start string
	lost  bool // there was one, in a cookie that cannot be read
}

func (noDuelError) Error() string { return "no duel in progress" }

func heldDuel(held []session.Play, start string) (session.Play, error) {
	if len(held) == 0 {
		return session.Play{}, noDuelError{start: start}
	}
	return held[0], nil
}

// duelUnderWay reports whether starting a duel would abandon one.
func duelUnderWay(v *visit, cookie session.Cookie) bool {
	held, err := v.jar.Plays(cookie)
	return err == nil && held[0].Match.Phase() == match.Running
}

// dealDuel reads the form that starts a duel. It also draws a secret, for a seat that needs one.
func dealDuel(v *visit) (play session.Play, secret engine.Code, err error) {
	rules, err := v.rules()
	if err != nil {
		return play, secret, err
	}
	opener := 0
	if v.field("opener") == "1" {
		opener = 1
	}
	if play.ID, secret, err = v.deal(rules); err == nil {
		play.Match, err = match.NewDuel(rules, opener)
	}
	return play, secret, err
}

// rematch starts the same duel again, with the other side opening.
func rematch(v *visit, duel templates.Duel, more ...templates.Field) templates.Action {
	fields := append(templates.RuleFields(duel.Rules), templates.Field{Name: "opener", Value: strconv.Itoa(1 - duel.Opener)})
	return templates.Action{Label: v.page.T.Match.Rematch, Path: duel.Path, Post: true, Fields: append(fields, more...)}
}
