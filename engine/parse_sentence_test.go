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

// The riddles are model-written, in the forms that such riddles take.
var riddles = map[string]string{
	"358 - One digit is correct, and in the right spot":                                "358:0B1S",
	"392 → One number is right but wrongly placed.":                                    "392:1B0S",
	"871: two digits are correct, both in the wrong position":                          "871:2B0S",
	"640 Nothing is right\n075 All the numbers are wrong\n931 None of them is correct": "640:0B0S,075:0B0S,931:0B0S",
	"Hint 2: Code 8 1 5: Two correct, one well placed and one misplaced":               "815:1B1S",
	"What opens the safe?\n\nClue #1\n317\n2 numbers are correct and well placed":      "317:0B2S",
	"147 숫자 하나가 맞고 자리도 맞아요":                                                            "147:0B1S",
	"964 두 개는 맞지만 위치가 틀림":                                                              "964:2B0S",
	"523 맞는 숫자가 없다":                                                                    "523:0B0S",
	"456 Out 0B 0S":                                                                    "456:0B0S",

	"1 456 아웃 0B 0S\n2 280 Home run 3S":                                         "456:0B0S,280:3S",
	"This lock has a 3 digit key. Find the correct one!\n7 3 8 nothing correct": "738:0B0S",

	"682 ONE NUMBER IS CORRECT\nAND WELL-PLACED\nCan you get it right?":          "682:0B1S",
	"682 one is right and in its place. 614 one is right but out of place":       "682:0B1S,614:1B0S",
	"1. 206 Two digits are right, but neither is in the right place":             "206:2B0S",
	"206 Two numbers are correct but they aren’t in their correct positions":     "206:2B0S",
	"206 two are correct, but only one is in the right place":                    "206:1B1S",
	"206 two are correct: one is placed correctly and the other is misplaced":    "206:1B1S",
	"206 One is correct and well placed, another is correct but in a wrong spot": "206:1B1S",
	"206 Only one of the three digits is right, but the position is wrong":       "206:1B0S",
	"206 one right number, wrong place; the rest are wrong":                      "206:1B0S",
	"206 All three digits are correct but all are misplaced":                     "206:3B",
	"206 all digits are correct, one is well placed":                             "206:2B1S",
	"206 well placed: 1, misplaced: 2":                                           "206:2B1S",
	"206 No digits are correct\n314 1B":                                          "206:0B0S,314:1B0S",
	"힌트 1: 682 하나의 숫자가 맞고, 올바른 위치에 있습니다":                                         "682:0B1S",
	"614 숫자 1개는 맞지만 잘못된 위치에 있다":                                                  "614:1B0S",
	"614 한 개만 맞는데 자리는 맞지 않아요":                                                    "614:1B0S",
	"206 숫자 2개가 맞지만 둘 다 자리가 달라요":                                                 "206:2B0S",
	"206 두 개가 맞고 그중 하나만 제자리에 있음":                                                 "206:1B1S",
	"206 하나는 숫자와 자리가 모두 맞고, 하나는 숫자만 맞고 위치가 다름":                                   "206:1B1S",
	"738 모두 틀림\n135 아무것도 맞지 않습니다\n246 맞는 게 하나도 없어요":                              "738:0B0S,135:0B0S,246:0B0S",
}

