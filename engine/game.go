package engine

import "slices"

// The most guesses that a game holds. They bound the size of its stored form.
const (
	Capacity     = 100
	SoloCapacity = 720 // every 3-digit code
)

// State says whether a game goes on, and if not, how it ended.
type State uint8

// The states of a game. All but Playing and Won are losses.
const (
	Playing      State = iota
	Won                // the last guess was the secret
	GaveUp             // the player stopped
	OutOfInnings       // the last inning passed without a hit
	Full               // the game holds no more guesses
)

// Game is rules, a secret and the guesses made. All else is derived, so
// attempts, scores and the state cannot disagree. The zero value is no game.
type Game struct {
	rules   Rules
	secret  Code
	guesses []Code
	solo    bool
	gaveUp  bool
}

// NewGame starts a game that holds [Capacity] guesses.
// It fails when the secret is not valid under the rules.
func NewGame(rules Rules, secret Code) (Game, error) {
	if err := rules.Check(secret); err != nil {
		return Game{}, err
	}
	return Game{rules: rules, secret: secret}, nil
}

// NewSoloGame starts a game that holds [SoloCapacity] guesses.
func NewSoloGame(rules Rules, secret Code) (Game, error) {
	game, err := NewGame(rules, secret)
	game.solo = err == nil
	return game, err
}

// IsZero reports whether g is the zero value, which is no game.
func (g Game) IsZero() bool { return g.secret.IsZero() }

// Rules returns the game's rules.
func (g Game) Rules() Rules { return g.rules }

// Secret returns the hidden code. The caller decides who may see it.
func (g Game) Secret() Code { return g.secret }

// Attempts counts the guesses, the winning one included.
func (g Game) Attempts() int { return len(g.guesses) }

// Clue returns the guess and score at an index, counted from 0.
func (g Game) Clue(index int) Clue {
	return Clue{Guess: g.guesses[index], Score: g.secret.Score(g.guesses[index])}
}

// Clues returns every guess with its score, oldest first.
func (g Game) Clues() []Clue {
	clues := make([]Clue, len(g.guesses))
	for i := range clues {
		clues[i] = g.Clue(i)
	}
	return clues
}

// State says whether the game goes on, and if not, how it ended.
func (g Game) State() State {
	attempts := len(g.guesses)
	switch {
	case attempts > 0 && g.guesses[attempts-1] == g.secret:
		return Won
	case g.gaveUp:
		return GaveUp
	case attempts > 0 && attempts == g.rules.Innings():
		return OutOfInnings
	case attempts == SoloCapacity, attempts == Capacity && !g.solo:
		return Full
	}
	return Playing
}

// Over reports whether the game has ended.
func (g Game) Over() bool { return g.State() != Playing }

// Guess returns the game after one more attempt. A refusal returns the game
// as it was, with [ErrGameOver], a [RepeatedGuessError] or the rule broken.
func (g Game) Guess(code Code) (Game, error) {
	if g.Over() {
		return g, ErrGameOver
	}
	if err := g.rules.Check(code); err != nil {
		return g, err
	}
	if i := slices.Index(g.guesses, code); i >= 0 {
		return g, RepeatedGuessError{Attempt: i + 1, Clue: g.Clue(i)}
	}
	g.guesses = append(slices.Clip(g.guesses), code)
	return g, nil
}

// GiveUp returns the game ended as a loss, or [ErrGameOver].
func (g Game) GiveUp() (Game, error) {
	if g.Over() {
		return g, ErrGameOver
	}
	g.gaveUp = true
	return g, nil
}

// WithSecret swaps the secret of a running game for another that fits every
// clue, so that no score changes. It returns [ErrUnfit] for one that does not.
func (g Game) WithSecret(secret Code) (Game, error) {
	if g.Over() {
		return g, ErrGameOver
	}
	if g.rules.Check(secret) != nil || RuledOutBy(g.Clues(), secret) >= 0 {
		return g, ErrUnfit
	}
	g.secret = secret
	return g, nil
}
