package engine

import (
	"regexp"
	"slices"
	"strings"
)

// ParseClues reads a list as people write it, from "134:0B0S,238:1B1S" to a
// transcript of the terminal game:
//
//	list  = { [mark] guess score }
//	mark  = "1." | "(2)" | "Attempt 3:" | "4번째 시도" …
//	guess = "573" | "5 7 3"
//	score = what [Rules.ParseScore] reads
//
// Any punctuation or line end may stand between these, and a line of prose that
// holds no clue is skipped. A refusal is a [ClueError], which comes with the
// clues before the refused one.
func (r Rules) ParseClues(text string) ([]Clue, error) {
	words := listWords(text)
	used := lettersOf(words)
	var clues []Clue
	for words = r.skipMark(words); len(words) > 0; words = r.skipMark(words) {
		guessEnd := r.guessLength(words)
		end := guessEnd + scoreLength(words[guessEnd:])
		clue, err := r.readClue(words[:guessEnd], words[guessEnd:end], used)
		if len(clues) == MaxClues {
			err = ErrTooManyClues
		}
		if err != nil {
			return clues, ClueError{Number: len(clues) + 1, Text: quote(words[:end]), Err: err}
		}
		clues = append(clues, clue)
		words = words[end:]
	}
	return clues, nil
}

func (r Rules) readClue(guess, score []word, used letters) (clue Clue, err error) {
	switch {
	case len(guess) == 0 && !holdsScore(score):
		return clue, ErrNotClue
	case len(guess) == 0, len(score) > 0 && score[0].isUnknown() && score[0].before == "" && !score[0].first && !guess[0].isCode():
		return clue, ErrNotDigits
	case len(digitsOf(guess)) == 1 && len(score) > 0 && score[0].isName() && score[0].before == "":
		// The clue starts with a score, as in "1B". If a colon follows, as in "1a3:1B", that was a mistyped guess.
		if slices.ContainsFunc(score, func(w word) bool { return strings.Contains(w.before, ":") }) {
			return clue, ErrNotDigits
		}
		return clue, ErrEmpty
	}
	if clue.Guess, err = r.ParseCode(digitsOf(guess)); err != nil {
		return clue, err
	}
	if len(score) == 0 {
		return clue, ErrNotClue
	}
	clue.Score, err = r.readScore(score, used)
	return clue, err
}

// skipMark drops the labels and the row's number before a guess.
func (r Rules) skipMark(words []word) []word {
	labelled := false
	for len(words) > 0 && (words[0].kind == labelWord || r.isRowNumber(words, labelled)) {
		labelled = words[0].kind == labelWord
		words = words[1:]
	}
	return words
}

// isRowNumber reports whether the first word numbers a row, rather than starting its guess.
func (r Rules) isRowNumber(words []word, labelled bool) bool {
	number := words[0]
	if !number.isDigits() || number.isCode() {
		return false
	}
	if len(words) == 1 || words[1].first && words[1].kind != labelWord {
		return labelled // a prompt that got no answer
	}
	next := words[1]
	if next.kind == labelWord {
		return labelled || !next.first
	}
	if r.endsAtColon(words) {
		return false
	}
	return next.isCode() && (number.first || labelled || closesMark(next)) || closesMark(next) && spreadDigits(words[1:]) >= MinLength
}

func closesMark(next word) bool { return strings.ContainsAny(next.before, ".)]:|") }

// guessLength counts the words of the guess that the list begins with.
func (r Rules) guessLength(words []word) int {
	n := spreadDigits(words)
	switch {
	case n == 0 || r.endsAtColon(words):
		return n
	case words[0].isCode():
		return 1
	case n > r.Length() && len(digitsOf(words[:r.Length()])) == r.Length() && words[r.Length()].before != words[1].before:
		return r.Length() // the punctuation changes where the guess ends: "5-7-3 0"
	case n == 1 || n == len(words) || !words[n].isName() || words[n].first:
		return n
	case words[n].before == "" || len(digitsOf(words[:n])) > r.Length():
		return n - 1 // the last digit is a count: "5 7 3 1B"
	}
	return n
}

// endsAtColon reports whether the list begins with a whole guess and a colon, however its digits are grouped.
func (r Rules) endsAtColon(words []word) bool {
	n := spreadDigits(words)
	return n < len(words) && strings.ContainsAny(words[n].before, ":=") && len(digitsOf(words[:n])) == r.Length()
}