func TestALockRiddleIsReadAsPeopleMeetIt(t *testing.T) {
	for text, want := range riddles {
		clues, err := engine.Rules{}.ParseClues(text)
		if got := engine.FormatClues(clues); err != nil || got != want {
			t.Errorf("%q: got %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestASentenceWithTwoMeaningsIsRefusedWithItsCause(t *testing.T) {
	for sentence, want := range map[string]error{
		"two digits are correct":                       engine.ErrPlacesUntold,
		"one digit is wrong":                           engine.ErrPlacesUntold,
		"one correct, one misplaced":                   engine.ErrPlacesUntold,
		"숫자 두 개가 맞아요":                                  engine.ErrPlacesUntold,
		"every digit is wrongly placed":                engine.ErrCountUntold,
		"nothing is in the right place":                engine.ErrCountUntold,
		"correct but wrongly placed":                   engine.ErrCountUntold,
		"모두 위치가 틀림":                                    engine.ErrCountUntold,
		"at least one is correct and well placed":      engine.ErrNotScore,
		"one or two are correct and well placed":       engine.ErrNotScore,
		"not all are correct":                          engine.ErrNotScore,
		"두 자리가 맞아요":                                    engine.ErrNotScore,
		"하나는 맞고 자리도 맞을까":                               engine.ErrNotScore,
		"one is correct, two are well placed":          engine.ErrScoreUnclear,
		"one is well placed and wrongly placed":        engine.ErrScoreUnclear,
		"one is well placed, two are correct":          engine.ErrScoreUnclear,
		"four are correct but wrongly placed":          engine.ScoreTooHighError{Length: 3},
		"all are correct, two of them are well placed": engine.ErrScoreImpossible,
	} {
		if _, err := (engine.Rules{}).ParseClues("815 " + sentence); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", sentence, err, want)
		}
	}
}

// FuzzRiddles tells random clues in a random mix of sentences, and reads them back.
func FuzzRiddles(f *testing.F) {
	for seed := range uint64(300) {
		f.Add(seed)
	}
	all := everyRuleSet(f)
	f.Fuzz(func(t *testing.T, seed uint64) {
		random := rand.New(rand.NewPCG(seed, 0))
		pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
		rules := all[random.IntN(len(all))]
		secret := rules.CodeAt(random.IntN(rules.Count()))
		mark := pick("", "N. ", "Hint N: ", "Clue #N\n", "힌트 N: ")
		spread := pick("", "", " ")
		link := pick(": ", " → ", "\n")
		var text strings.Builder
		var want []engine.Clue
		for row := range 1 + random.IntN(6) {
			guess := rules.CodeAt(random.IntN(rules.Count()))
			clue := engine.Clue{Guess: guess, Score: secret.Score(guess)}
			want = append(want, clue)
			text.WriteString(strings.ReplaceAll(mark, "N", fmt.Sprint(row+1)) + strings.Join(strings.Split(guess.String(), ""), spread))
			text.WriteString(link + tell(clue.Score, pick) + pick("\n", ".\r\n", "\n\n"))
		}
		if got, err := rules.ParseClues(text.String()); err != nil || !slices.Equal(got, want) {
			t.Errorf("%v, %q: got %v, %v", rules, text.String(), got, err)
		}
	})
}

func tell(score engine.Score, pick func(...string) string) string {
	en := func(n int) string {
		return pick(fmt.Sprint(n), []string{"no", "one", "two", "three", "four", "five"}[n])
	}
	ko := func(n int) string {
		return pick(fmt.Sprint(n, "개"), []string{"", "하나", "두 개", "세 개", "네 개", "다섯 개"}[n])
	}
	placed := pick("well placed", "in the right place", "in the correct position", "correctly placed")
	misplaced := pick("wrongly placed", "in the wrong spot", "misplaced", "not in the right place")
	balls, strikes := score.Balls, score.Strikes
	switch {
	case balls+strikes == 0:
		return pick("Nothing is correct", "all wrong", "맞는 숫자가 없습니다", "전부 틀렸어요")
	case balls == 0:
		return pick(en(strikes)+" correct and "+placed, "숫자 "+ko(strikes)+"가 맞고 "+pick("자리도 맞다", "위치도 정확함"))
	case strikes == 0:
		return pick(en(balls)+" digits are right but "+misplaced, ko(balls)+"는 맞지만 "+pick("자리가 틀려요", "위치가 다릅니다"))
	}
	return pick(
		en(balls+strikes)+" correct, "+en(strikes)+" "+placed,
		en(strikes)+" "+placed+" and "+en(balls)+" "+misplaced,
		ko(balls+strikes)+"가 맞고, 그중 "+ko(strikes)+"는 자리도 맞아요",
	)
}
