package web

import (
	"numberbaseball/engine"
	"numberbaseball/templates"
)

// readChallengeForm reads the form as far as it can, so that a refusal loses nothing.
func readChallengeForm(v *visit) (form templates.ChallengeForm, err error) {
	form = templates.ChallengeForm{Secret: v.field("secret"), Name: v.typedName(v.nickname()), Token: v.field("game")}
	made, _ := v.db.Challenges(v.ctx, v.player()) // the form is whole without the list
	for _, each := range made {
		form.Made = append(form.Made, challengeView(v, each))
	}
	if form.Token != "" {
		form.Game, err = finishedGame(form.Token)
		return form, err
	}
	form.Rules, err = v.rules()
	return form, err
}

func showChallengeForm(v *visit) error {
	form, err := readChallengeForm(v)
	return v.showOrRefuse(templates.ChallengeFormPage(&v.page, form), err)
}

func createChallenge(v *visit) error {
	form, err := readChallengeForm(v)
	var path string
	if err == nil {
		path, err = storeChallenge(v, form)
	}
	if err != nil {
		return refusal{cause: err, page: templates.ChallengeFormPage(&v.page, form)}
	}
	return v.goTo(path)
}

func storeChallenge(v *visit, form templates.ChallengeForm) (path string, err error) {
	game := form.Game
	if game.IsZero() {
		secret, err := form.Rules.ParseCode(form.Secret)
		if err != nil {
			return "", err
		}
		if game, err = engine.NewGame(form.Rules, secret); err != nil {
			return "", err
		}
	}
	name, err := optionalName(v)
	if err != nil {
		return "", err
	}
	author, err := v.enrol()
	if err != nil {
		return "", err
	}
	id, err := v.db.CreateChallenge(v.ctx, author, name, game, v.now(), v.random)
	if err == nil && name != "" {
		v.rememberName(name)
	}
	return challengePath(id), err
}
