package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"numberbaseball/engine"
	"numberbaseball/engine/puzzle"
)

const maxPuzzles = 100_000

type puzzleCmd struct {
	Length string  `default:"3" help:"Digits in a code: 3, 4 or 5."`
	Digits string  `default:"0-9" help:"Digits allowed: 0-9, 1-9 or no-leading-zero."`
	Level  string  `default:"1" help:"From 1, for a child, to 5, for an expert."`
	Count  int     `default:"1" help:"How many puzzles to print."`
	Seed   *uint64 `placeholder:"N" help:"The same seed always gives the same puzzles (default: a random one)."`
	JSON   bool    `help:"Print one JSON object a puzzle."`
}

func (c *puzzleCmd) Run(ctx context.Context, std streams) error {
	rules, err := engine.ParseRules(c.Length, c.Digits, "")
	if err != nil {
		return usageError{fmt.Errorf("--%w", err)}
	}
	level, err := puzzle.ParseLevel(c.Level)
	if err != nil {
		return usageError{fmt.Errorf("--%w: choose from %d to %d", err, puzzle.MinLevel, puzzle.MaxLevel)}
	}
	if c.Count < 1 || c.Count > maxPuzzles {
		return usageError{fmt.Errorf("--count cannot be %d: choose from 1 to %d", c.Count, maxPuzzles)}
	}
	seed := rand.Uint64N(1_000_000) // short enough to type again
	if c.Seed != nil {
		seed = *c.Seed
	}
	series, err := puzzle.Series(rules, level, seed)
	if err != nil {
		return err
	}
	if !c.JSON {
		fmt.Fprintf(std.out, "Level %d, %v, seed %d\n", level, rules, seed)
	}
	var answers []string
	for p := range series {
		if ctx.Err() != nil {
			return errors.New("stopped before all the puzzles were made")
		}
		answers = append(answers, fmt.Sprintf("%d. %v", len(answers)+1, p.Answer))
		if err = c.print(std.out, len(answers), p); err != nil || len(answers) == c.Count {
			break
		}
	}
	if err == nil && !c.JSON {
		_, err = fmt.Fprintf(std.out, "\nAnswers\n%s\n", strings.Join(answers, "\n"))
	}
	return err
}

func (c *puzzleCmd) print(out io.Writer, number int, p puzzle.Puzzle) error {
	if c.JSON {
		return json.NewEncoder(out).Encode(struct {
			Clues  string       `json:"clues"`
			Answer string       `json:"answer"`
			Level  puzzle.Level `json:"level"`
		}{engine.FormatClues(p.Clues), p.Answer.String(), p.Level})
	}
	var text strings.Builder
	fmt.Fprintf(&text, "\nPuzzle %d\n", number)
	for _, clue := range p.Clues {
		fmt.Fprintf(&text, "  %v  %s\n", clue.Guess, clue.Score.Short(p.Rules.Length()))
	}
	_, err := io.WriteString(out, text.String())
	return err
}
