package record

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strings"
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

// ChallengeID names a challenge. It is 50 random bits, and says nothing of the secret.
type ChallengeID uint64

const (
	idAlphabet = "0123456789abcdefghjkmnpqrstvwxyz" // no i, l, o or u
	idLength   = 10
	idCharBits = 5
)

// NewChallengeID draws an id.
func NewChallengeID(random io.Reader) (ChallengeID, error) {
	var bits uint64
	if err := binary.Read(random, binary.BigEndian, &bits); err != nil {
		return 0, fmt.Errorf("draw a challenge id: %w", err)
	}
	return ChallengeID(bits >> (64 - idLength*idCharBits)), nil
}

// ParseChallengeID reads what [ChallengeID.String] wrote, in either case.
// Anything else is [ErrNoChallenge], like an id that names no challenge.
func ParseChallengeID(text string) (ChallengeID, error) {
	if len(text) != idLength {
		return 0, ErrNoChallenge
	}
	var id ChallengeID
	for _, char := range []byte(text) {
		if 'A' <= char && char <= 'Z' {
			char += 'a' - 'A'
		}
		value := strings.IndexByte(idAlphabet, char)
		if value < 0 {
			return 0, ErrNoChallenge
		}
		id = id<<idCharBits | ChallengeID(value)
	}
	return id, nil
}

// String returns the ten letters and digits that stand in a link.
func (id ChallengeID) String() string {
	var text [idLength]byte
	for i := idLength - 1; i >= 0; i-- {
		text[i] = idAlphabet[id%(1<<idCharBits)]
		id >>= idCharBits
	}
	return string(text[:])
}
