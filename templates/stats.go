package templates

import (
	"slices"

	"numberbaseball/web/model/club"
	"numberbaseball/web/model/critique"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// Stats is the page of the player's record.
type Stats struct {
	record.Record
	Reports []room.ReportEntry // of the classes that the player hosted
	Classes []club.Membership  // that the player teaches, if an erasure would take any
	Erased  bool
}

// proudest is the sentence that the record opens with: a streak that is alive, or else the best unaided win.
func (s Stats) proudest(p *Page) string {
	const daysToBoast = 3
	if s.Streak.Current >= daysToBoast {
		return p.T.Daily.Streak(s.Streak.Current)
	}
	for _, set := range s.RuleSets {
		if set.Plain.Wins > 0 {
			return p.T.Record.BestWin(set.Rules.Length(), set.Plain.Best())
		}
	}
	return p.T.Record.AtBat(s.Games)
}

// highlights is the first three figures worth showing, which a zero never is, and the count of games.
func (s Stats) highlights(p *Page) []figure {
	const most = 3
	t := &p.T.Record
	homeRuns := 0
	for _, set := range s.RuleSets {
		homeRuns += set.Plain.Wins + set.Helped.Wins + set.Evasive.Wins
	}
	all := slices.DeleteFunc([]figure{
		{t.HomeRuns, itoa(homeRuns)}, {t.Streak, itoa(s.Streak.Current)}, {t.BestStreak, itoa(s.Streak.Best)},
		{t.MatchesWon, itoa(s.Computer.Wins + s.Duels.Wins + s.Races.Wins)}, {t.PuzzlesSolved, itoa(s.Training.Solved)},
	}, func(f figure) bool { return f.Value == "0" || f.Name == t.Streak && s.Streak.Current == s.Streak.Best })
	return append(all[:min(len(all), most)], figure{t.Games, itoa(s.Games)})
}

// namedTally is a row of a table.
type namedTally struct {
	Name string
	record.Tally
}

func (s Stats) matches(p *Page) []namedTally {
	all := []namedTally{{p.T.Site.Computer, s.Computer}, {p.T.Match.Duel, s.Duels}, {p.T.Match.Race, s.Races}}
	return slices.DeleteFunc(all, func(row namedTally) bool { return row.Games == 0 })
}

func modeName(p *Page, game record.Result) string {
	return map[record.Mode]string{
		record.ModeSolo: p.T.Site.Solo, record.ModeEvasive: p.T.Rules.Evasive,
		record.ModeDaily: dailyTitle(p, game.ID.Daily()), record.ModeChallenge: p.T.Challenge.Name,
		record.ModeComputer: p.T.Site.Computer, record.ModeDuel: p.T.Match.Duel, record.ModeRace: p.T.Match.Race,
	}[game.Mode]
}

func resultName(p *Page, outcome record.Outcome) string {
	return map[record.Outcome]string{record.Won: p.T.Record.Won, record.Lost: p.T.Record.Lost, record.Drawn: p.T.Record.Drawn}[outcome]
}

// recentReviewPath never puts a daily's or a challenge's secret in a link, which could reach someone still playing for it.
func recentReviewPath(game record.Result, duel record.Duel) string {
	switch {
	case !duel.Match.IsZero():
		return DuelLink{Match: duel.Match, Computer: game.Mode == record.ModeComputer}.Path()
	case game.Mode == record.ModeDaily:
		return DailyPath(game.ID.Daily()) + "/review"
	case game.Mode == record.ModeChallenge:
		return ChallengePath(game.ID.Challenge()) + "/review"
	}
	return SoloReviewPath(game.Game, critique.Help{Evasive: game.Mode == record.ModeEvasive, Helped: game.Helped})
}
