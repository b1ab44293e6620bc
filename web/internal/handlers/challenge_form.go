package handlers

import (
	"cmp"

	"github.com/labstack/echo/v4"

	"numberbaseball/engine"
	"numberbaseball/templates"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/model/critique"
	"numberbaseball/web/model/nickname"
	"numberbaseball/web/model/record"
)

// readChallengeForm reads the form as far as it can, so that a refusal loses nothing.
func readChallengeForm(c echo.Context) (form templates.ChallengeForm, err error) {
	form = templates.ChallengeForm{Secret: c.FormValue("secret"), Name: shownName(c, requestOf(c).nickname())}
	if token := c.FormValue("game"); token != "" {
		form.Game, _, err = critique.ParseLink(token)
		return form, err
	}
	form.Rules, err = readRules(c)
	return form, err
}

func (h challengeHandler) showForm(c echo.Context) error {
	form, err := readChallengeForm(c)
	return h.renderForm(c, form, err)
}

func (h challengeHandler) renderForm(c echo.Context, form templates.ChallengeForm, err error) error {
	req := requestOf(c)
	form.Made = h.challenges.Made(req.Context, req.Player())
	if !form.Game.IsZero() {
		form.Credit, _ = h.challenges.Credit(req.Context, req.Player(), form.Game) // without the database, nothing is promised
	}
	return renderOrRefuse(c, templates.ChallengeFormPage(req.Page, form), err)
}

func (h challengeHandler) create(c echo.Context) error {
	form, err := readChallengeForm(c)
	game := form.Game
	if err == nil && game.IsZero() {
		game, err = gameOn(form.Rules, form.Secret)
	}
	if err != nil {
		return h.renderForm(c, form, err)
	}
	name, err := nickname.ParseOptional(c.FormValue("name"))
	if err = cmp.Or(err, nameRefusal(c)); err != nil {
		return h.renderForm(c, form, err)
	}
	req := requestOf(c)
	latest, _ := record.ParseChallengeID(c.FormValue("latest")) // empty before the author's first
	id, err := h.challenges.Make(req.Context, req.Visitor, store.NewChallenge{Name: name, Game: game, FromForm: hasField(c, "latest"), Latest: latest})
	if err != nil {
		return h.renderForm(c, form, err)
	}
	if name != "" {
		req.rememberName(name)
	}
	return redirect(c, templates.ChallengePath(id))
}

func gameOn(rules engine.Rules, typed string) (engine.Game, error) {
	secret, err := rules.ParseCode(typed)
	if err != nil {
		return engine.Game{}, err
	}
	return engine.NewGame(rules, secret)
}
