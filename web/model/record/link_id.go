package record

import (
	"encoding/binary"
	"fmt"
	"io"
	"strings"
)

// LinkID names a challenge or a club. It is 50 random bits, so that only its link leads there.
// Of keeps the id of one from passing for that of the other.
type LinkID[Of any] uint64

const (
	idAlphabet = "0123456789abcdefghjkmnpqrstvwxyz" // no i, l, o or u
	idLength   = 10
	idCharBits = 5
)

// NewLinkID draws an id.
func NewLinkID[Of any](random io.Reader) (LinkID[Of], error) {
	var bits uint64
	if err := binary.Read(random, binary.BigEndian, &bits); err != nil {
		return 0, fmt.Errorf("draw a link's id: %w", err)
	}
	return LinkID[Of](bits >> (64 - idLength*idCharBits)), nil
}

// ParseLinkID reads what [LinkID.String] wrote, in either case. Anything else gets the refusal of an id that names nothing.
func ParseLinkID[Of any](text string, unknown error) (id LinkID[Of], err error) {
	if len(text) != idLength {
		return 0, unknown
	}
	for _, char := range []byte(text) {
		if 'A' <= char && char <= 'Z' {
			char += 'a' - 'A'
		}
		value := strings.IndexByte(idAlphabet, char)
		if value < 0 {
			return 0, unknown
		}
		id = id<<idCharBits | LinkID[Of](value)
	}
	return id, nil
}

// String returns the ten letters and digits that stand in a link.
func (id LinkID[Of]) String() string {
	var text [idLength]byte
	for i := idLength - 1; i >= 0; i-- {
		text[i] = idAlphabet[id%(1<<idCharBits)]
		id >>= idCharBits
	}
	return string(text[:])
}
