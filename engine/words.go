package engine

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A word is the unit in which scores and lists of clues are read.
type word struct {
	kind   wordKind
	text   string
	before string // the punctuation since the previous word
	count  int    // what a countWord stands for
	first  bool   // in its line
}

type wordKind int

const (
	ballWord wordKind = iota
	strikeWord
	outWord
	homeRunWord
	countWord  // one digit, or a number spelled out
	numberWord // several digits
	labelWord  // part of a list mark: "attempt", "번째"
	fillerWord // says nothing: "and", "결과"
	unknownWord
)

func (w word) isDigits() bool { return w.text[0] >= '0' && w.text[0] <= '9' }

// isCode reports whether the word has too many digits for a count or a row's number.
func (w word) isCode() bool { return w.kind == numberWord && len(w.text) >= MinLength }

// isName reports whether the word names something that a score counts.
func (w word) isName() bool { return w.kind <= outWord }

// isCall reports whether the word can be a whole score.
func (w word) isCall() bool { return w.kind == outWord || w.kind == homeRunWord }

func (w word) isUnknown() bool { return w.kind == unknownWord }

func (w word) is(letter string) bool { return strings.EqualFold(w.text, letter) }

// vocabulary holds the game's other names too: bulls and cows, hit and blow, 1A2B.
// ㅠ and ㄴ are the B and S keys with Hangul input on.
var vocabulary = []struct {
	kind      wordKind
	count     int
	spellings string
}{
	{ballWord, 0, "b|ball|balls|볼|ㅠ|c|cow|cows|blow|blows|bite"},
	{strikeWord, 0, "s|strike|strikes|스트라이크|스트라익|스트|스|ㄴ|a|bull|bulls|h|hit|hits|eat"},
	{outWord, 0, "o|out|outs|nothing|none|아웃|낫싱|낫씽"},
	{homeRunWord, 0, "homerun|홈런|정답"},
	{countWord, 0, "zero|no|노"},
	{countWord, 1, "one|원"},
	{countWord, 2, "two|투"},
	{countWord, 3, "three|쓰리|스리"},
	{countWord, 4, "four|포"},
	{countWord, 5, "five|파이브"},
	{labelWord, 0, "attempt|guess|try|turn|round|inning|row|clue|hint|code|st|nd|rd|th|번째|번|회|차|턴|이닝|시도|단서|힌트"},
	{fillerWord, 0, "and|score|result|결과|입니다|숫자를|입력|해|주세요"},
}

var (
	// Digits, letters, or what must not pass for punctuation: a minus sign and undecodable bytes.
	wordPattern = regexp.MustCompile(`[:=]-\d+|\d+|\pL+|\p{Nd}|\x{FFFD}`)
	// The terminal game cheers a hit with a face.
	homeRunPattern = regexp.MustCompile(`(?i)home[ -]run|^༼.*`)
)

// splitWords reads one line. Whatever is neither a digit nor a letter is punctuation.
func splitWords(line string) []word {
	line = norm.NFC.String(normalize(line)) // macOS can paste Hangul as loose letters
	line = homeRunPattern.ReplaceAllString(line, "homerun")
	var words []word
	end := 0
	for _, span := range wordPattern.FindAllStringIndex(line, -1) {
		found := readWords(line[span[0]:span[1]])
		if len(found) == 0 {
			continue
		}
		found[0].before = line[end:span[0]]
		found[0].first = len(words) == 0
		words = append(words, found...)
		end = span[1]
	}
	return words
}

// readWords reads a run of digits or of letters. Letters may hold several
// words, as "노볼" does, and are unknown unless all of them are known.
func readWords(run string) []word {
	switch {
	case len(run) == 1 && unicode.IsDigit(rune(run[0])):
		return []word{{kind: countWord, text: run, count: int(run[0] - '0')}}
	case unicode.IsDigit(rune(run[0])):
		return []word{{kind: numberWord, text: run}}
	}
	var words []word
	for rest := run; rest != ""; {
		next := longestWord(rest)
		if next.text == "" {
			return []word{{kind: unknownWord, text: run}}
		}
		if next.kind != fillerWord {
			words = append(words, next)
		}
		rest = rest[len(next.text):]
	}
	return words
}

// longestWord returns the longest known word that the text begins with, if any.
func longestWord(text string) word {
	var longest word
	for _, entry := range vocabulary {
		for spelling := range strings.SplitSeq(entry.spellings, "|") {
			if n := len(spelling); n > len(longest.text) && n <= len(text) && strings.EqualFold(text[:n], spelling) {
				longest = word{kind: entry.kind, text: text[:n], count: entry.count}
			}
		}
	}
	return longest
}

// quote writes words again, for a refusal to show.
func quote(words []word) string {
	var text strings.Builder
	for i, w := range words {
		if i > 0 && w.first {
			text.WriteString(" ")
		}
		if i > 0 || w.first {
			text.WriteString(w.before)
		}
		text.WriteString(w.text)
	}
	return text.String()
}
