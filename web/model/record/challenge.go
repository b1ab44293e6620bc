package record

import (
	"errors"
	"time"

	"numberbaseball/engine"
)

// ErrNoChallenge refuses a link that names no challenge.
var ErrNoChallenge = errors.New("no such challenge")

// Challenge is a secret that one player set for others.
type Challenge struct {
	ID      ChallengeID
	Name    string      // the author's, if they gave one
	Game    engine.Game // the rules and secret; over, if the author played it first
	Created time.Time
	Mine    bool // the player who asked is the author
	Plays   int  // how many have finished it
}

// NewGame returns the challenge before its first guess.
func (c Challenge) NewGame() engine.Game {
	game, _ := engine.NewGame(c.Game.Rules(), c.Game.Secret()) // valid, since a game holds them
	return game
}

// AuthorPlayed reports whether the challenge was made from a game that its author finished.
func (c Challenge) AuthorPlayed() bool { return !c.Game.IsZero() && c.Game.Over() }

// AuthorsPlay returns that game, to be listed among the friends'.
func (c Challenge) AuthorsPlay() ChallengePlay {
	result := NewResult(ChallengeGame(c.ID), ModeChallenge, c.Game, c.Created)
	result.Name = c.Name
	return ChallengePlay{Result: result, Mine: c.Mine, Author: true}
}

// ChallengePlay is how somebody did in a challenge.
type ChallengePlay struct {
	Result
	Mine   bool // it is that of the player who asked
	Author bool
}

// ChallengeID names a challenge, and says nothing of its secret.
type ChallengeID = LinkID[Challenge]

// ParseChallengeID reads an id, or returns [ErrNoChallenge].
func ParseChallengeID(text string) (ChallengeID, error) {
	return ParseLinkID[Challenge](text, ErrNoChallenge)
}
