package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"golang.org/x/term"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/engine/solver"
)

const fiveDigitTimeout = 10 * time.Second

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
	Clues   []string      `arg:"" optional:"" sep:"none" help:"Guesses with their scores, such as 134:0B0S 238:1B1S. With none, or with -, they are read from standard input; a terminal only with -."`
}

func (c *solveCmd) Run(ctx context.Context, std streams) error {
	words, err := language(c.Lang)
	if err != nil {
		return err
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
	candidates := solver.Candidates(rules, clues)
	var steps []stepJSON
	var working string
	if c.Explain {
		explained := explanation{deduce.Tell(rules, clues, deduce.Options{}), clues, words}
		steps = explained.toJSON(explained.Solution())
		working = explained.describe(candidates)
	}
	if c.JSON {
		return printAdviceJSON(std.out, advice, totals, steps)
	}
	_, err = io.WriteString(std.out, listClues(clues)+working+describeAdvice(advice, candidates)+listTotals(totals))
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
