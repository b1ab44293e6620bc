package web

import (
	"encoding/base64"
	"errors"

	"numberbaseball/engine"
	"numberbaseball/templates"
	"numberbaseball/web/internal/session"
)

var (
	errNoReview  = errors.New("no finished game to review")
	errBadReview = errors.New("a damaged review link")
)

// A review's link holds the game's stored form, so it needs no key and no row.
func reviewPath(game engine.Game) string { return "/review/" + gameToken(game) }

func gameToken(game engine.Game) string { return base64.RawURLEncoding.EncodeToString(game.Bytes()) }

func finishedGame(token string) (engine.Game, error) {
	data, err := base64.RawURLEncoding.DecodeString(token)
	if err != nil {
		return engine.Game{}, errBadReview
	}
	game, err := engine.GameFromBytes(data)
	if err != nil || !game.Over() {
		return engine.Game{}, errBadReview
	}
	return game, nil
}

// leadToReview finds the review of the solo game, once it is over.
func leadToReview(v *visit) error {
	held, err := v.jar.Plays(session.Solo())
	if err != nil || !held[0].Over() {
		return errNoReview
	}
	return v.goTo(reviewPath(held[0].Game))
}

func showReview(v *visit) error {
	game, err := finishedGame(v.Param("game"))
	if err != nil {
		return err
	}
	t := v.page.T
	return v.showReview(templates.Review{
		Head: templates.Head{Path: reviewPath(game)}, Lead: t.Rules.Name(game.Rules()), Game: game, Share: true,
		Links: []templates.Action{{Label: t.Review.ChallengeThis, Path: "/challenges?game=" + gameToken(game)}},
		Next:  templates.Action{Label: t.Site.Play, Path: "/"},
	})
}

// showReview has the coach weigh the game of any mode.
func (v *visit) showReview(review templates.Review) (err error) {
	review.Head.Title, review.Head.Preview, review.Head.Private = v.page.T.Board.Review, v.page.T.Review.ReviewPreview, true
	if review.Steps, err = v.coach.Review(v.ctx, review.Game.Rules(), review.Game.Clues()); err != nil {
		return err
	}
	return v.show(templates.ReviewPage(&v.page, review))
}

// compare sets a finished game beside perfect play on the same secret, unless the coach is busy.
func (v *visit) compare(game engine.Game) []templates.Figure {
	t := &v.page.T.Daily
	figures := []templates.Figure{templates.WinFigure(t.You, game.State() == engine.Won, game.Attempts())}
	if perfect, err := v.coach.PerfectGame(v.ctx, game.Rules(), game.Secret()); err == nil {
		figures = append(figures, templates.PerfectFigure(&v.page, game.Rules(), len(perfect)))
	}
	return figures
}
