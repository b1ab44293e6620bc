package i18n

import (
	"math/rand/v2"
	"strings"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
)

func TestStepIsSaidAsAFriendWould(t *testing.T) {
	rules, _ := engine.ParseRules("4", "", "")
	clues, _ := rules.ParseClues("1234:2B0S,5678:2B0S")
	step := deduce.Explain(rules, clues, deduce.Options{}).Toward(deduce.Fact{Kind: deduce.Out, Digit: 9})[0]
	for messages, want := range map[*Messages]string{
		english(): "Row 1 has 2 right digits, and row 2 has 2. That makes all 4 digits of the secret. So 0 and 9 are out.",
		korean():  "정답 숫자가 첫 번째 줄에 2개, 두 번째 줄에 2개 있어요. 더하면 벌써 4개가 다 나왔어요. 그러니 0과 9는 정답에 없어요.",
	} {
		if got := messages.Coach.Steps.Text(clues, step); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestPlacesOfOneDigitAreListedTogether(t *testing.T) {
	notAt := func(digit, place int) deduce.Fact { return deduce.Fact{Kind: deduce.NotAt, Digit: digit, Place: place} }
	got := english().Coach.Steps.Say(notAt(9, 0), notAt(9, 1), notAt(9, 3), notAt(2, 2))
	if want := "9 is not first, second or fourth and 2 is not third."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEveryStepHasWholeSentences(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	languages := NewCatalog().All()
	said := map[string]bool{}
	for i := range 900 {
		rules, _ := engine.NewRules(3+i%3, engine.Digits(i/3%3), 0)
		secret := rules.CodeAt(random.IntN(rules.Count()))
		clues := make([]engine.Clue, 2+random.IntN(4))
		for row := range clues {
			guess := rules.CodeAt(random.IntN(rules.Count()))
			clues[row] = engine.Clue{Guess: guess, Score: secret.Score(guess)}
		}
		for _, outer := range deduce.Explain(rules, clues, deduce.Options{}).Steps {
			for _, step := range append(outer.Steps, outer) {
				sample := step.Technique.String() + map[bool]string{true: ", broken"}[len(step.Facts) == 0]
				for _, messages := range languages {
					text := messages.Coach.Steps.Text(clues, step)
					if !strings.HasSuffix(text, ".") || strings.Contains(text, "  ") || strings.Contains(text, " .") || strings.Contains(text, "%") {
						t.Fatalf("%v: %s reads %q", clues, sample, text)
					}
					if !said[messages.Tag+sample] {
						said[messages.Tag+sample] = true
						t.Log(clues, sample, text)
					}
				}
			}
		}
	}
}

func TestStepSaysWhatItsArithmeticRestsOn(t *testing.T) {
	rules, _ := engine.ParseRules("4", "", "")
	clues, _ := rules.ParseClues("1234:2B0S,5678:1B0S,2190:1B1S,3509:2B0S,6120:0B1S")
	for messages, wanted := range map[*Messages][]string{
		english(): {
			"Row 3 has 2 right digits, and row 4 has 2. With 9 counted only once, that leaves just one of the secret’s 4 digits to find.",
			"Row 5 has no balls. Each digit in it is a strike or out. So 6 is not third or fourth.",
		},
		korean(): {
			"겹치는 9는 한 번만 세니까, 4개가 되려면 딱 하나가 더 필요해요.",
			"볼이 없어요. 이 줄의 숫자는 제자리에 있거나 아예 정답에 없어요.",
		},
	} {
		var said strings.Builder
		for _, step := range deduce.Explain(rules, clues, deduce.Options{}).Steps {
			said.WriteString(messages.Coach.Steps.Text(clues, step) + "\n")
		}
		for _, want := range wanted {
			if !strings.Contains(said.String(), want) {
				t.Errorf("%q is not in:\n%s", want, &said)
			}
		}
	}
}