// spreadDigits counts the leading numbers whose separators could stand between the digits of one code.
func spreadDigits(words []word) int {
	for i, w := range words {
		if !w.isDigits() || i > 0 && (w.first || strings.Trim(w.before, " ,-") != "") {
			return i
		}
	}
	return len(words)
}

func digitsOf(words []word) string {
	var digits strings.Builder
	for _, w := range words {
		digits.WriteString(w.text)
	}
	return digits.String()
}

// scoreLength counts the words before the next clue.
func scoreLength(words []word) int {
	if n := sentenceLength(words); n > 0 {
		return n
	}
	nameFirst := isNameFirst(words)
	for i, w := range words {
		if w.isCode() || i > 0 && w.first && w.isUnknown() || w.kind == labelWord && (w.first || w.before != "") {
			return i
		}
		if !w.isDigits() {
			continue
		}
		rest := words[i+1:]
		isCount := len(rest) > 0 && rest[0].isName() && !rest[0].first
		if nameFirst {
			isCount = words[i-1].isName() && !w.first
		}
		if !isCount && (w.first || i > 0 && startsClue(words[i:])) {
			return i
		}
	}
	return len(words)
}

// isNameFirst reports whether a score runs as "S1 B2" does. An "out" may also
// stand alone, and the number after it is then the next clue's.
func isNameFirst(words []word) bool {
	if len(words) < 2 || !words[0].isName() {
		return false
	}
	return words[0].kind != outWord || strings.Trim(words[1].before, ":=") == "" || !startsClue(words[1:])
}

// startsClue reports whether a number that counts nothing is a guess or a mark, and not a stray.
func startsClue(words []word) bool {
	if words[0].kind == numberWord || len(digitsOf(words[:spreadDigits(words)])) >= MinLength {
		return true
	}
	return len(words) > 1 && !words[1].first && (words[1].kind == labelWord || words[1].isDigits() && closesMark(words[1]))
}

// holdsScore reports whether a name stands beside a count, or a call ends the words.
func holdsScore(words []word) bool {
	for i, w := range words {
		article := w.text == "a" && (i == 0 || words[i-1].kind != countWord) // "a 3 digit code"
		if isCounted(words, i) && !article || i == len(words)-1 && w.isCall() {
			return true
		}
	}
	return false
}

var (
	linePattern   = regexp.MustCompile(`[^\n\r\v\f\x{85}\x{2028}\x{2029}]+`)
	promptPattern = regexp.MustCompile(`^(?:Attempt \d+|\d+번째 시도 ):`)
)

// listWords returns the words of the lines that may hold clues. If all are
// prose it keeps them, so that the text is refused and not taken for an empty list.
func listWords(text string) []word {
	var lines [][]word
	var prompts []string
	for _, line := range linePattern.FindAllString(text, -1) {
		line = strings.TrimSuffix(normalize(line), "^C")
		if words := splitWords(line); len(words) > 0 {
			lines = append(lines, words)
			prompts = append(prompts, promptPattern.FindString(line))
		}
	}
	transcript := slices.ContainsFunc(prompts, func(prompt string) bool { return prompt != "" })
	var kept, latest []word
	for i := 0; i < len(lines); i++ {
		switch {
		case prompts[i] != "" && i+2 < len(lines) && prompts[i+2] == prompts[i] && slices.ContainsFunc(lines[i+1], word.isUnknown):
			i++ // the game refused this guess, said why, and asked again
		case prompts[i] != "" || !isProse(lines[i], transcript) || continuesClue(latest, lines[i]):
			kept = append(kept, lines[i]...)
			latest = lines[i]
		}
	}
	if len(kept) == 0 && len(lines) > 0 {
		return lines[0]
	}
	return kept
}

// continuesClue reports whether a line is the sentence of a guess on the line before, or the end of that sentence.
func continuesClue(before, line []word) bool {
	if len(before) == 0 || !isSentence(line) {
		return false
	}
	if isSentence(before) {
		_, known := splitPhrases(quote(line))
		return known
	}
	return before[len(before)-1].isDigits() && !holdsScore(before)
}

// isProse reports whether a line is a title or a remark. Only a transcript's
// remarks may mention a code, as "The secret was 280." does.
func isProse(line []word, transcript bool) bool {
	unknown := 0
	digits := 0
	for _, w := range line {
		if w.isUnknown() {
			unknown++
		} else if w.isDigits() {
			digits += len(w.text)
		}
	}
	if unknown == 0 || holdsScore(line) || line[0].isDigits() && (unknown == 1 || digits >= MinLength) {
		return false
	}
	return transcript || digits < MinLength
}
