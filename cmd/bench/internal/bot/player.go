package bot

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"numberbaseball/engine"
)

// Player is a browser whose every guess is a random code that fits the clues so far.
type Player struct {
	*Browser
	random      *rand.Rand
	beforeGuess func() error // may be nil
}

// NewPlayer returns a newcomer, whose choices follow from the seed.
func NewPlayer(site Site, seed int) *Player {
	return &Player{Browser: NewBrowser(site), random: rand.New(rand.NewPCG(uint64(seed), 0))}
}

// Arrive opens the home page and picks a language, after which the browser has every cookie that a guess carries.
func (p *Player) Arrive() error {
	if _, err := p.Get("/"); err != nil {
		return err
	}
	_, err := p.Post("/settings", url.Values{"lang": {"ko"}, "back": {"/"}})
	return err
}

// Solo starts a game with the default rules, and wins it.
func (p *Player) Solo() error { return p.solo(engine.Rules{}, "normal") }

func (p *Player) solo(rules engine.Rules, mode string) error {
	form := rulesForm(rules)
	form.Set("mode", mode)
	board, err := p.Post("/new", form)
	if err != nil {
		return err
	}
	return p.finish("", rules, board)
}

// finish plays a new board to its end. Its moves are posted under path.
func (p *Player) finish(path string, rules engine.Rules, board Reply) error {
	game := gameField(board.Text)
	candidates := rules.Codes()
	for seen := 0; len(candidates) > 0; seen++ {
		if p.beforeGuess != nil {
			if err := p.beforeGuess(); err != nil {
				return err
			}
		}
		guess := candidates[p.random.IntN(len(candidates))]
		reply, err := p.Post(path+"/guess", guessForm(game, seen, guess))
		if err != nil || reply.EndsGame() {
			return err
		}
		clue, err := clueIn(reply.Text, rules, guess)
		if err != nil {
			return err
		}
		if clue.IsHit() {
			return nil
		}
		candidates = slices.DeleteFunc(candidates, func(code engine.Code) bool { return !clue.Fits(code) })
	}
	return fmt.Errorf("no secret fits the scores that %s/guess gave", path)
}

// EndsGame reports whether the reply shows a game that is over.
func (r Reply) EndsGame() bool { return strings.Contains(r.Text, "data-secret=") }

// IsGuess reports whether the request was a solo guess.
func (r Reply) IsGuess() bool { return string(firstLine(r.Request)) == "POST /guess" }

func guessForm(game string, seen int, guess engine.Code) url.Values {
	return url.Values{"game": {game}, "seen": {strconv.Itoa(seen)}, "guess": {guess.String()}}
}

func rulesForm(rules engine.Rules) url.Values {
	return url.Values{"length": {strconv.Itoa(rules.Length())}, "digits": {rules.Digits().String()}}
}
