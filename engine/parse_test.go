package engine_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"numberbaseball/engine"
)

var typedGuesses = []struct {
	text, digits, reads string
	refused             error
}{
	{text: "028", reads: "028"},
	{text: "  134 ", reads: "134"},
	{text: "1 3 4", reads: "134"},
	{text: "1,3,4", reads: "134"},
	{text: "1, 3, 4", reads: "134"},
	{text: "1-3-4", reads: "134"},
	{text: "１３４", reads: "134"},
	{text: "１，３、４", reads: "134"},
	{text: "１－３ー４", reads: "134"},
	{text: "1–3−4", reads: "134"},
	{text: "134\r\n", reads: "134"},
	{text: "\ufeff134", reads: "134"},
	{text: "1\u00a03\u30004\u2003", reads: "134"},
	{text: "\u202a1\u200b3\u20604\u202c\u3164", reads: "134"},
	{text: "1\ufe0f\u20e33\ufe0f\u20e34\ufe0f\u20e3", reads: "134"},
	{text: "", refused: engine.ErrEmpty},
	{text: "\u200b \u3000", refused: engine.ErrEmpty},
	{text: "28", refused: engine.LengthError{Want: 3, Got: 2}},
	{text: "1234", refused: engine.LengthError{Want: 3, Got: 4}},
	{text: "1234567890123", refused: engine.LengthError{Want: 3, Got: 13}},
	{text: "112", refused: engine.RepeatedDigitError{Digit: 1}},
	{text: "1a3", refused: engine.ErrNotDigits},
	{text: "ㅂㅈㄷ", refused: engine.ErrNotDigits},
	{text: "1e2", refused: engine.ErrNotDigits},
	{text: "-134", refused: engine.ErrNotDigits},
	{text: "－134", refused: engine.ErrNotDigits},
	{text: "1.34", refused: engine.ErrNotDigits},
	{text: "13²", refused: engine.ErrNotDigits},
	{text: "13\xff4", refused: engine.ErrNotDigits},
	{text: "<b>1</b>", refused: engine.ErrNotDigits},
	{text: "102", digits: "1-9", refused: engine.ErrZero},
	{text: "012", digits: "no-leading-zero", refused: engine.ErrLeadingZero},
	{text: "102", digits: "no-leading-zero", reads: "102"},
}

func TestGuessIsReadAsPeopleTypeIt(t *testing.T) {
	for _, c := range typedGuesses {
		code, err := rulesOf(t, "3", c.digits, "").ParseCode(c.text)
		if code.String() != c.reads || !errors.Is(err, c.refused) {
			t.Errorf("%q: got %q, %v; want %q, %v", c.text, code, err, c.reads, c.refused)
		}
	}
}

var typedScores = []struct {
	text           string
	balls, strikes int
	refused        error
}{
	{text: "2B1S", balls: 2, strikes: 1},
	{text: "1s 2b", balls: 2, strikes: 1},
	{text: "２Ｂ，\u200b１Ｓ", balls: 2, strikes: 1},
	{text: "S1 B2", balls: 2, strikes: 1},
	{text: "ball: 1\nstrike: 1", balls: 1, strikes: 1},
	{text: "two balls and one strike", balls: 2, strikes: 1},
	{text: "3B", balls: 3},
	{text: "1볼 1스트라이크", balls: 1, strikes: 1},
	{text: "1\u1107\u1169\u11af", balls: 1},
	{text: "노볼 투스트라이크", strikes: 2},
	{text: "1ㅠ1ㄴ", balls: 1, strikes: 1},
	{text: "1S 1B 1O", balls: 1, strikes: 1},
	{text: "2 strikes", strikes: 2},
	{text: "홈런!", strikes: 3},
	{text: "아웃"},
	{text: "3아웃"},
	{text: "낫싱"},
	{text: "out"},
	{text: "Nothing"},
	{text: "", refused: engine.ErrEmpty},
	{text: "1B2S", refused: engine.ErrScoreImpossible},
	{text: "3B1S", refused: engine.ScoreTooHighError{Length: 3}},
	{text: "1 2", refused: engine.ErrScoreUnclear},
	{text: "12", refused: engine.ErrScoreUnclear},
	{text: "1B 1B", refused: engine.ErrScoreUnclear},
	{text: "1B 2", refused: engine.ErrScoreUnclear},
	{text: "-1B", refused: engine.ErrNotScore},
	{text: "good", refused: engine.ErrNotScore},
	{text: "99999999999999999999B", refused: engine.ErrNotScore},
}

