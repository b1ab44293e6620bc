package room

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// MaxNameLength is the most characters in a nickname, as a reader counts them.
const MaxNameLength = 16

const (
	maxCharacterBytes = 36 // the longest emoji fits
	maxNameBytes      = MaxNameLength * maxCharacterBytes
	maxMarks          = 4 // on one letter; more would spill over the lines around it

	joiner     = '\u200d'
	emojiStyle = '\ufe0f'
)

// regionFlag is a flag such as Scotland's, which is spelled in invisible tags.
var regionFlag = regexp.MustCompile(`^\x{1F3F4}[\x{E0061}-\x{E007A}]{5}\x{E007F}`)

// ParseName tidies a nickname: composed, single-spaced, and without control,
// direction or invisible characters, save those that hold an emoji together.
func ParseName(text string) (string, error) {
	words := strings.Fields(trimMarks(norm.NFC.String(visible(text))))
	name := strings.Join(words, " ")
	switch {
	case name == "":
		return "", ErrNoName
	case !fits(name):
		return "", ErrNameTooLong
	}
	return name, nil
}

// ParseOptionalName is [ParseName] for a field that may be left blank.
func ParseOptionalName(text string) (string, error) {
	if strings.TrimSpace(text) == "" {
		return "", nil
	}
	return ParseName(text)
}

// fits also weighs each character, since a chain of joined emoji or of jamo counts as one however wide it is.
func fits(name string) bool {
	count := 0
	for characters := uniseg.NewGraphemes(name); characters.Next(); {
		if count++; count > MaxNameLength || len(characters.Str()) > maxCharacterBytes {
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
		case isBlank(c):
			kept.WriteByte(' ')
			last = ' '
		case !isInvisible(c),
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
	return c >= 0x1f000 && c <= 0x1faff || c > unicode.MaxASCII && unicode.IsSymbol(c) && !isInvisible(c) && !isBlank(c)
}

// isBlank includes the empty Braille cell, which passes for a space in chats.
func isBlank(c rune) bool { return unicode.IsSpace(c) || c == '\u2800' }

func isInvisible(c rune) bool {
	return c == utf8.RuneError || c == '\ufffc' || unicode.In(c, unicode.Cc, unicode.Cf, unicode.Co,
		unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point, unicode.Noncharacter_Code_Point)
}

// Likeness is equal for names that differ only in case, width or spacing.
func Likeness(name string) string {
	return strings.Map(func(c rune) rune {
		if isBlank(c) || c == joiner || c == emojiStyle {
			return -1
		}
		return c
	}, cases.Fold().String(norm.NFKC.String(name)))
}
