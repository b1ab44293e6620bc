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
	game, err := challengeGame(v, form)
	if err != nil {
		return "", err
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

// challengeGame is what a challenge stores: its secret, and the author's guesses if they found it
// unaided. Anyone can open a review, so only the record can say whose game it was.
func challengeGame(v *visit, form templates.ChallengeForm) (engine.Game, error) {
	if form.Game.IsZero() {
		secret, err := form.Rules.ParseCode(form.Secret)
		if err != nil {
			return engine.Game{}, err
		}
		return engine.NewGame(form.Rules, secret)
	}
	record, err := v.db.Record(v.ctx, v.player(), v.today())
	if err != nil {
		return engine.Game{}, err
	}
	for _, result := range record.Recent {
		if !result.Helped && !result.Game.IsZero() && gameToken(result.Game) == gameToken(form.Game) {
			return form.Game, nil
		}
	}
	return engine.NewGame(form.Game.Rules(), form.Game.Secret())
}
