package templates

import (
	"slices"
	"strings"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/templates/i18n"
)

// supposedLine is one move inside a supposition or a case, with the grid as it would then be.
type supposedLine struct {
	supposed string      // "If 2 is first"
	text     string      // empty while only the supposition itself is marked
	move     deduce.Step // whose rows are lit
	marks    gridMarks
	first    bool // of its case
}

// supposedLines takes a step apart, so that nothing supposed need be kept in mind.
// There are none if the step supposes nothing, or can be seen at a glance.
func supposedLines(p *Page, clues []engine.Clue, known []deduce.Fact, step deduce.Step) (lines []supposedLine) {
	if i18n.AtAGlance(clues, step) {
		return nil
	}
	t := &p.T.Coach.Steps
	follow := func(either []deduce.Fact, steps []deduce.Step, texts []string) {
		line := supposedLine{supposed: t.Case(either...), first: true}
		line.marks = gridMarks{earlier: known, latest: whichever(either, clues[0].Guess.Len()), supposed: true}
		if forksInRow(step) {
			line.move = deduce.Step{Rows: []int{step.Fork}, Given: step.Given}
		}
		if len(steps) == 0 {
			line.text = texts[0]
		}
		for i, inner := range steps {
			lines = append(lines, line)
			line.text, line.move, line.first = texts[i], inner, false
			line.marks.earlier, line.marks.latest = slices.Concat(line.marks.earlier, line.marks.latest), inner.Facts
			if len(inner.Facts) == 0 {
				line.marks.clashing = inner.Given
			}
		}
		lines = append(lines, line)
	}
	if step.Technique == deduce.Suppose {
		follow(step.Suppositions()[0], step.Steps, t.Inside(clues, step))
	}
	for _, c := range step.Cases {
		follow([]deduce.Fact{c.Supposed}, c.Steps, t.CaseSteps(clues, step, c))
	}
	return lines
}

// whichever is what holds when one fact is supposed, or one digit in any of some places.
func whichever(either []deduce.Fact, length int) []deduce.Fact {
	if len(either) == 1 {
		return either
	}
	digit := either[0].Digit
	facts := []deduce.Fact{{Kind: deduce.In, Digit: digit}}
	for place := range length {
		if !slices.Contains(either, deduce.Fact{Kind: deduce.At, Digit: digit, Place: place}) {
			facts = append(facts, deduce.Fact{Kind: deduce.NotAt, Digit: digit, Place: place})
		}
	}
	return facts
}

// evidence marks the digits of a row with what a step is given about them,
// and those that it shares with the step's other rows. It is nil for a row that the step does not read.
func evidence(clues []engine.Clue, step *deduce.Step, row int) (marks []string) {
	if step == nil || step.Technique.Tier() == 3 || !slices.Contains(step.Rows, row) {
		return nil
	}
	guess := clues[row].Guess
	for place := range guess.Len() {
		digit, mark := guess.Digit(place), ""
		if step.Technique.Tier() == 2 && slices.ContainsFunc(step.Rows, func(other int) bool {
			return other != row && clues[other].Guess.Has(digit) && (step.Technique != deduce.CompareStrikes || clues[other].Guess.Digit(place) == digit)
		}) {
			mark = "shared"
		}
		for _, f := range step.Given {
			if f.Digit == digit && (f.Kind == deduce.In || f.Kind == deduce.Out || f.Place == place) {
				mark += " " + markName(f.Kind)
			}
		}
		marks = append(marks, strings.TrimSpace(mark))
	}
	return marks
}

// forksInRow reports whether a step's cases come from a row, and not from one digit's places or one place's digits.
func forksInRow(step deduce.Step) bool {
	if len(step.Cases) < 2 {
		return false
	}
	a, b := step.Cases[0].Supposed, step.Cases[1].Supposed
	return a.Kind == deduce.In || a.Digit != b.Digit && a.Place != b.Place
}

// stepPage is a screen of some reasoning: a line inside a step, or that step as a whole.
type stepPage struct {
	step   deduce.Step
	number int           // of the step, counted from 1
	known  []deduce.Fact // before it
	lines  []supposedLine
	line   int // counted from 1; 0 is the whole step, which comes after its lines
}

// newStepPage is a page of the last of some steps.
func newStepPage(p *Page, clues []engine.Clue, steps []deduce.Step, line int) stepPage {
	last := len(steps) - 1
	return stepPage{step: steps[last], number: len(steps), known: factsOf(steps[:last])}.at(p, clues, line)
}

func (s stepPage) at(p *Page, clues []engine.Clue, line int) stepPage {
	if s.lines = supposedLines(p, clues, s.known, s.step); line >= 1 && line <= len(s.lines) {
		s.line = line
	}
	return s
}

// move is the step whose rows are lit.
func (s stepPage) move() *deduce.Step {
	if s.line > 0 {
		return &s.lines[s.line-1].move
	}
	return &s.step
}

func (s stepPage) marks() gridMarks {
	if s.line > 0 {
		return s.lines[s.line-1].marks
	}
	return gridMarks{earlier: s.known, latest: s.step.Facts}
}

// sure is all that is known for certain on the page.
func (s stepPage) sure() []deduce.Fact {
	if s.line > 0 {
		return s.known
	}
	return slices.Concat(s.known, s.step.Facts)
}

// next is the step and the line that follow. A step that has no lines is shown whole at any line.
func (s stepPage) next() (step, line int) {
	if s.line == 0 {
		return s.number + 1, 1
	}
	return s.number, (s.line + 1) % (len(s.lines) + 1)
}

func (s stepPage) previous() (step, line int) {
	switch {
	case s.line > 1:
		return s.number, s.line - 1
	case s.line == 0 && len(s.lines) > 0:
		return s.number, len(s.lines)
	}
	return s.number - 1, 0
}

func (s stepPage) spoken(p *Page, clues []engine.Clue) string {
	t := &p.T.Coach.Steps
	if s.line == 0 {
		return t.Text(clues, s.step)
	}
	line := s.lines[s.line-1]
	if line.text == "" {
		return t.Why(clues, s.step) + " " + line.supposed + ": " + t.SupposedGrid
	}
	return line.text
}

func lineQuery(line int) string {
	if line < 1 {
		return ""
	}
	return "&line=" + itoa(line)
}
