package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"golang.org/x/term"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/engine/solver"
)

const (
	fiveDigitTimeout = 10 * time.Second
	progressInterval = 200 * time.Millisecond
	listedCandidates = 12
)

type solveCmd struct {
	Length  string        `default:"3" help:"Digits in a code: 3, 4 or 5."`
	Digits  string        `default:"0-9" help:"Digits allowed: 0-9, 1-9 or no-leading-zero."`
	JSON    bool          `help:"Print one JSON object."`
	All     bool          `help:"Also print the total of every valid guess."`
	Explain bool          `help:"Also work the clues out step by step, as a person would."`
	Lang    string        `placeholder:"ko|en" help:"The language of the steps; by default that of the locale."`
	NoBook  bool          `help:"Derive everything, without the opening book."`
	Threads int           `placeholder:"N" help:"Cores to use (default: all)."`
	Timeout time.Duration `placeholder:"DURATION" help:"Settle for an estimate after this long (default: never, or 10s for 5 digits)."`
	Clues   []string      `arg:"" optional:"" sep:"none" help:"Guesses with their scores, such as 134:0B0S 238:1B1S, or - to read them from standard input."`
}

func (c *solveCmd) Run(ctx context.Context, std streams) error {
	words := language(c.Lang)
	if words == nil {
		return usageError{fmt.Errorf("--lang cannot be %q: choose ko or en", c.Lang)}
	}
	rules, clues, err := c.position(ctx, std)
	if err != nil {
		return usageError{err}
	}
	advice, totals, err := c.solve(ctx, rules, clues, std.err)
	var conflict solver.ConflictError
	switch {
	case errors.As(err, &conflict):
		return usageError{nameConflict(conflict, clues)}
	case errors.Is(err, context.Canceled):
		return errors.New("stopped before an answer was found")
	case err != nil:
		return err
	}
	explained := explanation{clues: clues, words: words}
	if c.Explain {
		explained.Explanation = deduce.Explain(rules, clues, deduce.Options{})
	}
	if c.JSON {
		var steps []stepJSON
		if c.Explain {
			steps = explained.toJSON(explained.Solution())
		}
		return printAdviceJSON(std.out, advice, totals, steps)
	}
	candidates := solver.Candidates(rules, clues)
	text := listClues(clues)
	if c.Explain {
		text += explained.describe(candidates)
	}
	_, err = io.WriteString(std.out, text+describeAdvice(advice, candidates)+listTotals(totals))
	return err
}

func (c *solveCmd) position(ctx context.Context, std streams) (engine.Rules, []engine.Clue, error) {
	rules, err := engine.ParseRules(c.Length, c.Digits, "")
	switch {
	case err != nil:
		return rules, nil, err
	case c.Threads < 0:
		return rules, nil, fmt.Errorf("--threads cannot be %d: give 1 or more", c.Threads)
	case c.Timeout < 0:
		return rules, nil, fmt.Errorf("--timeout cannot be %v: give a time such as 30s", c.Timeout)
	}
	clues, err := readClues(ctx, rules, c.Clues, std)
	return rules, clues, err
}

func (c *solveCmd) solve(ctx context.Context, rules engine.Rules, clues []engine.Clue, status io.Writer) (solver.Advice, []solver.GuessTotal, error) {
	if c.Timeout > 0 || rules.Length() == engine.MaxLength {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, cmp.Or(c.Timeout, fiveDigitTimeout))
		defer cancel()
	}
	options := solver.Options{Threads: c.Threads, NoBook: c.NoBook}
	if file, ok := status.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		line := progressLine{out: status, started: time.Now()}
		options.Progress = func(positions int) { line.show(positions, time.Now()) }
		defer line.erase()
	}
	advice, err := solver.Solve(ctx, rules, clues, options)
	if err != nil || !c.All {
		return advice, nil, err
	}
	totals, err := solver.Totals(ctx, rules, clues, options)
	return advice, totals, err
}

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
	quality, standing := "Best", "proven"
	if !advice.Proven {
		quality, standing = "Good", "an estimate"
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
