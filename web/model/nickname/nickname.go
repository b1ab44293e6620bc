// Package nickname reads the names that players give themselves, and holds the rules on them.
package nickname

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// MaxLength is the most characters in a nickname, as a reader counts them.
const MaxLength = 16

// MaxBytes is the most that a nickname takes to store.
const MaxBytes = MaxLength * maxCharacterBytes

// Refusals of a typed name.
var (
	ErrBlank   = errors.New("the nickname has nothing visible in it")
	ErrTooLong = fmt.Errorf("a nickname holds up to %d characters", MaxLength)
)

const (
	maxCharacterBytes = 36 // the longest emoji fits
	maxMarks          = 4  // on one letter; more would spill over the lines around it

	joiner     = '\u200d'
	emojiStyle = '\ufe0f'
)

// regionFlag is a flag such as Scotland's, which is spelled in invisible tags.
var regionFlag = regexp.MustCompile(`^\x{1F3F4}[\x{E0061}-\x{E007A}]{5}\x{E007F}`)

// Parse tidies a nickname: composed, single-spaced, and without control,
// direction or invisible characters, save those that hold an emoji together.
func Parse(text string) (string, error) { return ParseUpTo(text, MaxLength) }

// ParseUpTo is [Parse] for a name with a limit of its own, such as a club's title.
func ParseUpTo(text string, most int) (string, error) {
	words := strings.Fields(trimMarks(norm.NFC.String(visible(text))))
	name := strings.Join(words, " ")
	switch {
	case name == "":
		return "", ErrBlank
	case !fits(name, most):
		return "", ErrTooLong
	}
	return name, nil
}

// ParseOptional reads a nickname from a field that may be left blank.
func ParseOptional(text string) (string, error) {
	if strings.TrimSpace(text) == "" {
		return "", nil
	}
	return Parse(text)
}

// fits also weighs each character, since a chain of joined emoji or of jamo counts as one however wide it is.
func fits(name string, most int) bool {
	count := 0
	for characters := uniseg.NewGraphemes(name); characters.Next(); {
		if count++; count > most || len(characters.Str()) > maxCharacterBytes {
			return false
		}
	}
	return true
}

func visible(text string) string {
	var kept strings.Builder
	last := ' '
	for text != "" {
		c, size := utf8.DecodeRuneInString(text)
		next, _ := utf8.DecodeRuneInString(text[size:])
		switch {
		case c == '🏴':
			size = max(size, len(regionFlag.FindString(text)))
			kept.WriteString(text[:size])
			last = c
		case IsBlank(c):
			kept.WriteByte(' ')
			last = ' '
		case !IsInvisible(c),
			c == joiner && (isSymbol(last) || last == emojiStyle) && isSymbol(next),
			c == emojiStyle && (isSymbol(last) || strings.ContainsRune("0123456789#*‼⁉ℹ〰〽", last)):
			kept.WriteRune(c)
			last = c
		}
		text = text[size:]
	}
	return kept.String()
}

// trimMarks drops accents that have no letter to sit on, and piles of them.
func trimMarks(text string) string {
	marks := maxMarks
	return strings.Map(func(c rune) rune {
		switch {
		case c == ' ':
			marks = maxMarks
		case !unicode.IsMark(c):
			marks = 0
		case marks == maxMarks:
			return -1
		default:
			marks++
		}
		return c
	}, text)
}

// isSymbol takes in the whole emoji block, since phones know newer emoji than Go's tables do.
func isSymbol(c rune) bool {
	return c >= 0x1f000 && c <= 0x1faff || c > unicode.MaxASCII && unicode.IsSymbol(c) && !IsInvisible(c) && !IsBlank(c)
}

// IsBlank reports whether a character looks like a space, as the empty Braille cell does in chats.
func IsBlank(c rune) bool { return unicode.IsSpace(c) || c == '\u2800' }

// IsInvisible reports whether a character draws nothing and takes no room.
func IsInvisible(c rune) bool {
	return c == utf8.RuneError || c == '\ufffc' || unicode.In(c, unicode.Cc, unicode.Cf, unicode.Co,
		unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point, unicode.Noncharacter_Code_Point)
}

// Likeness is equal for names that differ only in case, width or spacing.
func Likeness(name string) string {
	return strings.Map(func(c rune) rune {
		if IsBlank(c) || c == joiner || c == emojiStyle {
			return -1
		}
		return c
	}, cases.Fold().String(norm.NFKC.String(name)))
}
