package solverbench

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/PuerkitoBio/goquery"

	"numberbaseball/engine"
)

func everyRules() []engine.Rules {
	var all []engine.Rules
	for length := engine.MinLength; length <= engine.MaxLength; length++ {
		for digits := range engine.NoLeadingZero + 1 {
			rules, _ := engine.NewRules(length, digits, 0) // these are the valid settings
			all = append(all, rules)
		}
	}
	return all
}

// measureHints asks for the best guess before every move of a guesser who plays random candidates.
func measureHints(ctx context.Context, out io.Writer, binary, dir string, games int) error {
	s, err := startServer(ctx, binary, dir)
	if err != nil {
		return err
	}
	defer s.stop()
	fmt.Fprintln(out, "| Game | Hints | Median | p99 | Slowest |\n|---|---|---|---|---|")
	v, random := s.visit(), rand.New(rand.NewPCG(1, 1))
	for _, rules := range everyRules() {
		var times []time.Duration
		hint := func() error {
			r, err := v.post(ctx, "/hint", nil)
			if err == nil && !strings.Contains(r.body, "data-hint=") {
				return fmt.Errorf("the reply holds no hint: %.200s", r.body)
			}
			times = append(times, r.took)
			return err
		}
		count := games
		if rules.Length() == engine.MaxLength {
			count = (games + 4) / 5
		}
		for range count {
			if _, err := v.play(ctx, rules, random, hint); err != nil {
				return err
			}
		}
		fmt.Fprintf(out, "| %d of `%v` | %d | %s |\n", rules.Length(), rules.Digits(), len(times), spread(times))
	}
	return nil
}

// play wins a new game with random candidates, and returns how long each guess took.
func (v visitor) play(ctx context.Context, rules engine.Rules, random *rand.Rand, beforeGuess func() error) ([]time.Duration, error) {
	if _, err := v.post(ctx, "/new", rulesForm(rules)); err != nil {
		return nil, err
	}
	var times []time.Duration
	for left := rules.Codes(); len(left) > 0; {
		if err := beforeGuess(); err != nil {
			return times, err
		}
		guess := left[random.IntN(len(left))]
		r, err := v.post(ctx, "/guess", url.Values{"guess": {guess.String()}})
		if err != nil {
			return times, err
		}
		clue, err := readClue(rules, guess, r.body)
		if err != nil {
			return times, err
		}
		times = append(times, r.took)
		left = slices.DeleteFunc(left, func(c engine.Code) bool { return c == guess || !clue.Fits(c) })
	}
	return times, nil
}

func readClue(rules engine.Rules, guess engine.Code, html string) (engine.Clue, error) {
	page, err := goquery.NewDocumentFromReader(strings.NewReader(html))
	if err != nil {
		return engine.Clue{}, err
	}
	row := page.Find(`li[data-guess="` + guess.String() + `"]`)
	score, err := rules.ParseScore(row.AttrOr("data-balls", "?") + "B" + row.AttrOr("data-strikes", "?") + "S")
	if err != nil {
		return engine.Clue{}, fmt.Errorf("the reply holds no row for %v: %w", guess, err)
	}
	return engine.Clue{Guess: guess, Score: score}, nil
}
