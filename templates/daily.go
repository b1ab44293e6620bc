package templates

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"numberbaseball/engine"
	"numberbaseball/web/model/games"
)

func dailyTitle(p *Page, number int) string { return p.T.Site.Daily + " " + p.T.Daily.Number(number) }

// DailyBoard is the board of a daily.
func DailyBoard(p *Page, d *games.Daily) *Board {
	t := &p.T.Daily
	path := DailyPath(d.ID.Daily())
	b := gameBoard(p, d.State, path)
	b.Head = Head{Title: dailyTitle(p, d.ID.Daily()), Preview: t.Preview, Path: path, Tab: "/daily"}
	b.Chip = linkChip(p, t.Number(d.ID.Daily()), "/daily/archive")
	if b.Ending == nil {
		b.Banner = dailyBanner(p, d)
		b.Intro = dailyIntro(p, b.Rules, d)
		if d.OnDay {
			b.Entry.Quit.Question = t.GiveUpAsk
		}
		if d.Crowded {
			b.Entry.Warning = p.T.Record.Crowded
		}
		return b
	}
	b.Ending.Detail = cmp.Or(b.Ending.Detail, dailyCompared(p, d))
	next := nextDaily(p, d.Streak.Current, d.UntilNext)
	if offersToday(d) && !d.OnDay {
		next = templ.NopComponent // there is nothing to wait for
	}
	b.Ending.More = templ.Join(weekStrip(p, d), next, clubLines(p, d.Clubs), wayBack(p, path))
	b.Ending.Links = []Action{{Label: p.T.Board.Review, Path: path + "/review"}}
	b.Ending.Share = dailySummary(p, d)
	switch {
	case d.Streak.Unfinished != 0 && d.Streak.Unfinished != d.ID.Daily():
		b.Ending.Next = Action{Label: t.FinishYesterday, Path: DailyPath(d.Streak.Unfinished)}
	case offersToday(d):
		b.Ending.Next = Action{Label: t.Today, Path: DailyPath(d.Today)}
	default:
		b.Ending.ShareLeads = true
	}
	return b
}

// dailyCompared sets a finished daily beside perfect play and the day's winners, as far as those are known.
func dailyCompared(p *Page, d *games.Daily) string {
	var parts []string
	if d.Perfect > 0 {
		parts = append(parts, p.T.Moment.PerfectTakes(d.Perfect))
	}
	if d.Everyone.Comparable() {
		parts = append(parts, p.T.Daily.Others(d.Everyone.Wins)+": "+strconv.FormatFloat(d.Everyone.Mean(), 'f', 1, 64))
	}
	return strings.Join(parts, " · ")
}

func offersToday(d *games.Daily) bool { return d.ID.Daily() != d.Today && !d.TodayDone }

func dailyLead(p *Page, d *games.Daily) string {
	switch {
	case d.Helped:
		return p.T.Daily.Revealed
	case d.OnDay:
		return p.T.Daily.Lead
	}
	return p.T.Board.Dealt
}

// whichDay names a day other than today, and says whether its game counts.
func whichDay(p *Page, d *games.Daily) string {
	if d.OnDay {
		return p.T.Daily.Yesterday(p.T.Record.Date(d.Date))
	}
	return p.T.Daily.PastDay(p.T.Record.Date(d.Date))
}

// DailyReviewPage sets the review of a daily beside perfect play and the day's players.
func DailyReviewPage(p *Page, d games.DailyReview) templ.Component {
	r := review{
		Head:   Head{Path: DailyPath(d.Number) + "/review", Tab: "/daily"},
		Lead:   withHelp(p, dailyTitle(p, d.Number), d.Help),
		Review: d.Review, Next: Action{Label: p.T.Daily.Archive, Path: "/daily/archive"},
	}
	switch {
	case !d.Own:
		r.Perfect = true
		r.More = dailyField(p, nil, d.Everyone, 0)
	case d.Game.State() == engine.Won:
		r.More = dailyField(p, d.Perfect, d.Everyone, d.Game.Attempts())
	default:
		r.More = dailyField(p, d.Perfect, d.Everyone, 0)
	}
	return reviewPage(p, r)
}
