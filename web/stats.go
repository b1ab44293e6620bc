package web

import (
	"io"
	"net/http"
	"slices"
	"time"

	"github.com/labstack/echo/v4"

	"numberbaseball/engine"
	"numberbaseball/templates"
	"numberbaseball/web/internal/export"
	"numberbaseball/web/internal/record"
	"numberbaseball/web/internal/store"
)

func showStats(v *visit) error {
	if err := v.welcome(); err != nil {
		return err
	}
	sum, err := v.db.Record(v.ctx, v.player(), v.today())
	waiting := v.jar.Waiting()
	if err != nil && len(waiting) == 0 {
		return err
	}
	// A GET saves nothing, so the results that wait are only counted here. The page asks to save them.
	unsaved := slices.DeleteFunc(slices.Clone(waiting), func(r record.Result) bool { return slices.ContainsFunc(sum.Recent, sameGame(r)) })
	slices.Reverse(unsaved)
	sum.Games, sum.Recent = sum.Games+len(unsaved), append(unsaved, sum.Recent...)

	stats := statsView(v, sum)
	made, _ := v.db.RecoveryTokenMade(v.ctx, v.player()) // it only picks a button's label
	stats.Waiting, stats.HasLink, stats.Erased = len(waiting), !made.IsZero(), v.field("erased") != "" && sum.Games == 0
	return v.showOrRefuse(templates.StatsPage(&v.page, stats), err)
}

func statsView(v *visit, sum record.Record) templates.Stats {
	t := v.page.T
	stats := templates.Stats{Games: sum.Games, Streak: sum.Streak.Current, BestStreak: sum.Streak.Best}
	for _, set := range sum.RuleSets {
		stats.RuleSets = append(stats.RuleSets, templates.RuleSet{
			Rules: set.Rules, Plain: tallyView(set.Plain), Helped: tallyView(set.Helped), Evasive: tallyView(set.Evasive),
		})
	}
	stats.Matches = slices.DeleteFunc([]templates.NamedTally{
		{Name: t.Site.Computer, Tally: tallyView(sum.Computer)},
		{Name: t.Match.Duel, Tally: tallyView(sum.Duels)},
		{Name: t.Match.Race, Tally: tallyView(sum.Races)},
	}, func(row templates.NamedTally) bool { return row.Games == 0 })
	for _, result := range sum.Recent {
		stats.Recent = append(stats.Recent, recentView(v, result))
	}
	return stats
}

func tallyView(t record.Tally) templates.Tally {
	return templates.Tally{Games: t.Games, Wins: t.Wins, Draws: t.Draws, Losses: t.Losses(), Best: t.Best(), Mean: t.Mean(), Histogram: t.Histogram}
}

func recentView(v *visit, result record.Result) templates.RecentGame {
	t := v.page.T
	game := templates.RecentGame{
		Mode: map[record.Mode]string{
			record.ModeSolo: t.Site.Solo, record.ModeEvasive: t.Rules.Evasive, record.ModeChallenge: t.Challenge.Name,
			record.ModeDaily:    t.Site.Daily + " " + t.Daily.Number(result.ID.Daily()),
			record.ModeComputer: t.Site.Computer, record.ModeDuel: t.Match.Duel, record.ModeRace: t.Match.Race,
		}[result.Mode],
		Outcome: map[record.Outcome]string{record.Won: t.Record.Won, record.Lost: t.Record.Lost, record.Drawn: t.Record.Drawn}[result.Outcome],
		Won:     result.Outcome == record.Won, Helped: result.Helped,
		Rules: result.Rules, Attempts: result.Attempts, Finished: result.Finished.In(v.zone),
	}
	// A link that held a daily's or a challenge's secret could be passed to someone still playing for it.
	switch {
	case result.Game.IsZero():
	case result.Mode == record.ModeDaily:
		game.Review = dailyPath(result.ID.Daily()) + "/review"
	case result.Mode == record.ModeChallenge:
		game.Review = challengePath(result.ID.Challenge()) + "/review"
	default:
		game.Review = reviewPath(result.Game)
	}
	return game
}

// saveWaiting saves the results that the database would not take before.
func saveWaiting(v *visit) error {
	if err := v.saveResults(savePatience, engine.Game{}, nil); err != nil {
		return err
	}
	if v.behind {
		return store.ErrUnavailable
	}
	return v.goTo("/stats")
}

// download serves the record as a file.
func download(name, contentType string, write func(io.Writer, export.Results) error) handler {
	return func(v *visit) error {
		header := v.Response().Header()
		header.Set(echo.HeaderContentType, contentType)
		header.Set(echo.HeaderContentDisposition, `attachment; filename="`+name+`"`)
		header.Set(echo.HeaderCacheControl, "no-store")
		err := write(v.Response(), v.db.Results(v.ctx, v.player()))
		if err != nil && v.Response().Committed {
			// Breaking the connection keeps half a file from passing for the whole.
			_ = http.NewResponseController(v.Response()).SetWriteDeadline(time.Unix(1, 0))
		} else if err != nil {
			header.Del(echo.HeaderContentType)
			header.Del(echo.HeaderContentDisposition)
		}
		return err
	}
}

// eraseRecord removes all that is the player's, here and in their browser.
func eraseRecord(v *visit) error {
	if v.player() == (record.PlayerID{}) {
		return errNoCookies
	}
	if err := v.announceAll(v.db.Erase(v.ctx, v.player(), v.now())); err != nil {
		return err
	}
	v.jar.Forget()
	if v.settings.Nickname != "" {
		v.rememberName("")
	}
	return v.goTo("/stats?erased=1")
}