func TestScoreIsReadInAnyCommonSpelling(t *testing.T) {
	for _, c := range typedScores {
		score, err := engine.Rules{}.ParseScore(c.text)
		if score != (engine.Score{Balls: c.balls, Strikes: c.strikes}) || !errors.Is(err, c.refused) {
			t.Errorf("%q: got %v, %v; want %+v", c.text, score, err, c)
		}
	}
}

var typedClues = []string{
	"134:0B0S,238:1B1S",
	"134:0B0S 238:1B1S",
	"134 아웃\r\n238 1볼 1스트라이크\r\n",
	"１３４：out； 2 3 8 = 1s 1b,",
}

func TestCluesAreReadInAnyCommonLayout(t *testing.T) {
	for _, text := range typedClues {
		clues, err := engine.Rules{}.ParseClues(text)
		if got := engine.FormatClues(clues); err != nil || got != typedClues[0] {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestRefusedClueIsNamed(t *testing.T) {
	for _, c := range []struct {
		text string
		want engine.ClueError
	}{
		{"134:0B0S,238", engine.ClueError{Number: 2, Text: "238", Err: engine.ErrNotClue}},
		{"113:1b", engine.ClueError{Number: 1, Text: "113:1b", Err: engine.RepeatedDigitError{Digit: 1}}},
		{"134:1b,238:1B2S", engine.ClueError{Number: 2, Text: "238:1B2S", Err: engine.ErrScoreImpossible}},
		{strings.Repeat("134:1b,", 101), engine.ClueError{Number: 101, Text: "134:1b", Err: engine.ErrTooManyClues}},
	} {
		clues, err := engine.Rules{}.ParseClues(c.text)
		if !errors.Is(err, c.want) || len(clues) != c.want.Number-1 {
			t.Errorf("%q: got %d clues and %v, want %v", c.text, len(clues), err, c.want)
		}
	}
}

func FuzzParseCode(f *testing.F) {
	for i, c := range typedGuesses {
		f.Add(c.text, uint8(i))
	}
	all := everyRuleSet(f)
	f.Fuzz(func(t *testing.T, text string, pick uint8) {
		rules := all[int(pick)%len(all)]
		if code, err := rules.ParseCode(text); err == nil && rules.CodeAt(rules.Index(code)) != code {
			t.Errorf("%q gave %v, which is no code of %v", text, code, rules)
		}
	})
}

func FuzzParseScore(f *testing.F) {
	for i, c := range typedScores {
		f.Add(c.text, uint8(i))
	}
	all := everyRuleSet(f)
	f.Fuzz(func(t *testing.T, text string, pick uint8) {
		rules := all[int(pick)%len(all)]
		if score, err := rules.ParseScore(text); err == nil && !slices.Contains(rules.Scores(), score) {
			t.Errorf("%q gave %v, which is no score of %v", text, score, rules)
		}
	})
}

func FuzzParseClues(f *testing.F) {
	for _, text := range typedClues {
		f.Add(text)
	}
	for _, c := range writtenLists {
		f.Add(c.text)
	}
	for text := range riddles {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		clues, _ := engine.Rules{}.ParseClues(text)
		again, err := engine.Rules{}.ParseClues(engine.FormatClues(clues))
		if err != nil || !slices.Equal(clues, again) {
			t.Errorf("%q gave %v, which reads back as %v, %v", text, clues, again, err)
		}
	})
}
