package main

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/solver"
)

const (
	progressInterval = 200 * time.Millisecond
	listedCandidates = 12
)

// progressLine rewrites one line of a terminal. A short run shows nothing.
type progressLine struct {
	out     io.Writer
	started time.Time
	shown   time.Duration
	width   int
}

func (p *progressLine) show(positions int, now time.Time) {
	elapsed := now.Sub(p.started)
	if elapsed-p.shown < progressInterval {
		return
	}
	text := fmt.Sprintf("Searching: %d positions, %.1f s (Ctrl-C stops)", positions, elapsed.Seconds())
	p.shown = elapsed
	p.width = max(p.width, len(text))
	fmt.Fprintf(p.out, "\r%-*s", p.width, text)
}

func (p *progressLine) erase() {
	if p.width > 0 {
		fmt.Fprintf(p.out, "\r%*s\r", p.width+len("^C"), "")
	}
}

func nameConflict(conflict solver.ConflictError, clues []engine.Clue) error {
	names := make([]string, len(conflict.Rows))
	for i, row := range conflict.Rows {
		names[i] = fmt.Sprintf("clue %d (%v)", row+1, clues[row])
	}
	return fmt.Errorf("the clues conflict: no secret fits %s", strings.Join(names, " and "))
}

func printAdviceJSON(out io.Writer, advice solver.Advice, totals []solver.GuessTotal, steps []stepJSON) error {
	answer := struct {
		Candidates int            `json:"candidates"`
		Guess      string         `json:"guess"`
		Total      int            `json:"total"`
		Proven     bool           `json:"proven"`
		Totals     map[string]int `json:"totals,omitempty"`
		Steps      []stepJSON     `json:"steps,omitzero"`
	}{advice.Candidates, advice.Guess.String(), advice.Total, advice.Proven, map[string]int{}, steps}
	for _, t := range totals {
		answer.Totals[t.Guess.String()] = t.Total
		answer.Proven = answer.Proven && t.Proven
	}
	return json.NewEncoder(out).Encode(answer)
}

// listClues shows how the clues were read, numbered as refusals and steps cite them.
func listClues(clues []engine.Clue) string {
	var text strings.Builder
	for i, clue := range clues {
		fmt.Fprintf(&text, "%-12s%v\n", fmt.Sprintf("Clue %d:", i+1), clue)
	}
	return text.String()
}

func describeAdvice(advice solver.Advice, candidates []engine.Code) string {
	if advice.Solved {
		return fmt.Sprintf("Solved: the secret is %v.\n", advice.Guess)
	}
	listed := ""
	if len(candidates) <= listedCandidates {
		listed = " " + fmt.Sprint(candidates)
	}
	why := fmt.Sprintf("leaves at most %d", advice.Worst)
	switch {
	case advice.Candidates == 1:
		why = "the secret"
	case !advice.IsCandidate:
		why = "cannot be the secret, but " + why
	}
	quality := "Best"
	standing := "proven"
	if !advice.Proven {
		quality = "Good"
		standing = "an estimate"
	}
	return fmt.Sprintf("Candidates: %d%s\n%s guess: %v (%s)\nTotal:      %d (%.3f more attempts on average; %s)\n",
		advice.Candidates, listed, quality, advice.Guess, why, advice.Total, advice.Mean(), standing)
}

// listTotals puts the best guesses first.
func listTotals(totals []solver.GuessTotal) string {
	if len(totals) == 0 {
		return ""
	}
	slices.SortStableFunc(totals, func(a, b solver.GuessTotal) int { return a.Total - b.Total })
	var text strings.Builder
	text.WriteString("\nGuess  Total\n")
	for _, t := range totals {
		note := ""
		if !t.Proven {
			note = " (estimate)"
		}
		fmt.Fprintf(&text, "%-5v  %d%s\n", t.Guess, t.Total, note)
	}
	return text.String()
}
