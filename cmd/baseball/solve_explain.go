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

// stepJSON counts rows from 1. Only a supposition has the last two fields,
// and what its steps give is no fact: they end in a contradiction.
type stepJSON struct {
	Technique string     `json:"technique"`
	Rows      []int      `json:"rows"`
	Facts     []string   `json:"facts"`
	Text      string     `json:"text"`
	Supposed  string     `json:"supposed,omitempty"`
	Steps     []stepJSON `json:"steps,omitempty"`
}

func (e explanation) toJSON(steps []deduce.Step) []stepJSON {
	list := make([]stepJSON, len(steps))
	for i, step := range steps {
		item := stepJSON{Technique: step.Technique.String(), Rows: []int{}, Facts: []string{}, Text: e.words.Coach.Steps.Text(e.clues, step)}
		for _, row := range step.Rows {
			item.Rows = append(item.Rows, row+1)
		}
		for _, fact := range step.Facts {
			item.Facts = append(item.Facts, fact.String())
		}
		if step.Technique == deduce.Suppose {
			item.Supposed = step.Supposed.String()
			item.Steps = e.toJSON(step.Steps)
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
		fmt.Fprintf(&text, "%2d. [%s] %s\n", i+1, words.Name(step.Technique), words.Text(e.clues, step))
		for _, inner := range step.Steps {
			fmt.Fprintf(&text, "      - %s\n", words.Text(e.clues, inner))
		}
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
