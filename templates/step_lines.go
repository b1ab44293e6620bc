package templates

import (
	"slices"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
)

// supposedLine is one move inside a supposition or a case, with the grid as it would then be.
type supposedLine struct {
	supposed    string // "If 2 is first"
	text        string // empty while only the supposition itself is marked
	rows        []int
	marks       gridMarks
	first, last bool // of its case
}

// supposedLines takes a step apart, so that nothing supposed need be kept in mind.
// There are none if the step supposes nothing, or can be seen at a glance.
func supposedLines(p *Page, clues []engine.Clue, known []deduce.Fact, step deduce.Step) (lines []supposedLine) {
	if showsSecrets(clues, step) && len(step.Rows) <= 1 {
		return nil
	}
	t := &p.T.Coach.Steps
	follow := func(c deduce.Case, texts []string) {
		line := supposedLine{supposed: t.Case(c), first: true, marks: gridMarks{earlier: known, latest: []deduce.Fact{c.Supposed}, supposed: true}}
		if forksInRow(step) {
			line.rows = []int{step.Fork}
		}
		if len(c.Steps) == 0 {
			line.text = texts[0]
		}
		for i, inner := range c.Steps {
			lines = append(lines, line)
			line.text, line.rows, line.first = texts[i], inner.Rows, false
			line.marks.earlier, line.marks.latest = slices.Concat(line.marks.earlier, line.marks.latest), inner.Facts
			if len(inner.Facts) == 0 {
				line.marks.clashing = inner.Given
			}
		}
		line.last = true
		lines = append(lines, line)
	}
	if step.Technique == deduce.Suppose {
		follow(deduce.Case{Supposed: step.Supposed, Steps: step.Steps}, t.Inside(clues, step))
	}
	for _, c := range step.Cases {
		follow(c, t.CaseSteps(clues, step, c))
	}
	return lines
}

// forksInRow reports whether a step's cases come from a row, and not from one digit's places or one place's digits.
func forksInRow(step deduce.Step) bool {
	if len(step.Cases) < 2 {
		return false
	}
	a, b := step.Cases[0].Supposed, step.Cases[1].Supposed
	return a.Kind == deduce.In || a.Digit != b.Digit && a.Place != b.Place
}

// stepPage is a screen of a puzzle's solution: a line inside the last of the steps, or that step as a whole.
type stepPage struct {
	steps []deduce.Step
	lines []supposedLine
	line  int // counted from 1; 0 is the whole step, which comes after its lines
}

func newStepPage(p *Page, clues []engine.Clue, steps []deduce.Step, line int) stepPage {
	last := len(steps) - 1
	s := stepPage{steps: steps, lines: supposedLines(p, clues, factsOf(steps[:last]), steps[last])}
	if line >= 1 && line <= len(s.lines) {
		s.line = line
	}
	return s
}

func (s stepPage) step() deduce.Step { return s.steps[len(s.steps)-1] }

// next is the step and the line that follow. A step that has no lines is shown whole at any line.
func (s stepPage) next() (step, line int) {
	if s.line == 0 {
		return len(s.steps) + 1, 1
	}
	return len(s.steps), (s.line + 1) % (len(s.lines) + 1)
}

func (s stepPage) previous() (step, line int) {
	switch {
	case s.line > 1:
		return len(s.steps), s.line - 1
	case s.line == 0 && len(s.lines) > 0:
		return len(s.steps), len(s.lines)
	}
	return len(s.steps) - 1, 0
}

func (s stepPage) spoken(p *Page, clues []engine.Clue) string {
	t := &p.T.Coach.Steps
	if s.line == 0 {
		return t.Text(clues, s.step())
	}
	line := s.lines[s.line-1]
	if line.text == "" {
		return t.Why(clues, s.step()) + " " + line.supposed + ": " + t.SupposedGrid
	}
	return line.text
}

func lineQuery(line int) string {
	if line < 1 {
		return ""
	}
	return "&line=" + itoa(line)
}
