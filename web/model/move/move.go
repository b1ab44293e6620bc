// Package move holds what a board's form sends, for games in a cookie and in a room alike.
package move

import (
	"errors"
	"io"

	"numberbaseball/engine"
)

// Unseen is [Move.Seen] for a form that does not say.
const Unseen = -1

var (
	// ErrStaleGame refuses a move from a tab that shows another game.
	ErrStaleGame = errors.New("the move was meant for another game")
	// ErrRetry stands for a move that arrived before. Its player is shown the board, and no refusal.
	ErrRetry = errors.New("the move has been played already")
)

// Move is a guess, a secret or a surrender, and what the tab that sent it was showing.
type Move struct {
	Typed  string
	Random bool   // in place of a typed secret
	Name   string // a nickname, as typed beside a challenge's first guess
	Game   string // the game that the tab shows; empty if it does not say
	Seen   int    // the rows that the tab shows, or Unseen

	NameRefusal error // why the site's admin does not allow Name, or nil
}

// Shows reports whether the tab shows this many rows. One that does not say is believed to.
func (m Move) Shows(rows int) bool { return m.Seen == Unseen || m.Seen == rows }

// MeantFor returns [ErrStaleGame] if the tab shows a game other than this one.
func (m Move) MeantFor(game string) error {
	if m.Game != "" && m.Game != game {
		return ErrStaleGame
	}
	return nil
}

// Code reads the guess of a player who has these clues. The latest guess,
// sent again from a tab that never got its answer, is [ErrRetry].
func (m Move) Code(rules engine.Rules, clues []engine.Clue) (engine.Code, error) {
	code, err := rules.ParseCode(m.Typed)
	if last := len(clues) - 1; err == nil && last >= 0 && m.Seen == last && clues[last].Guess == code {
		return code, ErrRetry
	}
	return code, err
}

// Secret reads the secret that a duellist typed, or draws the random one they asked for.
func (m Move) Secret(rules engine.Rules, random io.Reader) (engine.Code, error) {
	if m.Random {
		return rules.Random(random)
	}
	return rules.ParseCode(m.Typed)
}
