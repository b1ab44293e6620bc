package engine

import (
	"slices"
	"strconv"
	"strings"
)

// ParseScore reads a score in any common spelling: "2B1S", "1s 2b", "3B",
// "ball: 1 strike: 1", "1볼 1스트라이크", "out", "낫싱", "홈런", "1A2B", "1 bull 2 cows",
// or a lock riddle's sentence, such as "one digit is right but wrongly placed".
func (r Rules) ParseScore(text string) (Score, error) {
	text = normalize(text)
	switch {
	case text == "":
		return Score{}, ErrEmpty
	case strings.HasPrefix(text, "-"): // a minus sign, not a separator
		return Score{}, ErrNotScore
	}
	words := splitWords(text)
	return r.readScore(words, lettersOf(words))
}

// letters decides what a B means: a ball beside an S, but a bull beside a C.
type letters struct{ s, c bool }

func lettersOf(words []word) letters {
	var used letters
	for i, w := range words {
		counted := isCounted(words, i)
		used.s = used.s || counted && w.kind == strikeWord && !strings.HasPrefix(strings.ToLower(w.text), "bull")
		used.c = used.c || counted && w.kind == ballWord && strings.HasPrefix(strings.ToLower(w.text), "c")
	}
	return used
}

// isCounted reports whether a word is a name with a count beside it.
func isCounted(words []word, i int) bool {
	return words[i].isName() && (i > 0 && words[i-1].kind == countWord || i+1 < len(words) && words[i+1].kind == countWord)
}

// readScore reads one score of a list, which is a sentence or a few counts.
func (r Rules) readScore(words []word, list letters) (score Score, err error) {
	if isSentence(words) {
		score, err = r.readSentence(words)
	} else {
		score, err = r.readCounts(words, list)
	}
	if err == nil {
		err = r.checkScore(score)
	}
	if err != nil {
		return Score{}, err
	}
	return score, nil
}

// readCounts reads a score such as "1B 2S". A lone B means what it means in the rest of the list.
func (r Rules) readCounts(words []word, list letters) (Score, error) {
	used := lettersOf(words)
	if used == (letters{}) {
		used = list
	}
	words = slices.Clone(words)
	for i, w := range words {
		switch {
		case w.kind == numberWord:
			count, err := strconv.ParseUint(w.text, 10, 16)
			if err != nil {
				return Score{}, ErrNotScore
			}
			words[i] = word{kind: countWord, text: w.text, count: int(count)}
		case w.kind > countWord:
			return Score{}, ErrNotScore
		case w.is("b") && used.c && used.s:
			return Score{}, ErrScoreUnclear
		case w.is("b") && used.c:
			words[i].kind = strikeWord
		}
	}
	return r.addUp(words)
}

// addUp reads pairs of a count and a name, a call such as "out", or both if they agree.
func (r Rules) addUp(words []word) (Score, error) {
	if len(words) == 0 {
		return Score{}, ErrNotScore
	}
	if len(words)%2 == 0 {
		return r.addPairs(words)
	}
	pairs, call := words[:len(words)-1], words[len(words)-1]
	if !call.isCall() && words[0].isCall() { // as a board shows it: "Out 0B 0S"
		pairs, call = words[1:], words[0]
	}
	var called Score
	switch {
	case call.kind == homeRunWord:
		called.Strikes = r.Length()
	case call.kind == outWord:
	case call.kind != countWord || call.count != 0 || len(pairs) > 0:
		return Score{}, ErrScoreUnclear
	}
	if counted, err := r.addPairs(pairs); len(pairs) > 0 && (err != nil || counted != called) {
		return Score{}, ErrScoreUnclear
	}
	return called, nil
}

func (r Rules) addPairs(words []word) (Score, error) {
	var counts [outWord + 1]int
	var named [outWord + 1]bool
	for pair := range slices.Chunk(words, 2) {
		count, name := pair[0], pair[1]
		if words[0].kind != countWord {
			count, name = name, count
		}
		if count.kind != countWord || !name.isName() || named[name.kind] {
			return Score{}, ErrScoreUnclear
		}
		counts[name.kind] = count.count
		named[name.kind] = true
	}
	score := Score{Balls: counts[ballWord], Strikes: counts[strikeWord]}
	// Some players also count the digits that missed: "1S 1B 1O".
	if named[outWord] && score.Balls+score.Strikes+counts[outWord] != r.Length() {
		return Score{}, ErrScoreUnclear
	}
	return score, nil
}
