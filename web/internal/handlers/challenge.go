package handlers

import (
	"cmp"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"numberbaseball/engine"
	"numberbaseball/templates"
	"numberbaseball/web/internal/play"
	"numberbaseball/web/internal/record"
	"numberbaseball/web/internal/room"
)

type challengeHandler struct {
	challenges *play.Challenges
	zone       *time.Location
}

func (h challengeHandler) register(g *echo.Group) {
	g.GET("/challenges", h.showForm)
	g.POST("/challenges", h.create)

	one := g.Group("/c/:id")
	one.GET("", h.show)
	one.GET("/review", h.review)
	one.GET("/results", h.results)
	h.board().registerGame(one)
}

func (h challengeHandler) find(c echo.Context) (play.Challenge, error) {
	req := requestOf(c)
	return h.challenges.Find(req.Context, req.Player(), c.Param("id"))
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
func (h challengeHandler) show(c echo.Context) error {
	found, err := h.find(c)
	if err != nil {
		return err
	}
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

func (h challengeHandler) review(c echo.Context) error {
	found, err := h.find(c)
	if err != nil {
		return err
	}
	req := requestOf(c)
	game, steps, err := found.Review(req.Context, req.Visitor)
	if err != nil {
		return finishFirst(c, err, templates.ChallengePath(found.ID.String()))
	}
	plays, err := found.Results(req.Context, req.Visitor, 0)
	return render(c, templates.ChallengeReviewPage(req.Page, templates.ChallengeReview{
		Challenge: h.view(found.Challenge), Game: game, Critique: critiqueView(game, steps, templates.Aid{}),
		Plays: playsView(plays), Listed: err == nil,
	}))
}

func (h challengeHandler) results(c echo.Context) error {
	found, err := h.find(c)
	if err != nil {
		return err
	}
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

// readChallengeForm reads the form as far as it can, so that a refusal loses nothing.
func readChallengeForm(c echo.Context) (form templates.ChallengeForm, err error) {
	form = templates.ChallengeForm{Secret: c.FormValue("secret"), Name: shownName(c, requestOf(c).nickname())}
	if token := c.FormValue("game"); token != "" {
		form.Game, err = templates.ParseGameToken(token)
		return form, err
	}
	form.Rules, err = readRules(c)
	return form, err
}

func (h challengeHandler) showForm(c echo.Context) error {
	// Before the form is sent, so that sending it twice makes no second author.
	if err := requestOf(c).renewPlayer(); err != nil {
		return err
	}
	form, err := readChallengeForm(c)
	return h.renderForm(c, form, err)
}

func (h challengeHandler) renderForm(c echo.Context, form templates.ChallengeForm, err error) error {
	req := requestOf(c)
	form.Made = viewsOf(h.challenges.Made(req.Context, req.Player()), h.view)
	if !form.Game.IsZero() {
		credit, _ := h.challenges.Credit(req.Context, req.Player(), form.Game) // without the database, nothing is promised
		form.Credited = credit == play.Credited
		form.Helped = credit == play.HelpedGame
		form.Evasive = credit == play.EvasiveGame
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
	name, err := room.ParseOptionalName(c.FormValue("name"))
	if err = cmp.Or(err, nameRefusal(c)); err != nil {
		return h.renderForm(c, form, err)
	}
	req := requestOf(c)
	latest, _ := record.ParseChallengeID(c.FormValue("latest")) // empty before the author's first
	id, err := h.challenges.Make(req.Context, req.Visitor, play.Draft{Name: name, Game: game, FromForm: hasField(c, "latest"), Latest: latest})
	if err != nil {
		return h.renderForm(c, form, err)
	}
	if name != "" {
		req.rememberName(name)
	}
	return redirect(c, templates.ChallengePath(id.String()))
}

func gameOn(rules engine.Rules, typed string) (engine.Game, error) {
	secret, err := rules.ParseCode(typed)
	if err != nil {
		return engine.Game{}, err
	}
	return engine.NewGame(rules, secret)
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
