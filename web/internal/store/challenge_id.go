package store

import (
	"encoding/binary"
	"fmt"
	"io"
	"strings"
)

// ChallengeID names a challenge. It is 50 random bits, and says nothing of the secret.
type ChallengeID uint64

const (
	idAlphabet = "0123456789abcdefghjkmnpqrstvwxyz" // no i, l, o or u
	idLength   = 10
	idCharBits = 5
)

func newChallengeID(random io.Reader) (ChallengeID, error) {
	var bits uint64
	if err := binary.Read(random, binary.BigEndian, &bits); err != nil {
		return 0, fmt.Errorf("draw a challenge id: %w", err)
	}
	return ChallengeID(bits >> (64 - idLength*idCharBits)), nil
}

// ParseChallengeID reads what [ChallengeID.String] wrote, in either case.
// Anything else is [ErrNotFound], like an id that names no challenge.
func ParseChallengeID(text string) (ChallengeID, error) {
	if len(text) != idLength {
		return 0, ErrNotFound
	}
	var id ChallengeID
	for _, char := range []byte(text) {
		if 'A' <= char && char <= 'Z' {
			char += 'a' - 'A'
		}
		value := strings.IndexByte(idAlphabet, char)
		if value < 0 {
			return 0, ErrNotFound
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
