package room

import (
	"crypto/rand"
	"fmt"
	"io"
	"math/big"
	"strings"

	"numberbaseball/web/model/nickname"
	"numberbaseball/web/model/shortcode"
)

// CodeLength is the number of characters in a room code.
const CodeLength = 6

// Code names a room, in upper case: "K7MX4A".
type Code string

// NewCode draws a code uniformly. Pass crypto/rand.Reader.
func NewCode(source io.Reader) (Code, error) {
	code := make([]byte, CodeLength)
	for i := range code {
		n, err := rand.Int(source, big.NewInt(int64(len(shortcode.Alphabet))))
		if err != nil {
			return "", fmt.Errorf("draw a room code: %w", err)
		}
		code[i] = shortcode.Alphabet[n.Int64()]
	}
	return Code(code), nil
}

// ParseCode reads a code in any case or width, with stray spaces and dashes,
// or out of a pasted link or invitation. The code is a copy, so that keeping
// it does not keep a whole request in memory.
func ParseCode(text string) (Code, error) {
	if Code(text).valid() {
		return Code(strings.Clone(text)), nil
	}
	if strings.TrimFunc(text, func(c rune) bool { return nickname.IsInvisible(c) || nickname.IsBlank(c) }) == "" {
		return "", ErrNoCode
	}
	text = shortcode.Clean(text, "/ROOMS/")
	switch {
	case Code(text).valid():
		return Code(strings.Clone(text)), nil
	case len(text) == CodeLength && !strings.ContainsFunc(text, shortcode.Ends):
		return "", ErrLookAlike
	}
	return "", ErrNotCode
}

func (c Code) valid() bool {
	return len(c) == CodeLength && shortcode.InAlphabet(string(c))
}
