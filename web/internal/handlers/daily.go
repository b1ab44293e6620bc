package handlers

import (
	"errors"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/play"
	"numberbaseball/web/internal/players"
	"numberbaseball/web/model/games"
	"numberbaseball/web/model/move"
)

type dailyHandler struct{ dailies *play.Dailies }

func (h dailyHandler) register(g routes) {
	board := cookieBoard[games.Daily]{table: h.table, view: dailyBoard(g.players)}
	g.GET("/daily", board.show)
	g.GET("/daily/archive", h.archive)

	day := g.Group("/daily/:number")
	day.GET("", board.show)
	day.Heavy().GET("/review", h.review)
	day.Frequent().POST("/guess", board.move("guess", play.Table[games.Daily].Guess, redrawPastDay(answerGuess)), paidInside)
	day.POST("/give-up", board.move("", play.Table[games.Daily].GiveUp, redrawPastDay(answerMove)), paidInside)
}

// redrawPastDay sends the whole board with [play.ErrDayOver], since the page still says that its game counts.
func redrawPastDay(answer answerFunc) answerFunc {
	return func(c echo.Context, m move.Move, board *templates.Board, err error) error {
		err = answer(c, m, board, err)
		if r, ok := errors.AsType[refusal](err); ok && errors.Is(err, play.ErrDayOver) {
			r.board = board
			return r
		}
		return err
	}
}

func dailyNumber(c echo.Context) (int, error) {
	if c.Param("number") == "" {
		return play.CurrentDaily, nil
	}
	number, err := strconv.Atoi(c.Param("number"))
	if err != nil || number < 1 {
		return 0, echo.ErrNotFound
	}
	return number, nil
}

func (h dailyHandler) table(c echo.Context) (play.Table[games.Daily], error) {
	number, err := dailyNumber(c)
	return h.dailies.Table(number, hasField(c, "counts")), err
}

func dailyBoard(records *players.Players) func(echo.Context, *games.Daily) *templates.Board {
	return func(c echo.Context, daily *games.Daily) *templates.Board {
		if daily.Over() && daily.Streak.Current >= players.StreakWorthKeeping {
			offerWayBack(c, records, daily.Streak.Current)
		}
		return templates.DailyBoard(requestOf(c).Page, daily)
	}
}

func (h dailyHandler) review(c echo.Context) error {
	number, err := dailyNumber(c)
	if err != nil {
		return err
	}
	req := requestOf(c)
	review, err := h.dailies.Review(req.Context, req.Visitor, number)
	if err != nil {
		return finishFirst(c, err, templates.DailyPath(number))
	}
	return render(c, templates.DailyReviewPage(req.Page, review))
}

func (h dailyHandler) archive(c echo.Context) error {
	req := requestOf(c)
	last := numberOrZero(c, "last") // anything else is this month
	return render(c, templates.ArchivePage(req.Page, h.dailies.Archive(req.Context, req.Visitor, last)))
}

// markDaily is middleware that has a page say when today's daily is unplayed. No move and no fragment pays for it.
func (g routes) markDaily(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		req, today := requestOf(c), g.players.Calendar.Today()
		if c.Request().Method == http.MethodGet && !isHTMX(c) && g.recorder.Unplayed(req.Context, req.Visitor, today) {
			req.Page.DailyDue = today
		}
		return next(c)
	}
}
