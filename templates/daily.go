package templates

import (
	"strconv"
	"time"

	"github.com/a-h/templ"

	"numberbaseball/engine"
)

// Daily is a daily game, with how it compares once it is over.
type Daily struct {
	Play
	Number, Today int
	Date          time.Time
	OnDay         bool // it counts for the streak
	Revealed      bool // the player read its review first
	Crowded       bool // playing on may drop another unfinished daily
	TodayDone     bool
	Unfinished    int // yesterday's number, while it is begun and still counts
	UntilNext     time.Duration
	Streak        int
	Perfect       int // the attempts of perfect play, or 0 if they are not known
	Everyone      Tally
}

func dailyTitle(p *Page, number int) string { return p.T.Site.Daily + " " + p.T.Daily.Number(number) }

// DailyBoard is the board of a daily.
func DailyBoard(p *Page, d Daily) *Board {
	t := &p.T.Daily
	path := DailyPath(d.Number)
	b := gameBoard(p, d.Play, path)
	b.Head = Head{Title: dailyTitle(p, d.Number), Preview: t.Preview, Path: path, Tab: "/daily"}
	b.Chip = linkChip(p, t.Number(d.Number), "/daily/archive")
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
	compared := besidePerfect(p, d.Game, d.Perfect)
	if d.Everyone.Wins >= fewestCompared {
		compared = append(compared, figure{t.Others(d.Everyone.Wins), strconv.FormatFloat(d.Everyone.Mean, 'f', 1, 64)})
	}
	b.Ending.More = templ.Join(figures(compared...), nextDaily(p, d.Streak, d.UntilNext))
	b.Ending.Links = []Action{{Label: p.T.Board.Review, Path: path + "/review"}}
	b.Ending.Share = summary(p, withHelp(p, b.Head.Title, Help{Helped: d.Revealed}), d.Game, path)
	b.Ending.Next = Action{Label: t.Archive, Path: "/daily/archive"}
	switch {
	case d.Unfinished != 0 && d.Unfinished != d.Number:
		b.Ending.Next = Action{Label: t.FinishYesterday, Path: DailyPath(d.Unfinished)}
	case d.offersToday():
		b.Ending.Next = Action{Label: t.Today, Path: DailyPath(d.Today)}
	}
	return b
}

// fewestCompared is how many winners make a mean. That of one would most often be the player's own game.
const fewestCompared = 2

func (d Daily) offersToday() bool { return d.Number != d.Today && !d.TodayDone }

func (d Daily) lead(p *Page) string {
	switch {
	case d.Revealed:
		return p.T.Daily.Revealed
	case d.OnDay:
		return p.T.Daily.Lead
	}
	return p.T.Board.Dealt
}

// whichDay names a day other than today, and says whether its game counts.
func (d Daily) whichDay(p *Page) string {
	if d.OnDay {
		return p.T.Daily.Yesterday(p.T.Record.Date(d.Date))
	}
	return p.T.Daily.PastDay(p.T.Record.Date(d.Date))
}

// splitDays sets the days that count for the streak apart from the rest.
func splitDays(days []Day) (counting, past []Day) {
	for _, day := range days {
		if day.Counts {
			counting = append(counting, day)
		} else {
			past = append(past, day)
		}
	}
	return counting, past
}

// DailyReview is a daily, weighed by the coach.
type DailyReview struct {
	Number   int
	Own      bool // Game is the reader's; otherwise it is perfect play
	Revealed bool // they read its review before they played it
	Game     engine.Game
	Critique Critique
	Perfect  []engine.Clue
	Everyone Tally
}

// DailyReviewPage sets the review of a daily beside perfect play and the day's players.
func DailyReviewPage(p *Page, d DailyReview) templ.Component {
	r := review{
		Head: Head{Path: DailyPath(d.Number) + "/review", Tab: "/daily"},
		Lead: withHelp(p, dailyTitle(p, d.Number), Help{Helped: d.Revealed}),
		Game: d.Game, Critique: d.Critique, Next: Action{Label: p.T.Daily.Archive, Path: "/daily/archive"},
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

// archivePath is the page of the archive that starts with the daily numbered last.
func archivePath(last, today int) string {
	if last == today {
		return "/daily/archive"
	}
	return "/daily/archive?last=" + itoa(last)
}
