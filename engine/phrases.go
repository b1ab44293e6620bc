package engine

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// A phrase is the unit in which the sentences of lock riddles are read.
type phrase struct {
	meaning meaning
	count   int
}

type meaning uint8

const (
	counted meaning = 1 << iota
	every
	rest
	right
	wrong
	placed
	misplaced
	doubtful // it has two meanings
)

func (p phrase) isSubject() bool { return p.meaning&(counted|every|rest) != 0 }

// Parts of the patterns below. Korean endings are listed, so that an unknown one, which may deny, is refused.
const (
	enGood  = `(?:correct|right|proper|good|exact)(?:ly)?|well`
	enBad   = `(?:incorrect|wrong|bad|different)(?:ly)?`
	enPlace = `(?:place|position)d?|(?:place|position|spot|location|slot)s?|positioned|located|order`
	enNot   = `(?:not|isn.t|aren.t) (?:(?:in|at|on) )?(?:(?:the|its|their|a) )?`

	koEnding = `(?:습니다|입니다|합니다|됩니다|지만|으나|으며|는데|은데|[고다음는은아어요함하해한히게되된됨었며임]|이에요|예요)*`
	koGood   = `(?:맞았|맞|정확|일치|올바[르른름]|올바릅니다|옳|같)`
	koWrong  = `(?:` + koGood + `하?지는? ?않|안 ?맞|틀[리린림려렸]|틀립니다|잘못|다[르른름]|달라|다릅니다|불일치)`
	koPlace  = `(?:숫자[와랑도]? ?)?(?:자리|위치|순서)(?:까지|[가는도만에])* ?(?:모두 |전부 |둘 ?다 |다 )?`
	koBefore = `(?:는|은|한|된)? ?(?:자리|위치)에`
)

type phraseRule struct {
	pattern *regexp.Regexp
	phrase
}

// phraseRules are tried in order. A rule with no meaning skips words that say nothing.
var phraseRules = sync.OnceValue(func() []phraseRule {
	rule := func(meaning meaning, count int, english, korean string) phraseRule {
		return phraseRule{regexp.MustCompile(`^(?:(?:` + english + `)\b|` + korean + `)`), phrase{meaning, count}}
	}
	or := func(pattern string) string { return `(?:` + pattern + `)` }
	good, bad, place := or(enGood), or(enBad), or(enPlace)
	return []phraseRule{
		rule(doubtful, 0, `not all`, `(?:\d|한|두|세|네) ?자리`), // 자리 is a digit as well as a place
		rule(0, 0, `(?:out )?of (?:the )?(?:[3-5]|three|four|five)`, `(?:[3-5]|세|네|다섯) ?(?:개|숫자) ?중(?:에서?)?`),
		rule(misplaced, 0,
			`mis-?placed|out of `+place+`|`+bad+`[ -]`+place+`|`+enNot+`(?:`+good+`[ -])?`+place+`|`+place+` (?:is |are )?(?:`+bad+`|not `+good+`)`,
			koPlace+koWrong+koEnding+`|`+koWrong+koBefore+`|제 ?자리[가는에]* ?(?:아[니님닌]|아닙니다|있지 ?않)`+koEnding),
		rule(placed, 0,
			good+`[ -]`+place+`|in (?:its |their )?`+place+`|`+place+` (?:is |are )?`+good,
			koPlace+koGood+koEnding+`|`+koGood+koBefore+`|제 ?자리`+koEnding),
		rule(wrong, 0, `incorrect|wrong|(?:not|isn.t|aren.t) (?:correct|right)`, koWrong+koEnding),
		rule(right, 0, `correct|right`, koGood+koEnding),
		rule(every, 0, `all|every|everything|each|both|they`, `모두|모든|전부|다|하나도|아무 ?것도|전혀`),
		rule(rest, 0, `others?|rest|remaining`, `나머지`),
		rule(counted, 0, `none|nothing|no|neither|zero`, `없`+koEnding),
		rule(counted, 1, `a (?:single|digit|number)|one|another`, `하나|한`),
		rule(counted, 2, `two`, `둘|두`),
		rule(counted, 3, `three`, `셋|세`),
		rule(counted, 4, `four`, `넷|네`),
		rule(counted, 5, `five`, `다섯`),
		rule(0, 0,
			`digits?|numbers?|is|are|and|but|though|in|at|on|of|the|an?|its|it.s|it|their|them|these|those|which|only|just|exactly|also|too|there|here|with`,
			`숫자|번호|그리고|하지만|그러나|그 ?중(?:에서?)?|있`+koEnding+`|입니다|[개것게수이가은는도만의를에중]|[^\pL\d\x{FFFD}]`),
	}
})

// judgingPattern finds the words that make a line a riddle's sentence.
var judgingPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`correct|right|wrong|place|position|자리|위치|` + koGood + `|` + koWrong)
})

// splitPhrases reads a sentence, and reports whether it knew every word. So "at least one" is never taken for "one".
func splitPhrases(sentence string) (phrases []phrase, known bool) {
	for rest := strings.ToLower(strings.Join(strings.Fields(sentence), " ")); rest != ""; {
		next, size := firstPhrase(rest)
		if size == 0 || next.meaning == doubtful {
			return nil, false
		}
		if next.meaning != 0 {
			phrases = append(phrases, next)
		}
		rest = rest[size:]
	}
	return phrases, true
}

func firstPhrase(text string) (first phrase, size int) {
	for _, rule := range phraseRules() {
		if match := rule.pattern.FindString(text); match != "" {
			return rule.phrase, len(match)
		}
	}
	if count, err := strconv.Atoi(text[:1]); err == nil {
		return phrase{counted, count}, 1
	}
	return phrase{}, 0
}
