package web

import (
	"errors"
	"strconv"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"numberbaseball/engine"
	"numberbaseball/templates"
	"numberbaseball/web/internal/calendar"
	"numberbaseball/web/internal/record"
	"numberbaseball/web/internal/session"
)

var (
	errFutureDaily = errors.New("that daily is not open yet")
	errPlayed      = errors.New("finished already, and its guesses were not kept")
	errNotFinished = errors.New("the review opens only for those who finished")
)

// midnightGrace lets a daily opened just before midnight count for its day, though the first guess comes after.
const midnightGrace = 10 * time.Minute

// daily is the game with one secret a day for everyone. A play's id is its number.
type daily struct{}

func (s *site) dailyAt(at time.Time) int { return max(1, calendar.Number(at, s.zone)) }

func (s *site) today() int { return s.dailyAt(s.now()) }

func (s *site) untilNextDaily() time.Duration { return calendar.Next(s.now(), s.zone).Sub(s.now()) }

func dailyPath(number int) string { return "/daily/" + strconv.Itoa(number) }

// dailyNumber is the daily that the URL names. Without one it is today's,
// unless yesterday's was begun on its day and is not finished.
func dailyNumber(v *visit, held []session.Play) (int, error) {
	today := v.today()
	if v.Param("number") == "" {
		if play, ok := heldPlay(held, uint64(today-1)); ok && countsStill(play) {
			if _, err := v.db.Result(v.ctx, v.player(), record.ModeDaily, record.DailyGame(today-1)); err != nil { // nor on another device
				return today - 1, nil //nolint:nilerr // not found is the usual case, and the game needs no database
			}
		}
		return today, nil
	}
	number, err := strconv.Atoi(v.Param("number"))
	switch {
	case err != nil || number < 1:
		return 0, echo.ErrNotFound
	case number > today:
		return 0, errFutureDaily
	}
	return number, nil
}

func countsStill(play session.Play) bool {
	return play.OnDay && play.Game.Attempts() > 0 && !play.Over()
}

func (daily) cookie() session.Cookie { return session.Daily() }

func (daily) pick(v *visit, held []session.Play) (session.Play, error) {
	number, err := dailyNumber(v, held)
	if err != nil {
		return session.Play{}, err
	}
	play, ok := heldPlay(held, uint64(number))
	if !ok {
		play = session.Play{ID: uint64(number), Game: calendar.NewGame(v.dailyKey, number)}
	}
	switch {
	case play.Over():
	case play.Game.Attempts() == 0:
		play.OnDay = number >= v.dailyAt(v.now().Add(-midnightGrace))
	case number < v.today()-1:
		play.OnDay = false // it may run into the next day, and no further
	}
	stored, err := v.db.Result(v.ctx, v.player(), record.ModeDaily, record.DailyGame(number))
	return v.firstPlay(play, record.ModeDaily, stored, err)
}

func (daily) play(_ *visit, play session.Play, code engine.Code) (session.Play, error) {
	return playCode(play, code)
}

func (daily) result(v *visit, play session.Play) []record.Result {
	return []record.Result{play.Result(record.ModeDaily, v.now())}
}

func (daily) board(v *visit, play session.Play) *templates.Board {
	p, t, number, today := &v.page, &v.page.T.Daily, int(play.ID), v.today()
	path, title := dailyPath(number), p.T.Site.Daily+" "+t.Number(number)
	board := templates.GameBoard(p, play.Game, path)
	board.Head = templates.Head{Title: title, Preview: t.Preview, Path: path, Tab: "/daily"}
	board.Chip = templates.LinkChip(p, t.Number(number), "/daily/archive")
	if board.Ending == nil {
		lead := t.PastLead
		if play.OnDay {
			lead = t.Lead
		}
		board.Intro = templates.DailyIntro(p, board.Rules, lead, v.untilNextDaily())
		return board
	}
	// The game is whole without the database, and only shows less.
	streak, _ := v.db.Streak(v.ctx, v.player(), today)
	figures := v.compare(play.Game)
	if everyone, err := v.db.DailyTally(v.ctx, number); err == nil && everyone.Wins > 0 {
		figures = append(figures, templates.Figure{Name: t.Others(everyone.Wins), Value: strconv.FormatFloat(everyone.Mean(), 'f', 1, 64)})
	}
	board.Ending.More = templ.Join(templates.Figures(figures...), templates.NextDaily(p, streak.Current, v.untilNextDaily()))
	board.Ending.Links = []templates.Action{{Label: p.T.Board.Review, Path: path + "/review"}}
	board.Ending.Share = templates.Summary(p, title, play.Game, path)
	board.Ending.Next = templates.Action{Label: t.Archive, Path: "/daily/archive"}
	if number != today {
		board.Ending.Next = templates.Action{Label: t.Today, Path: dailyPath(today)}
	}
	return board
}

// reviewDaily opens for those who finished the daily, and for all once its day is over.
func reviewDaily(v *visit) error {
	held, _ := v.jar.Plays(session.Daily()) // without it, the record decides
	play, err := daily{}.pick(v, held)
	if err != nil && !errors.Is(err, errPlayed) {
		return err
	}
	t, number, game := &v.page.T.Daily, int(play.ID), play.Game
	if err == nil && !play.Over() && play.OnDay {
		return errNotFinished
	}
	perfect, err := v.coach.PerfectGame(v.ctx, game.Rules(), game.Secret())
	if err != nil {
		return err
	}
	review := templates.Review{
		Head: templates.Head{Path: dailyPath(number) + "/review", Tab: "/daily"}, Lead: v.page.T.Site.Daily + " " + t.Number(number),
		Next: templates.Action{Label: t.Archive, Path: "/daily/archive"},
	}
	mine := 0
	if game.State() == engine.Won {
		mine = game.Attempts()
	}
	if !play.Over() { // they have no game of their own to review
		game, review.Headline = calendar.NewGame(v.dailyKey, number), t.PerfectGame
		for _, clue := range perfect {
			if game, err = game.Guess(clue.Guess); err != nil {
				return err
			}
		}
		perfect = nil
	}
	everyone, _ := v.db.DailyTally(v.ctx, number) // the review is whole without it
	review.Game, review.More = game, templates.DailyField(&v.page, perfect, tallyView(everyone), mine)
	return v.showReview(review)
}

func showArchive(v *visit) error {
	const daysAPage = 30
	path, last := "/daily/archive", v.today()
	if asked, err := strconv.Atoi(v.field("last")); err == nil && asked >= 1 && asked < last {
		path, last = path+"?last="+strconv.Itoa(asked), asked
	}
	first := max(1, last-daysAPage+1)
	days := make([]templates.Day, last-first+1)
	for i := range days {
		days[i] = templates.Day{Number: last - i, Date: calendar.Date(last - i)}
	}
	results, _ := v.db.DailyResults(v.ctx, v.player(), first, last) // the days can be played without it
	for _, result := range results {
		day := &days[last-result.ID.Daily()]
		day.Played, day.Won, day.Attempts = true, result.Outcome == record.Won, result.Attempts
	}
	older := ""
	if first > 1 {
		older = "/daily/archive?last=" + strconv.Itoa(first-1)
	}
	return v.show(templates.Archive(&v.page, path, days, older))
}
