package main

import (
	"fmt"
	"strings"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/templates/i18n"
)

const explainedCandidates = 60

// explanation is the reasoning about some clues, in one language.
type explanation struct {
	deduce.Explanation
	clues []engine.Clue
	words *i18n.Messages
}

// stepJSON counts rows from 1. Only a supposition has Supposed and Steps, and only an
// either/or has Cases. What the steps inside them give is no fact: it rests on what is supposed.
type stepJSON struct {
	Technique string     `json:"technique"`
	Rows      []int      `json:"rows"`
	Facts     []string   `json:"facts"`
	Text      string     `json:"text"`
	Supposed  string     `json:"supposed,omitempty"`
	Steps     []stepJSON `json:"steps,omitempty"`
	Cases     []caseJSON `json:"cases,omitempty"`
}

type caseJSON struct {
	Supposed string     `json:"supposed"`
	Steps    []stepJSON `json:"steps"`
}

func (e explanation) toJSON(steps []deduce.Step) []stepJSON {
	return e.spell(steps, e.words.Coach.Steps.Text)
}

func (e explanation) spell(steps []deduce.Step, text func([]engine.Clue, deduce.Step) string) []stepJSON {
	supposing := e.words.Coach.Steps.InnerText
	list := make([]stepJSON, len(steps))
	for i, step := range steps {
		item := stepJSON{Technique: step.Technique.String(), Rows: []int{}, Facts: []string{}, Text: text(e.clues, step)}
		for _, row := range step.Rows {
			item.Rows = append(item.Rows, row+1)
		}
		for _, fact := range step.Facts {
			item.Facts = append(item.Facts, fact.String())
		}
		if step.Technique == deduce.Suppose {
			item.Supposed = step.Supposed.String()
			item.Steps = e.spell(step.Steps, supposing)
		}
		for _, c := range step.Cases {
			item.Cases = append(item.Cases, caseJSON{c.Supposed.String(), e.spell(c.Steps, supposing)})
		}
		list[i] = item
	}
	return list
}

// describe numbers the steps, and ends with the answer or with what is left.
func (e explanation) describe(candidates []engine.Code) string {
	words := &e.words.Coach.Steps
	var text strings.Builder
	text.WriteString("\n")
	for i, step := range e.Solution() {
		fmt.Fprintf(&text, "%2d. [%s] ", i+1, e.words.Learn.Name(step.Technique))
		if i18n.AtAGlance(e.clues, step) {
			text.WriteString(words.Text(e.clues, step) + "\n")
			continue
		}
		text.WriteString(words.Why(e.clues, step))
		gap := " "
		for _, line := range words.Inside(e.clues, step) {
			text.WriteString("\n      - " + line)
			gap = "\n    "
		}
		text.WriteString(gap + words.Result(e.clues, step) + "\n")
	}
	if !e.Answer.IsZero() {
		return text.String() + e.words.Working.Answer(e.Answer.String()) + "\n\n"
	}
	text.WriteString(words.Stuck + "\n")
	text.WriteString(strings.Trim(fmt.Sprint(candidates[:min(len(candidates), explainedCandidates)]), "[]"))
	if rest := len(candidates) - explainedCandidates; rest > 0 {
		text.WriteString(" " + e.words.Solver.More(rest))
	}
	return text.String() + "\n\n"
}
