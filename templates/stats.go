package templates

import (
	"slices"
	"time"

	"numberbaseball/engine"
	"numberbaseball/web/model/room"
)

// Stats is the player's record.
type Stats struct {
	Reports []room.ReportEntry // of the classes that the player hosted

	Games                  int // those that wait too
	Waiting                int
	Streak, BestStreak     int
	Unfinished             int // yesterday's daily, while it is begun and still counts
	RuleSets               []RuleSet
	Computer, Duels, Races Tally
	Training               Training
	Recent                 []RecentGame
	Rivalry                Rivalry
	HasLink, Erased        bool
}

// RuleSet is the games for one under the same rules.
type RuleSet struct {
	Rules                  engine.Rules
	Plain, Helped, Evasive Tally
}

// namedTally is a row of a table.
type namedTally struct {
	Name string
	Tally
}

func (s Stats) matches(p *Page) []namedTally {
	all := []namedTally{{p.T.Site.Computer, s.Computer}, {p.T.Match.Duel, s.Duels}, {p.T.Match.Race, s.Races}}
	return slices.DeleteFunc(all, func(row namedTally) bool { return row.Games == 0 })
}

// RecentGame is a line of the record.
type RecentGame struct {
	Mode, Outcome string // as the downloads name them
	Daily         int    // its number, if it is a daily
	Challenge     string // its id, if it is a challenge
	Helped        bool
	Rules         engine.Rules
	Attempts      int
	Finished      time.Time
	Game          engine.Game // zero when only the figures were kept
	Duel          DuelLink    // zero unless both sides were kept
	Rival         string
}

func (g RecentGame) mode(p *Page) string {
	if g.Rival != "" {
		return p.T.Rivals.Against(g.Rival)
	}
	return map[string]string{
		"solo": p.T.Site.Solo, "evasive": p.T.Rules.Evasive, "daily": dailyTitle(p, g.Daily), "challenge": p.T.Challenge.Name,
		"computer": p.T.Site.Computer, "duel": p.T.Match.Duel, "race": p.T.Match.Race,
	}[g.Mode]
}

func (g RecentGame) outcome(p *Page) string {
	return map[string]string{"won": p.T.Record.Won, "lost": p.T.Record.Lost, "drawn": p.T.Record.Drawn}[g.Outcome]
}

// review never puts a daily's or a challenge's secret in a link, which could reach someone still playing for it.
func (g RecentGame) review() string {
	switch {
	case !g.Duel.Match.IsZero():
		return g.Duel.Path()
	case g.Daily != 0:
		return DailyPath(g.Daily) + "/review"
	case g.Challenge != "":
		return ChallengePath(g.Challenge) + "/review"
	}
	return SoloReviewPath(g.Game, Help{Evasive: g.Mode == "evasive", Helped: g.Helped})
}
