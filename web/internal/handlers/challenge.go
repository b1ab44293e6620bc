package handlers

import (
	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/play"
	"numberbaseball/web/model/games"
)

type challengeHandler struct{ challenges *play.Challenges }

func (h challengeHandler) register(g routes) {
	g.GET("/challenges", h.showForm, renewsPlayer) // so that sending the form twice makes no second author
	g.POST("/challenges", h.create, paidInside)

	one := g.Group("/c/:id")
	one.GET("", h.withChallenge(h.show))
	one.Heavy().GET("/review", h.withChallenge(h.review))
	one.GET("/results", h.withChallenge(h.results))
	h.board().registerGame(one)
}

func (h challengeHandler) find(c echo.Context) (play.Challenge, error) {
	req := requestOf(c)
	return h.challenges.Find(req.Context, req.Player(), c.Param("id"))
}

func (h challengeHandler) withChallenge(serve func(echo.Context, play.Challenge) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		found, err := h.find(c)
		if err != nil {
			return err
		}
		return serve(c, found)
	}
}

func (h challengeHandler) board() cookieBoard[games.ChallengeGame] {
	return cookieBoard[games.ChallengeGame]{
		table: func(c echo.Context) (play.Table[games.ChallengeGame], error) {
			found, err := h.find(c)
			if err != nil {
				return play.Table[games.ChallengeGame]{}, err
			}
			return found.Table(), nil
		},
		view: func(c echo.Context, game *games.ChallengeGame) *templates.Board {
			req := requestOf(c)
			if game.Name != "" && c.Request().PostForm.Get("name") != "" {
				req.rememberName(game.Name)
			}
			return templates.ChallengeBoard(req.Page, game, shownName(c, req.nickname()))
		},
	}
}

// show is the board for a friend, and the link and results for the author.
func (h challengeHandler) show(c echo.Context, found play.Challenge) error {
	if !found.Mine {
		return h.board().showTable(c, found.Table())
	}
	req := requestOf(c)
	plays, err := found.Results(req.Context, req.Visitor, 0)
	if err != nil {
		return err
	}
	return render(c, templates.AuthorPage(req.Page, found.Challenge, plays))
}

func (h challengeHandler) review(c echo.Context, found play.Challenge) error {
	req := requestOf(c)
	review, err := found.Review(req.Context, req.Visitor)
	if err != nil {
		return finishFirst(c, err, templates.ChallengePath(found.ID))
	}
	plays, err := found.Results(req.Context, req.Visitor, 0)
	return render(c, templates.ChallengeReviewPage(req.Page, found.Challenge, review, plays, err == nil))
}

func (h challengeHandler) results(c echo.Context, found play.Challenge) error {
	req := requestOf(c)
	skip := numberOrZero(c, "skip") // anything else is the first page
	plays, err := found.Results(req.Context, req.Visitor, max(skip, 0))
	if err != nil {
		return finishFirst(c, err, templates.ChallengePath(found.ID))
	}
	return render(c, templates.ChallengeResultsPage(req.Page, found.Challenge, plays))
}
