// Makebook writes the opening book, by searching every position in it.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"maps"
	"os"
	"slices"
	"strings"

	"numberbaseball/engine"
	"numberbaseball/engine/solver/internal/book"
	"numberbaseball/engine/solver/internal/search"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(args []string) error {
	if len(args) != 1 {
		return errors.New("usage: makebook FILE")
	}
	lines := []string{book.Header}
	for length := engine.MinLength; length <= engine.MaxLength; length++ {
		for digits := range engine.NoLeadingZero + 1 {
			rules, err := engine.NewRules(length, digits, 0)
			if err != nil {
				return err
			}
			more, err := solveRules(rules)
			if err != nil {
				return fmt.Errorf("%v: %w", rules, err)
			}
			log.Printf("%v: %d positions", rules, len(more))
			lines = append(lines, more...)
		}
	}
	return os.WriteFile(args[0], []byte(strings.Join(lines, "\n")+"\n"), 0o600)
}

// solveRules solves the positions of one set of rules, those with fewest clues first.
func solveRules(rules engine.Rules) ([]string, error) {
	s := search.New(rules, search.Settings{})
	if rules.Length() == engine.MaxLength {
		guess := s.Estimate(rules.Codes(), search.Thorough)
		return []string{book.Line(rules, nil, book.Entry{Guess: guess, Total: playOut(s, rules.Codes())})}, nil
	}
	var lines []string
	for level := map[string][]engine.Clue{"": nil}; len(level) > 0; {
		next := map[string][]engine.Clue{}
		for _, name := range slices.Sorted(maps.Keys(level)) {
			clues := level[name]
			candidates := slices.DeleteFunc(rules.Codes(), func(c engine.Code) bool { return engine.RuledOutBy(clues, c) >= 0 })
			guess, total, err := s.Best(context.Background(), candidates)
			if err != nil {
				return nil, err
			}
			lines = append(lines, book.Line(rules, clues, book.Entry{Guess: guess, Total: total, Proven: true}))
			if book.Covers(rules, len(clues)+1, len(candidates)) {
				addSuccessors(next, rules, clues, candidates)
			}
		}
		level = next
	}
	return lines, nil
}

func addSuccessors(next map[string][]engine.Clue, rules engine.Rules, clues []engine.Clue, candidates []engine.Code) {
	for _, guess := range rules.Codes() {
		for score, part := range split(candidates, guess) {
			if len(part) < len(candidates) && book.Covers(rules, len(clues)+1, len(part)) {
				standard := book.Standard(rules, append(slices.Clip(clues), engine.Clue{Guess: guess, Score: score}))
				next[engine.FormatClues(standard)] = standard
			}
		}
	}
}

// playOut counts the guesses that following the estimate takes, over every candidate.
func playOut(s *search.Search, candidates []engine.Code) int {
	if len(candidates) <= 2 {
		return 2*len(candidates) - 1
	}
	guess := s.Estimate(candidates, search.Thorough)
	total := len(candidates)
	for score, part := range split(candidates, guess) {
		if score.Strikes < guess.Len() {
			total += playOut(s, part)
		}
	}
	return total
}

func split(candidates []engine.Code, guess engine.Code) map[engine.Score][]engine.Code {
	parts := map[engine.Score][]engine.Code{}
	for _, code := range candidates {
		score := code.Score(guess)
		parts[score] = append(parts[score], code)
	}
	return parts
}
