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
	"numberbaseball/web/internal/store"
)

func showStats(v *visit) error {
	if err := v.welcome(); err != nil {
		return err
	}
	record, err := v.db.Record(v.ctx, v.player(), v.today())
	waiting := v.jar.Waiting()
	if err != nil && len(waiting) == 0 {
		return err
	}
	// A GET saves nothing, so the results that wait are only counted here. The page asks to save them.
	unsaved := slices.DeleteFunc(slices.Clone(waiting), func(r store.Result) bool { return slices.ContainsFunc(record.Recent, sameGame(r)) })
	slices.Reverse(unsaved)
	record.Games, record.Recent = record.Games+len(unsaved), append(unsaved, record.Recent...)

	stats := statsView(v, record)
	made, _ := v.db.RecoveryTokenMade(v.ctx, v.player()) // it only picks a button's label
	stats.Waiting, stats.HasLink, stats.Erased = len(waiting), !made.IsZero(), v.field("erased") != "" && record.Games == 0
	return v.showOrRefuse(templates.StatsPage(&v.page, stats), err)
}

func statsView(v *visit, record store.Record) templates.Stats {
	t := v.page.T
	stats := templates.Stats{Games: record.Games, Streak: record.Streak.Current, BestStreak: record.Streak.Best}
	for _, set := range record.RuleSets {
		stats.RuleSets = append(stats.RuleSets, templates.RuleSet{
			Rules: set.Rules, Plain: tallyView(set.Plain), Helped: tallyView(set.Helped), Evasive: tallyView(set.Evasive),
		})
	}
	stats.Matches = slices.DeleteFunc([]templates.NamedTally{
		{Name: t.Site.Computer, Tally: tallyView(record.Computer)},
		{Name: t.Match.Duel, Tally: tallyView(record.Duels)},
		{Name: t.Match.Race, Tally: tallyView(record.Races)},
	}, func(row templates.NamedTally) bool { return row.Games == 0 })
	for _, result := range record.Recent {
		stats.Recent = append(stats.Recent, recentView(v, result))
	}
	return stats
}

func tallyView(t store.Tally) templates.Tally {
	return templates.Tally{Games: t.Games, Wins: t.Wins, Draws: t.Draws, Losses: t.Losses(), Best: t.Best(), Mean: t.Mean(), Histogram: t.Histogram}
}

func recentView(v *visit, result store.Result) templates.RecentGame {
	t := v.page.T
	game := templates.RecentGame{
		Mode: map[store.Mode]string{
			store.ModeSolo: t.Site.Solo, store.ModeEvasive: t.Rules.Evasive, store.ModeChallenge: t.Challenge.Name,
			store.ModeDaily:    t.Site.Daily + " " + t.Daily.Number(result.Daily),
			store.ModeComputer: t.Site.Computer, store.ModeDuel: t.Match.Duel, store.ModeRace: t.Match.Race,
		}[result.Mode],
		Outcome: map[store.Outcome]string{store.Won: t.Record.Won, store.Lost: t.Record.Lost, store.Drawn: t.Record.Drawn}[result.Outcome],
		Won:     result.Outcome == store.Won, Helped: result.Helped,
		Rules: result.Rules, Attempts: result.Attempts, Finished: result.Finished.In(v.zone),
	}
	// A link that held a daily's or a challenge's secret could be passed to someone still playing for it.
	switch {
	case result.Game.IsZero():
	case result.Mode == store.ModeDaily:
		game.Review = dailyPath(result.Daily) + "/review"
	case result.Mode == store.ModeChallenge:
		game.Review = challengePath(result.Challenge) + "/review"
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
	if v.player() == (store.PlayerID{}) {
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
