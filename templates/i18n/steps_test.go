package i18n

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
)

// told is all that is said about some clues, a line for each step and for each line inside one.
func told(words *Steps, clues []engine.Clue, steps []deduce.Step) (lines []string) {
	for _, step := range steps {
		lines = append(append(lines, words.Text(clues, step)), words.Inside(clues, step)...)
	}
	return lines
}

func TestStepsAreSaidWithGuessesAndDigits(t *testing.T) {
	for _, c := range []struct{ length, clues, english, korean string }{
		{
			"4", "1234:2B0S,5678:2B0S",
			"1234 has two right digits and 5678 has two. That makes all four digits of the secret. So 0 and 9 are out.",
			"정답 숫자가 1234에 2개, 5678에 2개 있어요. 합치면 정답 숫자 4개가 다 채워져요. 그러니 0과 9는 정답에 없어요.",
		},
		{
			"3", "134:0B0S,238:1B1S",
			"The strike in 238 is 2 or 8. If 2 is first, the secret is 2 8 _. If 8 is third, the secret is _ 2 8. Either way, the second digit is 2 or 8",
			"2가 첫째 자리라면, 정답은 2 8 _ 꼴이에요. 8이 셋째 자리라면, 정답은 _ 2 8 꼴이에요. 어느 쪽이든 둘째 자리에는 2나 8만 올 수 있고",
		},
		{
			"3", "123:0B0S,145:1B0S",
			"145 has one right digit, and 1 is out. So just one of 4 and 5 is in, and two of 0, 6, 7, 8 and 9 are in.",
			"4와 5 중 하나만 정답에 있고, 나머지 두 개는 0, 6, 7, 8, 9 중에 있어요.",
		},
		{
			"3", "950:1B0S,518:0B1S,204:1B0S,456:1B1S",
			"But without 5, 950 would need 9 or 0, 518 would need 1 or 8, and 456 would need 4 and 6. That is four digits, and the secret has only three.",
			"하지만 5가 없다면 950에서 9와 0 중 한 개가 필요하고, 518에서 1과 8 중 한 개가 필요하고, 456에서 4와 6이 필요해요. 합치면 4개인데",
		},
		{
			"4", "1703:2B0S,5180:1B0S,4360:2B1S,8276:0B1S",
			"1703 has two right digits, so without 7 it needs at least one of 1 and 0. 5180 has one, so it has room for only one of those. That fills 5180, and leaves 1703 one short. So 3 is in, and 5 and 8 are out.",
			"1703에는 정답 숫자가 2개인데 7은 아니니, 1과 0 중 적어도 한 개가 필요해요. 5180에는 1개뿐이니, 1과 0 중 한 개까지만 돼요.",
		},
		{
			"4", "1703:2B0S,5180:1B0S,4360:2B1S,8276:0B1S",
			"The shared 7 would be in, and counting it once would make two. The only other digit left would be 4. That would be only three, and the secret has four.",
			"다 합쳐도 3개뿐인데 정답은 4자리예요.",
		},
		{
			"5", "89370:2B1S,28476:0B1S,95486:1B2S,19860:3B0S,08197:2B0S",
			"That makes at most three. The only other digits left are 3 and 5. That is just enough for five, so none can be counted twice, as 7 or 8 would be.",
			"겨우 5개라서, 겹치는 7이나 8이 있으면 두 번 센 만큼 모자라요.",
		},
		{
			"4", "3517:1B1S,4259:1B1S,1596:1B2S",
			"Suppose that 3 is third or fourth. That can’t be. It goes the same way if 7 is first or third. So 3 is not third or fourth, and 7 is not first or third.",
			"3이 셋째나 넷째 자리라고 해 볼까요? 앞뒤가 맞지 않아요. 7이 첫째나 셋째 자리라고 해도 마찬가지예요.",
		},
		{"3", "642:0B1S", "642 has no balls, so each of its digits is where it stands or nowhere. So 6 can only be first, 4 can only be second, and 2 can only be third.", "6은 첫째에만 올 수 있고"},
	} {
		rules, _ := engine.ParseRules(c.length, "", "")
		clues, _ := rules.ParseClues(c.clues)
		for messages, want := range map[*Messages]string{english(): c.english, korean(): c.korean} {
			said := strings.Join(told(&messages.Coach.Steps, clues, deduce.Tell(rules, clues, deduce.Options{}).Steps), "\n")
			if strings.Count(said, want) != 1 {
				t.Errorf("%q is not once in:\n%s", want, said)
			}
		}
	}
}

func TestPlacesOfOneDigitAreListedTogether(t *testing.T) {
	notAt := func(digit, place int) deduce.Fact { return deduce.Fact{Kind: deduce.NotAt, Digit: digit, Place: place} }
	for messages, want := range map[*Messages]string{
		english(): "9 is not first, second or fourth, and 2 is not third.",
		korean():  "9는 첫째도 아니고 둘째도 아니고 넷째도 아니고, 2는 셋째 자리가 아니에요.",
	} {
		if got := messages.Coach.Steps.Say(notAt(9, 0), notAt(9, 1), notAt(9, 3), notAt(2, 2)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryStepHasWholeSentencesAndNoRowNumbers(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	languages := NewCatalog().All()
	inEnglish, inKorean := &english().Coach.Steps, &korean().Coach.Steps
	fault := regexp.MustCompile(`  | [.,]|%|[Rr]ow|번째|-\d|(있|없|이|아니|하)\.|[^.?]$|least none|only none|하나[이은과] |^ `)
	for i := range 450 {
		rules, _ := engine.NewRules(3+i%3, engine.Digits(i/3%3), 0)
		secret := rules.CodeAt(random.IntN(rules.Count()))
		clues := make([]engine.Clue, 1+random.IntN(5))
		for row := range clues {
			guess := rules.CodeAt(random.IntN(rules.Count()))
			clues[row] = engine.Clue{Guess: guess, Score: secret.Score(guess)}
		}
		steps := slices.Concat(deduce.Explain(rules, clues, deduce.Options{}).Steps, deduce.Tell(rules, clues, deduce.Options{}).Steps)
		for _, messages := range languages {
			for _, text := range told(&messages.Coach.Steps, clues, steps) {
				if fault.MatchString(text) {
					t.Fatalf("%v: a step reads %q", clues, text)
				}
			}
		}
		for _, step := range steps {
			checkSupposed(t, inEnglish.Inside(clues, deduce.Step{Steps: step.Steps}), inKorean.Inside(clues, deduce.Step{Steps: step.Steps}))
		}
	}
}

func checkSupposed(t *testing.T, inEnglish, inKorean []string) {
	t.Helper()
	for _, line := range inEnglish {
		if !strings.Contains(line, "would") && !strings.Contains(line, "could") {
			t.Fatalf("what is supposed reads as a fact: %q", line)
		}
	}
	for _, line := range inKorean {
		if strings.Count(line, "이 경우") > 1 || !strings.Contains(line, "이 경우") && !strings.Contains(line, "면") {
			t.Fatalf("what is supposed is not marked once: %q", line)
		}
	}
}
