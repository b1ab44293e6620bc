package engine_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"numberbaseball/engine"
)

var writtenLists = []struct{ length, text, reads string }{
	{"3", "756: 1S, 1B", "756:1B1S"},
	{"3", "756 1스트라이크, 1볼", "756:1B1S"},
	{"3", "123 노 스트라이크, 노 볼", "123:0B0S"},
	{"3", "123 1 스트라이크 1 볼.", "123:1B1S"},
	{"3", "756 -> 1스트라이크 1볼", "756:1B1S"},
	{"3", "756 → 1S 1B", "756:1B1S"},
	{"3", "756 - 1s 1b", "756:1B1S"},
	{"3", "1. 614 - 아웃\n2. 573 - 1B", "614:0B0S,573:1B0S"},
	{"3", "5 7 3 0S 1B", "573:1B0S"},
	{"3", "123 1S1B 456 0B0S", "123:1B1S,456:0B0S"},
	{"3", "1번째 시도 : 134\n0B0S\n2번째 시도 : 238\n1B1S", "134:0B0S,238:1B1S"},
	{"4", "3456 1A2B", "3456:2B1S"},
	{"4", "1234 1 bull 2 cows", "1234:2B1S"},
	{"4", "1234 1B2C", "1234:2B1S"},
	{"3", "012 1 Hit / 2 Blow", "012:2B1S"},

	{"3", "", ""},
	{"3", "1) 614 out 2) 5 7 3 1B", "614:0B0S,573:1B0S"},
	{"3", "① ６１４：아웃。\u2028② ５７３ ⇒ １Ｂ", "614:0B0S,573:1B0S"},
	{"3", "- 614 (out)\r• 573 [1 ball]\r", "614:0B0S,573:1B0S"},
	{"3", "1회 614 낫싱 / 2회 573 원볼", "614:0B0S,573:1B0S"},
	{"3", "1st guess: 614, result: out; 2nd guess: 573, result: 1B", "614:0B0S,573:1B0S"},
	{"3", "Monday's game\n\nguess,score\n1,614,0\n2,573,\"1B\"", "614:0B0S,573:1B0S"},
	{"3", "| 1 | 614 | 0S 0B out |\n| 2 | 573 | 1B |", "614:0B0S,573:1B0S"},
	{"3", "6 1 4 S0 B0 5,7,3 S0 B1", "614:0B0S,573:1B0S"},
	{"3", "숫자를 입력해주세요 : 713\n3스트라이크\n3개의 숫자를 모두 맞히셨습니다! 게임 종료", "713:3S"},
	{"3", "6-1-4 0, 573 out 2 ball 1, 123:O3,456:1B", "614:0B0S,573:1B0S,123:0B0S,456:1B0S"},
	{"3", "280 3S home run!", "280:3S"},
	{"4", "1234 1B2C\n5678 1B", "1234:2B1S,5678:0B1S"},
	{"4", "12 34:1B,567 8=2B,1 235:1S", "1234:1B0S,5678:2B0S,1235:0B1S"},
	{"3", "$ baseball play --secret 280\nAttempt 1: 112\n1 is repeated.\nAttempt 1: 134\nball: 0\nstrike: 0\nAttempt 2: ^C\nGame over.", "134:0B0S"},
	{"3", "Attempt 1: 134 out\nAttempt 1: 238 1B1S", "134:0B0S,238:1B1S"},
}

func TestListIsReadAsPeopleWriteIt(t *testing.T) {
	for _, c := range writtenLists {
		clues, err := rulesOf(t, c.length, "", "").ParseClues(c.text)
		if got := engine.FormatClues(clues); err != nil || got != c.reads {
			t.Errorf("%q: got %q, %v; want %q", c.text, got, err, c.reads)
		}
	}
}

func TestDoubtfulListIsRefusedWithItsCause(t *testing.T) {
	for text, want := range map[string]engine.ClueError{
		"1234 2B":                  {Number: 1, Text: "1234 2B", Err: engine.LengthError{Want: 3, Got: 4}},
		"1 2 3 4 2B":               {Number: 1, Text: "1 2 3 4 2B", Err: engine.LengthError{Want: 3, Got: 4}},
		"123 1S\n45 1B":            {Number: 2, Text: "45 1B", Err: engine.LengthError{Want: 3, Got: 2}},
		"123 1 1":                  {Number: 1, Text: "123 1 1", Err: engine.ErrScoreUnclear},
		"123 0 1\n456 1B":          {Number: 1, Text: "123 0 1", Err: engine.ErrScoreUnclear},
		"123 1B 2":                 {Number: 1, Text: "123 1B 2", Err: engine.ErrScoreUnclear},
		"123 1B out":               {Number: 1, Text: "123 1B out", Err: engine.ErrScoreUnclear},
		"123 1B, 456 1S, 789 1B1C": {Number: 1, Text: "123 1B", Err: engine.ErrScoreUnclear},
		"123 1S\n456":              {Number: 2, Text: "456", Err: engine.ErrNotClue},
		"123 456 1B":               {Number: 1, Text: "123", Err: engine.ErrNotClue},
		"hello":                    {Number: 1, Text: "hello", Err: engine.ErrNotClue},
		"756: 1S, 1X":              {Number: 1, Text: "756: 1S, 1X", Err: engine.ErrNotScore},
		"123:-1B":                  {Number: 1, Text: "123:-1B", Err: engine.ErrNotScore},
		"123 1S 1\xba\xbc":         {Number: 1, Text: "123 1S 1\ufffd\ufffd", Err: engine.ErrNotScore},
		"abc:1B":                   {Number: 1, Text: "abc:1B", Err: engine.ErrNotDigits},
		"123 1S\nthen 456 1B":      {Number: 2, Text: "then", Err: engine.ErrNotClue},
	} {
		if _, err := (engine.Rules{}).ParseClues(text); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", text, err, want)
		}
	}
}

// FuzzWrittenClues writes random clues in a random mix of habits, and reads them back.
func FuzzWrittenClues(f *testing.F) {
	for seed := range uint64(300) {
		f.Add(seed)
	}
	all := everyRuleSet(f)
	f.Fuzz(func(t *testing.T, seed uint64) {
		random := rand.New(rand.NewPCG(seed, 0))
		pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
		rules := all[random.IntN(len(all))]
		secret := rules.CodeAt(random.IntN(rules.Count()))
		mark := pick("", "- ", "N. ", "(N) ", "N번째 시도 : ", "Guess N: ", "N회 ")
		spread := pick("", "", " ", "-", ", ")
		link := pick(" ", ":", " = ", " → ", "\t", "：", " - ", "\n")
		score := pick("xByS", "ys xb", "S:y B:x", "y스트라이크, x볼", "yAxB", "yBxC", "x balls and y strikes.")
		end := pick("\n", "\r\n", "\r", ", ", "; ", " ")
		var text strings.Builder
		var want []engine.Clue
		for row := range 1 + random.IntN(12) {
			guess := rules.CodeAt(random.IntN(rules.Count()))
			clue := engine.Clue{Guess: guess, Score: secret.Score(guess)}
			want = append(want, clue)
			fill := strings.NewReplacer("N", fmt.Sprint(row+1), "x", fmt.Sprint(clue.Score.Balls), "y", fmt.Sprint(clue.Score.Strikes))
			text.WriteString(fill.Replace(mark + strings.Join(strings.Split(guess.String(), ""), spread) + link + score + end))
		}
		if got, err := rules.ParseClues(text.String()); err != nil || !slices.Equal(got, want) {
			t.Errorf("%v, %q: got %v, %v", rules, text.String(), got, err)
		}
	})
}
