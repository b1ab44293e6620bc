package engine

import (
	"slices"
	"strings"
)

// A statement is what a sentence says of some digits: "two are correct but wrongly placed".
type statement struct {
	subject meaning // counted, every or rest
	count   int
	again   bool    // it speaks of digits that were counted before: "both"
	said    meaning // any of right, wrong, placed and misplaced
}

// sentenceLength counts the words of a sentence that the list begins with, or returns 0.
func sentenceLength(words []word) int {
	n := 0
	for ; n < len(words); n++ {
		w := words[n]
		opensClue := w.kind == labelWord && n+1 < len(words) && words[n+1].isDigits()
		if opensClue || w.isDigits() && startsClue(words[n:]) {
			break
		}
	}
	if !isSentence(words[:n]) {
		return 0
	}
	return n
}

// isSentence reports whether the words judge digits as a lock riddle does.
func isSentence(words []word) bool {
	return slices.ContainsFunc(words, word.isUnknown) && judgingPattern().MatchString(strings.ToLower(quote(words)))
}

// readSentence reads a score such as "one digit is correct, but wrongly placed".
func (r Rules) readSentence(words []word) (Score, error) {
	phrases, known := splitPhrases(quote(words))
	if !known {
		return Score{}, ErrNotScore
	}
	told := tally{rules: r, right: untold, placed: untold, misplaced: untold, wrong: untold}
	for _, s := range statementsOf(phrases) {
		if err := told.add(s); err != nil {
			return Score{}, err
		}
	}
	return told.score()
}

// statementsOf gives each subject what is said after it, or before it where the sentence runs "well placed: 1".
func statementsOf(phrases []phrase) []statement {
	if len(phrases) > 0 && !phrases[0].isSubject() && phrases[len(phrases)-1].isSubject() {
		slices.Reverse(phrases)
	}
	statements := []statement{{}}
	for _, p := range phrases {
		last := &statements[len(statements)-1]
		if !p.isSubject() {
			last.said |= p.meaning
			continue
		}
		if last.subject != 0 && last.said != 0 || last.subject == counted && p.meaning == counted {
			statements = append(statements, statement{})
			last = &statements[len(statements)-1]
		}
		last.again = last.again || p.meaning == every
		if last.subject != counted { // a number says more than the word beside it: "all three", "둘 다"
			last.subject = p.meaning
			last.count = p.count
		}
	}
	return statements
}

const untold = -1

// tally is how many digits a sentence has put in each class so far.
type tally struct {
	rules                           Rules
	right, placed, misplaced, wrong int
	sameDigits                      bool // the misplaced ones are among those counted as right
}

func (t *tally) add(s statement) error {
	if s.subject == rest && s.said == wrong {
		return nil
	}
	count, err := t.countOf(s)
	if err != nil {
		return err
	}
	var class *int
	switch s.said {
	case placed, placed | right:
		class = &t.placed
	case misplaced, misplaced | right:
		class = &t.misplaced
		t.sameDigits = s.again || s.subject == rest
	case wrong:
		class = &t.wrong
	case right:
		if t.placed != untold || t.misplaced != untold {
			return ErrScoreUnclear // a total, or some more?
		}
		class = &t.right
	default:
		return ErrScoreUnclear
	}
	if *class != untold {
		return ErrScoreUnclear
	}
	*class = count
	return nil
}

func (t *tally) countOf(s statement) (int, error) {
	switch {
	case s.subject == counted:
		return s.count, nil
	case s.subject == rest && t.right != untold:
		return t.right - max(t.placed, 0) - max(t.misplaced, 0), nil
	case s.subject != every:
		return 0, ErrCountUntold
	case t.right != untold:
		return t.right, nil
	case s.said == misplaced: // digits that are out are in no right place either
		return 0, ErrCountUntold
	}
	return t.rules.Length(), nil
}

func (t *tally) score() (Score, error) {
	length := t.rules.Length()
	if t.right == untold && t.wrong != untold {
		t.right = length - t.wrong
	}
	score := Score{Balls: max(t.misplaced, 0), Strikes: max(t.placed, 0)}
	switch {
	case t.right > length || t.wrong > length:
		return score, ScoreTooHighError{length}
	case t.right == untold && score == Score{}:
		return score, ErrCountUntold
	case t.right == untold:
		return score, nil
	case t.placed == untold && t.misplaced == untold && t.right > 0:
		return score, ErrPlacesUntold
	case t.misplaced == untold:
		score.Balls = t.right - score.Strikes
	case t.placed == untold && t.wrong == untold && t.mayMeanStrikes():
		return score, ErrPlacesUntold
	case t.placed == untold:
		score.Strikes = t.right - score.Balls
	}
	if min(score.Balls, score.Strikes) < 0 || score.Balls+score.Strikes != t.right || t.wrong != untold && t.wrong+t.right != length {
		return score, ErrScoreUnclear
	}
	return score, nil
}

// mayMeanStrikes reports whether "one correct, one misplaced" could also count its correct digits apart, as Mastermind does.
func (t *tally) mayMeanStrikes() bool {
	return t.misplaced > 0 && !t.sameDigits && t.rules.checkScore(Score{Balls: t.misplaced, Strikes: t.right}) == nil
}
