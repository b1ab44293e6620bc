// Package shortcode reads the codes that people copy by eye: a room's, a sign-in code and a pupil's card.
package shortcode

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"numberbaseball/web/model/nickname"
)

// Alphabet lacks 0 O Q, 1 I L, 2 Z, 5 S, 8 B, G and U V, which pass for one another.
const Alphabet = "34679ACDEFHJKMNPRTWXY"

// InAlphabet reports whether a clean text has only the characters of [Alphabet].
func InAlphabet(text string) bool { return strings.Trim(text, Alphabet) == "" }

// Clean undoes case, width, and stray spaces and dashes. Of a pasted link or invitation it keeps what
// follows the path, which is given in upper case, as "/ROOMS/".
func Clean(text, path string) string {
	text = strings.ToUpper(width.Fold.String(strings.Map(dropInvisible, text)))
	if at := strings.LastIndex(text, path); at >= 0 {
		text = text[at+len(path):]
		if end := strings.IndexFunc(text, Ends); end >= 0 {
			text = text[:end]
		}
	}
	return strings.Map(dropSeparator, text)
}

// Ends reports whether a character cannot be part of a code, even of a mistyped one.
func Ends(c rune) bool { return (c < '0' || c > '9') && (c < 'A' || c > 'Z') && c != '-' }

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
