package bot

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"numberbaseball/engine"
)

// Busy reports whether a request was turned away because a pool was full, or its client had used its share.
func Busy(err error) bool {
	refusal, refused := errors.AsType[StatusError](err)
	return refused && (refusal.Status == http.StatusServiceUnavailable || refusal.Status == http.StatusTooManyRequests)
}

// SoloWithHints wins a game, asking for the best guess before each of its own,
// which it does not follow. It returns how long each hint took.
func (p *Player) SoloWithHints(rules engine.Rules) (took []time.Duration, err error) {
	asking := *p
	asking.beforeGuess = func() error {
		reply, err := p.Post("/hint", nil)
		if err == nil && !strings.Contains(reply.Text, "data-hint=") {
			err = errors.New("POST /hint: the reply has no hint")
		}
		took = append(took, reply.Took)
		return err
	}
	err = asking.solo(rules, "normal")
	return took, err
}

// wastefulStart draws rules of 4 or 5 digits, and 2 to 4 guesses that ignore
// each other. They leave positions that no book or cache holds.
func (p *Player) wastefulStart() (engine.Rules, []engine.Code, error) {
	rules, err := engine.NewRules(4+p.random.IntN(2), engine.ZeroToNine, 0)
	var guesses []engine.Code
	for want := 2 + p.random.IntN(3); len(guesses) < want; {
		if guess := p.anyCode(rules); !slices.Contains(guesses, guess) {
			guesses = append(guesses, guess)
		}
	}
	return rules, guesses, err
}

func (p *Player) anyCode(rules engine.Rules) engine.Code {
	return rules.CodeAt(p.random.IntN(rules.Count()))
}

// AskSolver opens the solver page on a hard position.
func (p *Player) AskSolver() error {
	rules, guesses, err := p.wastefulStart()
	if err != nil {
		return err
	}
	secret := p.anyCode(rules)
	clues := make([]engine.Clue, len(guesses))
	for i, guess := range guesses {
		clues[i] = engine.Clue{Guess: guess, Score: secret.Score(guess)}
	}
	query := rulesForm(rules)
	query.Set("clues", engine.FormatClues(clues))
	return p.expect("/solver?"+query.Encode(), "data-candidates=")
}

// AskReview plays a hard game badly, gives up, and opens its review.
func (p *Player) AskReview() error {
	rules, guesses, err := p.wastefulStart()
	if err != nil {
		return err
	}
	reply, err := p.Post("/new", rulesForm(rules))
	for i := 0; i < len(guesses) && err == nil && !reply.EndsGame(); i++ {
		reply, err = p.Post("/guess", url.Values{"guess": {guesses[i].String()}})
	}
	if err != nil {
		return err
	}
	if _, err := p.Post("/give-up", nil); err != nil {
		return err
	}
	if reply, err = p.Get("/review"); err != nil {
		return err
	}
	return p.expect(reply.Next, "data-guess=")
}

// expect opens a page that must hold the hook.
func (p *Player) expect(path, hook string) error {
	page, err := p.Get(path)
	if err == nil && !strings.Contains(page.Text, hook) {
		err = fmt.Errorf("GET %s: the page has no %s", path, hook)
	}
	return err
}
