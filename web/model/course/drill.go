package course

import (
	"slices"

	"numberbaseball/engine"
	"numberbaseball/web/model/record"
)

// Drill is a position, and how far the player has got in it. All of it fits in an address.
type Drill struct {
	Lesson Lesson
	Number int // 0 is the example
	Position
	Seal    string // shows that this player found the marks by tapping
	Unsaved bool   // it is finished, but the record does not have it
	SetBy   string // the id of the club whose assignment it ends, or ""
}

// Drill returns a drill with what was marked before, and the latest tap. It ignores whatever is not a choice.
func (l Lesson) Drill(number int, seed uint32, marked []string, tapped string) Drill {
	d := Drill{Lesson: l, Number: number, Position: l.position(number, seed)}
	for i := range d.Choices {
		choice := &d.Choices[i]
		choice.Tapped = choice.String() == tapped
		choice.Marked = choice.Right && (choice.Tapped || slices.Contains(marked, choice.String()))
	}
	return d
}

// Marks names the choices that have been found.
func (d Drill) Marks() (marks []string) {
	for _, choice := range d.Choices {
		if choice.Marked {
			marks = append(marks, choice.String())
		}
	}
	return marks
}

// Left counts the right choices that are still to be found.
func (d Drill) Left() (left int) {
	for _, choice := range d.Choices {
		if choice.Right && !choice.Marked {
			left++
		}
	}
	return left
}

// Latest returns the choice that was tapped last, or the zero one.
func (d Drill) Latest() Choice {
	if i := slices.IndexFunc(d.Choices, func(c Choice) bool { return c.Tapped }); i >= 0 {
		return d.Choices[i]
	}
	return Choice{}
}

// EndsLesson reports whether the latest tap finished the lesson's last drill.
func (d Drill) EndsLesson() bool {
	return d.Latest().Right && d.Left() == 0 && d.Number == record.LessonDrills
}

// Split sorts the candidates by the score that each gives a guess.
func (p *Position) Split(guess engine.Code) map[engine.Score][]string {
	split := map[engine.Score][]string{}
	for _, code := range p.Candidates {
		score := code.Score(guess)
		split[score] = append(split[score], code.String())
	}
	return split
}

// WorstAndBest are the two guesses that an example sets side by side.
func (p *Position) WorstAndBest() []Choice {
	return []Choice{slices.MaxFunc(p.Choices, byWorst), slices.MinFunc(p.Choices, byWorst)}
}

func byWorst(a, b Choice) int { return a.Worst - b.Worst }
