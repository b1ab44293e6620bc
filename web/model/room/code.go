package room

import (
	"crypto/rand"
	"fmt"
	"io"
	"math/big"
	"strings"
	"unicode"

	"numberbaseball/web/model/nickname"

	"golang.org/x/text/width"
)

// CodeLength is the number of characters in a room code.
const CodeLength = 6

// codeAlphabet lacks 0 O Q, 1 I L, 2 Z, 5 S, 8 B, G and U V, which pass for one another.
const codeAlphabet = "34679ACDEFHJKMNPRTWXY"

// Code names a room, in upper case: "K7MX4A".
type Code string

// NewCode draws a code uniformly. Pass crypto/rand.Reader.
func NewCode(source io.Reader) (Code, error) {
	code := make([]byte, CodeLength)
	for i := range code {
		n, err := rand.Int(source, big.NewInt(int64(len(codeAlphabet))))
		if err != nil {
			return "", fmt.Errorf("draw a room code: %w", err)
		}
		code[i] = codeAlphabet[n.Int64()]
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
	text = strings.ToUpper(width.Fold.String(strings.Map(dropInvisible, text)))
	const path = "/ROOMS/"
	if at := strings.LastIndex(text, path); at >= 0 {
		text = text[at+len(path):]
		if end := strings.IndexFunc(text, endsLinkedCode); end >= 0 {
			text = text[:end]
		}
	} else if strings.TrimSpace(text) == "" {
		return "", ErrNoCode
	}
	text = strings.Map(dropSeparator, text)
	switch {
	case Code(text).valid():
		return Code(strings.Clone(text)), nil
	case len(text) == CodeLength && !strings.ContainsFunc(text, endsLinkedCode):
		return "", ErrLookAlike
	}
	return "", ErrNotCode
}

func (c Code) valid() bool {
	return len(c) == CodeLength && strings.Trim(string(c), codeAlphabet) == ""
}

func endsLinkedCode(c rune) bool { return (c < '0' || c > '9') && (c < 'A' || c > 'Z') && c != '-' }

func dropInvisible(c rune) rune {
	if nickname.IsInvisible(c) && !nickname.IsBlank(c) {
		return -1
	}
	return c
}

func dropSeparator(c rune) rune {
	if nickname.IsBlank(c) || unicode.Is(unicode.Pd, c) || c == '−' || c == 'ー' { // a Japanese keyboard types ー for the dash key
		return -1
	}
	return c
}
