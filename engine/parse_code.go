package engine

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// ParseCode reads a code as people type it: "028", "0 2 8", "0-2-8", "０２８".
// Separators count only between digits, so "-134" is no code.
func (r Rules) ParseCode(text string) (Code, error) {
	text = normalize(text)
	if text == "" {
		return Code{}, ErrEmpty
	}
	const separators = " ,-"
	if strings.Trim(text, separators) != text {
		return Code{}, ErrNotDigits
	}
	digits := make([]int, 0, MaxLength)
	for _, c := range text {
		switch {
		case c >= '0' && c <= '9':
			digits = append(digits, int(c-'0'))
		case !strings.ContainsRune(separators, c):
			return Code{}, ErrNotDigits
		}
	}
	if len(digits) != r.Length() {
		return Code{}, LengthError{Want: r.Length(), Got: len(digits)}
	}
	var code Code
	for _, digit := range digits {
		if code.Has(digit) {
			return Code{}, RepeatedDigitError{Digit: digit}
		}
		code = code.with(digit)
	}
	if err := r.Check(code); err != nil {
		return Code{}, err
	}
	return code, nil
}

// normalize undoes what keyboards and clipboards do to text. It narrows full-width
// forms, drops what cannot be seen, and leaves one kind of space, comma and dash.
func normalize(text string) string {
	return strings.TrimSpace(strings.Map(plain, text))
}

func plain(c rune) rune {
	const keycap = '\u20e3' // turns a digit into its emoji
	if c >= ' ' && c < unicode.MaxASCII {
		return c
	}
	if narrow := width.LookupRune(c).Folded(); narrow != 0 {
		c = narrow
	}
	switch {
	case unicode.IsSpace(c), c == '\u2800': // the blank Braille cell passes for a space in chats
		return ' '
	case c == keycap, unicode.In(c, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
		return -1
	case strings.ContainsRune("、﹐﹑·・ㆍ", c):
		return ','
	case unicode.Is(unicode.Pd, c), c == '−', c == 'ー': // a Japanese keyboard types ー for the dash key
		return '-'
	}
	return c
}
