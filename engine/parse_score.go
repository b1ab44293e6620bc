package engine

import (
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A word of a typed score is a count, or the name of what is counted.
type scoreWord struct {
	kind  wordKind
	count int
}

type wordKind int

const (
	ballWord wordKind = iota
	strikeWord
	outWord
	homeRunWord
	countWord
)

// ParseScore reads a score in any common spelling: "2B1S", "1s 2b", "3B",
// "ball: 1 strike: 1", "1볼 1스트라이크", "out", "낫싱", "홈런".
func (r Rules) ParseScore(text string) (Score, error) {
	text = norm.NFC.String(strings.ToLower(normalize(text))) // macOS can paste Hangul as loose letters
	if text == "" {
		return Score{}, ErrEmpty
	}
	words, ok := splitScore(text)
	if !ok || len(words) == 0 {
		return Score{}, ErrNotScore
	}
	score, err := r.readScore(words)
	if err == nil {
		err = r.checkScore(score)
	}
	if err != nil {
		return Score{}, err
	}
	return score, nil
}

func (r Rules) readScore(words []scoreWord) (Score, error) {
	if len(words) == 1 {
		switch words[0] {
		case scoreWord{kind: outWord}, scoreWord{kind: countWord, count: 0}:
			return Score{}, nil
		case scoreWord{kind: homeRunWord}:
			return Score{Strikes: r.Length()}, nil
		}
	}
	if len(words)%2 != 0 {
		return Score{}, ErrScoreUnclear
	}
	var counts [homeRunWord]int
	var named [homeRunWord]bool
	countFirst := words[0].kind == countWord
	for i := 0; i < len(words); i += 2 {
		count, name := words[i], words[i+1]
		if !countFirst {
			count, name = name, count
		}
		if count.kind != countWord || name.kind >= homeRunWord || named[name.kind] {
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

func splitScore(text string) ([]scoreWord, bool) {
	if strings.HasPrefix(text, "-") { // a minus sign, not a separator
		return nil, false
	}
	var words []scoreWord
	for {
		if text = strings.TrimLeft(text, " ,-/:=+&!"); text == "" {
			return words, true
		}
		word, rest, ok := cutScoreWord(text)
		if !ok {
			return nil, false
		}
		words = append(words, word)
		text = rest
	}
}

func cutScoreWord(text string) (word scoreWord, rest string, ok bool) {
	if rest = strings.TrimLeft(text, "0123456789"); rest != text {
		count, err := strconv.ParseUint(text[:len(text)-len(rest)], 10, 16)
		return scoreWord{kind: countWord, count: int(count)}, rest, err == nil
	}
	// Longer spellings come first. ㅠ and ㄴ are the B and S keys with Hangul input on.
	for _, entry := range []struct {
		word      scoreWord
		spellings string
	}{
		{scoreWord{kind: homeRunWord}, "home run|homerun|홈런|정답"},
		{scoreWord{kind: countWord, count: 1}, "one|원"},
		{scoreWord{kind: countWord, count: 2}, "two|투"},
		{scoreWord{kind: countWord, count: 3}, "three|쓰리|스리"},
		{scoreWord{kind: countWord, count: 4}, "four|포"},
		{scoreWord{kind: countWord, count: 5}, "five|파이브"},
		{scoreWord{kind: outWord}, "nothing|none|outs|out|o|아웃|낫싱|낫씽"},
		{scoreWord{kind: countWord, count: 0}, "zero|no|노"},
		{scoreWord{kind: ballWord}, "balls and|ball and|balls|ball|b|볼|ㅠ"},
		{scoreWord{kind: strikeWord}, "strikes and|strike and|strikes|strike|s|스트라이크|스트|스|ㄴ"},
	} {
		for spelling := range strings.SplitSeq(entry.spellings, "|") {
			if rest, ok = strings.CutPrefix(text, spelling); ok {
				return entry.word, rest, true
			}
		}
	}
	return scoreWord{}, "", false
}
