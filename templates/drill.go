package templates

import (
	"fmt"
	"net/url"
	"strings"

	"numberbaseball/engine/deduce"
	"numberbaseball/web/model/course"
	"numberbaseball/web/model/critique"
	"numberbaseball/web/model/record"
)

func drillFields(d course.Drill) []Field {
	marked := d.Marks()
	if len(marked) > 0 {
		marked = append(marked, d.Seal)
	}
	return []Field{{"drill", itoa(d.Number)}, {"seed", fmt.Sprint(d.Seed)}, {"marked", strings.Join(marked, ",")}}
}

// DrillPath finds the drill again, as it stands.
func DrillPath(d course.Drill) string {
	if d.Number == 0 {
		return lessonPath(d.Lesson)
	}
	query := url.Values{}
	for _, field := range drillFields(d) {
		query.Set(field.Name, field.Value)
	}
	if tapped := d.Latest(); tapped.Tapped {
		query.Set("tap", tapped.String())
	}
	if d.Unsaved {
		query.Set("unsaved", "1")
	}
	return lessonPath(d.Lesson) + "?" + query.Encode()
}

func drillQuestion(p *Page, d course.Drill) string {
	t := &p.T.Learn
	return map[deduce.Kind]string{0: t.AskGuess, deduce.In: t.AskIn, deduce.Out: t.AskOut, deduce.At: t.AskAt, deduce.NotAt: t.AskNotAt}[d.Asks]
}

// tapAnswer answers the latest tap.
func tapAnswer(p *Page, d course.Drill) string {
	t := &p.T.Learn
	c := d.Latest()
	switch {
	case !c.Tapped && d.Lesson.IsOpening():
		return t.OpeningTip
	case !c.Tapped && d.Asks == 0:
		return t.GuessTip
	case !c.Tapped:
		return t.ToFind(d.Left())
	case d.Asks == 0 && d.EndsLesson():
		return t.GoodGuess(c.Guess.String(), c.Worst) + " " + t.Safe[d.Lesson.Index]
	case d.EndsLesson():
		return t.Safe[d.Lesson.Index]
	case d.Asks == 0 && c.Right:
		return t.GoodGuess(c.Guess.String(), c.Worst)
	case d.Asks == 0:
		return t.PoorGuess(c.Guess.String(), c.Worst)
	case c.Right && d.Left() > 0:
		return t.Yes + " " + p.T.Coach.Steps.Say(c.Fact) + " " + t.More(d.Left())
	case c.Right:
		return t.Yes + " " + t.AllFound
	case c.Never:
		return t.No + " " + p.T.Coach.Steps.Say(critique.Opposite(c.Fact))
	}
	return t.NotYet(c.Against.String())
}

func afterDrill(p *Page, d course.Drill) Action {
	t := &p.T.Learn
	switch all := course.All(); {
	case d.Number == 0:
		return Action{Label: t.TryIt, Path: freshDrillPath(d.Lesson, 1)}
	case d.Number < record.LessonDrills:
		return Action{Label: t.NextDrill, Path: freshDrillPath(d.Lesson, d.Number+1)}
	case d.SetBy != "":
		return Action{Label: p.T.Assignment.BackToClub, Path: "/clubs/" + d.SetBy}
	case d.Lesson.Index+1 < len(all):
		return Action{Label: t.NextLesson, Path: lessonPath(all[d.Lesson.Index+1])}
	}
	return Action{Label: t.ComeHome, Path: coursePath}
}
