package handlers

import (
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/play"
	"numberbaseball/web/model/record"
)

type challengeHandler struct {
	challenges *play.Challenges
	zone       *time.Location
}

func (h challengeHandler) register(g routes) {
	g.GET("/challenges", h.showForm)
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

func (h challengeHandler) board() cookieBoard[play.ChallengeGame] {
	return cookieBoard[play.ChallengeGame]{
		table: func(c echo.Context) (play.Table[play.ChallengeGame], error) {
			found, err := h.find(c)
			if err != nil {
				return play.Table[play.ChallengeGame]{}, err
			}
			return found.Table(), nil
		},
		view: func(c echo.Context, game *play.ChallengeGame) *templates.Board {
			req := requestOf(c)
			if game.Name != "" && c.Request().PostForm.Get("name") != "" {
				req.rememberName(game.Name)
			}
			return templates.ChallengeBoard(req.Page, templates.ChallengeGame{
				Play: playView(game.State), Challenge: h.view(game.Challenge), Name: shownName(c, req.nickname()),
				Perfect: game.Perfect, Crowded: game.Crowded,
			})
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
	return render(c, templates.AuthorPage(req.Page, h.view(found.Challenge), playsView(plays)))
}

func (h challengeHandler) review(c echo.Context, found play.Challenge) error {
	req := requestOf(c)
	game, steps, err := found.Review(req.Context, req.Visitor)
	if err != nil {
		return finishFirst(c, err, templates.ChallengePath(found.ID.String()))
	}
	plays, err := found.Results(req.Context, req.Visitor, 0)
	return render(c, templates.ChallengeReviewPage(req.Page, templates.ChallengeReview{
		Challenge: h.view(found.Challenge), Game: game, Critique: critiqueView(game, steps, templates.Help{}),
		Plays: playsView(plays), Listed: err == nil,
	}))
}

func (h challengeHandler) results(c echo.Context, found play.Challenge) error {
	req := requestOf(c)
	skip, _ := strconv.Atoi(c.FormValue("skip")) // anything else is the first page
	skip = max(skip, 0)
	plays, err := found.Results(req.Context, req.Visitor, skip)
	if err != nil {
		return finishFirst(c, err, templates.ChallengePath(found.ID.String()))
	}
	view := playsView(plays)
	view.Skipped = skip
	return render(c, templates.ChallengeResultsPage(req.Page, h.view(found.Challenge), view))
}

func (h challengeHandler) view(c record.Challenge) templates.Challenge {
	return templates.Challenge{ID: c.ID.String(), Author: c.Name, Game: c.Game, Created: c.Created.In(h.zone), Mine: c.Mine, Plays: c.Plays}
}

func playsView(plays play.Plays) templates.ChallengePlays {
	return templates.ChallengePlays{Listed: viewsOf(plays.Listed, challengePlayView), Next: plays.Next}
}

func challengePlayView(p record.ChallengePlay) templates.ChallengePlay {
	return templates.ChallengePlay{Name: p.Name, Mine: p.Mine, Won: p.Outcome == record.Won, Attempts: p.Attempts, Clues: p.Game.Clues()}
}
