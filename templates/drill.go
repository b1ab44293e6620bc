package templates

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/web/model/critique"
)

// Drill is a lesson's worked example, or one of its positions as far as the player has marked it.
type Drill struct {
	Lesson     Lesson
	NextLesson string // empty after the last
	Number     int    // 0 is the example
	Seed       uint32
	Rules      engine.Rules
	Clues      []engine.Clue
	Known      []deduce.Fact
	Asks       deduce.Kind // zero for a choice among guesses
	Choices    []DrillChoice
	Left       int // right choices still to be found
	Unsaved    bool

	Steps      []deduce.Step
	Candidates []engine.Code
}

// DrillChoice is a fact or a guess that can be tapped.
type DrillChoice struct {
	Value                 string
	Right, Marked, Tapped bool

	Fact    deduce.Fact
	Against engine.Code // a candidate of which a wrong fact is untrue
	Never   bool        // it is untrue of them all

	Guess engine.Code
	Worst int
}

func (c DrillChoice) isWrong() bool { return c.Tapped && !c.Right }

func (d Drill) fields() []Field {
	var marked []string
	for _, choice := range d.Choices {
		if choice.Marked {
			marked = append(marked, choice.Value)
		}
	}
	return []Field{{"drill", itoa(d.Number)}, {"seed", fmt.Sprint(d.Seed)}, {"marked", strings.Join(marked, ",")}}
}

// Path finds the drill again, as it stands.
func (d Drill) Path() string {
	if d.Number == 0 {
		return d.Lesson.path()
	}
	query := url.Values{}
	for _, field := range d.fields() {
		query.Set(field.Name, field.Value)
	}
	if tapped, ok := d.tapped(); ok {
		query.Set("tap", tapped.Value)
	}
	if d.Unsaved {
		query.Set("unsaved", "1")
	}
	return d.Lesson.path() + "?" + query.Encode()
}

func (d Drill) tapped() (DrillChoice, bool) {
	i := slices.IndexFunc(d.Choices, func(c DrillChoice) bool { return c.Tapped })
	if i < 0 {
		return DrillChoice{}, false
	}
	return d.Choices[i], true
}

func (d Drill) asksPlaces() bool { return d.Asks == deduce.At || d.Asks == deduce.NotAt }

func (d Drill) question(p *Page) string {
	t := &p.T.Learn
	return map[deduce.Kind]string{0: t.AskGuess, deduce.In: t.AskIn, deduce.Out: t.AskOut, deduce.At: t.AskAt, deduce.NotAt: t.AskNotAt}[d.Asks]
}

// mark is how the memo would draw a choice that has been found.
func (d Drill) mark() string {
	return map[deduce.Kind]string{deduce.In: "in", deduce.Out: "out", deduce.At: "here", deduce.NotAt: "not"}[d.Asks]
}

// endsLesson reports whether the latest tap finished the lesson's last drill.
func (d Drill) endsLesson() bool {
	tapped, _ := d.tapped()
	return tapped.Right && d.Left == 0 && d.Number == d.Lesson.Drills
}

// reply answers the latest tap.
func (d Drill) reply(p *Page) string {
	t := &p.T.Learn
	c, ok := d.tapped()
	switch {
	case !ok && d.Asks == 0:
		return t.GuessTip
	case !ok:
		return t.ToFind(d.Left)
	case d.Asks == 0 && d.endsLesson():
		return t.GoodGuess(c.Guess.String(), c.Worst) + " " + t.Safe[d.Lesson.Index]
	case d.endsLesson():
		return t.Safe[d.Lesson.Index]
	case d.Asks == 0 && c.Right:
		return t.GoodGuess(c.Guess.String(), c.Worst)
	case d.Asks == 0:
		return t.PoorGuess(c.Guess.String(), c.Worst)
	case c.Right && d.Left > 0:
		return t.Yes + " " + p.T.Coach.Steps.Say(c.Fact) + " " + t.More(d.Left)
	case c.Right:
		return t.Yes + " " + t.AllFound
	case c.Never:
		return t.No + " " + p.T.Coach.Steps.Say(critique.Opposite(c.Fact))
	}
	return t.NotYet(c.Against.String())
}

func (d Drill) next(p *Page) Action {
	t := &p.T.Learn
	switch {
	case d.Number == 0:
		return Action{Label: t.TryIt, Path: d.Lesson.path() + "?drill=1"}
	case d.Number < d.Lesson.Drills:
		return Action{Label: t.NextDrill, Path: d.Lesson.path() + "?drill=" + itoa(d.Number+1)}
	case d.NextLesson != "":
		return Action{Label: t.NextLesson, Path: coursePath + "/" + d.NextLesson}
	}
	return Action{Label: t.ComeHome, Path: coursePath}
}

// outcome is the candidates that a guess leaves after one score.
type outcome struct {
	Score engine.Score
	Codes []string
}

func (d Drill) outcomes(guess engine.Code) (all []outcome) {
	for _, score := range d.Rules.Scores() {
		each := outcome{Score: score}
		for _, code := range d.Candidates {
			if code.Score(guess) == score {
				each.Codes = append(each.Codes, code.String())
			}
		}
		if len(each.Codes) > 0 {
			all = append(all, each)
		}
	}
	return all
}

// bestAndWorst are the two guesses that an example sets side by side.
func (d Drill) bestAndWorst() []DrillChoice {
	byWorst := func(a, b DrillChoice) int { return a.Worst - b.Worst }
	return []DrillChoice{slices.MaxFunc(d.Choices, byWorst), slices.MinFunc(d.Choices, byWorst)}
}
