package i18n

import (
	"fmt"
	"strconv"
	"strings"
)

// koNth counts as sentences do: 첫 번째, 두 번째, and in figures past ten.
func koNth(n int) string {
	words := [...]string{"첫", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열"}
	if n < 1 || n > len(words) {
		return strconv.Itoa(n) + "번째"
	}
	return words[n-1] + " 번째"
}

func koRows(rows ...int) string {
	words := make([]string, len(rows))
	for i, row := range rows {
		words[i] = koNth(row)
	}
	return strings.Join(words, ", ") + " 줄"
}

// koAnd writes "9", "0과 9" or "1, 5, 8".
func koAnd(numbers []string) string {
	if len(numbers) == 2 {
		return particle(numbers[0], "과 ", "와 ") + numbers[1]
	}
	return strings.Join(numbers, ", ")
}

func koDigits(digits ...int) string { return koAnd(strings.Split(list(digits, ", "), ", ")) }

// koCount spells a count that stands among digits.
func koCount(n int) string {
	return strings.Fields("한 두 세 네 다섯 여섯 일곱 여덟 아홉 열")[min(n, 10)-1] + " 개"
}

// koOr writes "2", "2나 8" or "1, 5, 8 중 하나".
func koOr(digits []int) string {
	switch len(digits) {
	case 1:
		return koDigits(digits...)
	case 2:
		return particle(strconv.Itoa(digits[0]), "이나 ", "나 ") + strconv.Itoa(digits[1])
	}
	return list(digits, ", ") + " 중 하나"
}

func koPlaces(places []int, between string) string {
	words := make([]string, len(places))
	for i, place := range places {
		words[i] = [...]string{"첫째", "둘째", "셋째", "넷째", "다섯째"}[place-1]
	}
	return strings.Join(words, between)
}

// koTally is what a row counts, with its subject particle.
func koTally(what Tally) string {
	return [...]string{"정답 숫자가", "스트라이크가", "볼이"}[what]
}

// A clause ends in one of the stems 있, 없, 자리이, 볼이, 아니 and 필요하. These give it an ending.
var (
	koStated = strings.NewReplacer("있.", "있어요.", "없.", "없어요.", "자리이.", "자리예요.", "볼이.", "볼이에요.", "아니.", "아니에요.", "필요하.", "필요해요.", "자리이고", "자리고")
	koNeeded = strings.NewReplacer("있.", "있어야 해요.", "없.", "없어야 해요.", "자리이.", "자리여야 해요.", "아니.", "아니어야 해요.", "자리이고", "자리고")
	koQuoted = strings.NewReplacer("있.", "있다", "없.", "없다", "자리이.", "자리라", "아니.", "아니라", "은 ", "이 ", "는 ", "가 ")
)

func koJoin(clauses []string) string     { return strings.Join(clauses, "고, ") + "." }
func koSentence(clauses []string) string { return koStated.Replace(koJoin(clauses)) }

const koInThisCase = "이 경우 "

// koMood opens what is known with when, and what follows with so.
func koMood(when, so string, ending *strings.Replacer) Mood {
	return Mood{
		State: named(when + "%s"),
		Because: func(truth string, clauses []string) string {
			if len(clauses) == 0 {
				return koSentence([]string{truth})
			}
			return truth + "는데, " + when + koSentence(clauses)
		},
		Sum:    func(text string) string { return text },
		Recall: func(clauses []string) string { return when + koSentence(clauses) },
		So:     func(clauses []string) string { return so + ending.Replace(koJoin(clauses)) },
	}
}

func koSteps() Steps {
	return Steps{
		Open:  counted("차근차근 따라가 보기(추리 %d개)"),
		Place: func(n int) string { return koPlaces([]int{n}, "") },
		Stuck: "제가 아는 추리로는 여기까지예요. 남은 후보는 이래요.",
		Grid:  "지금까지 알아낸 것이에요.", SupposedGrid: "점선 안의 표는 가정한 대로 채워 본 거예요.", SeeGrid: "표에서 보기",

		FindDigits: func(digits []int) string {
			return "더 확실한 건 없어요. 다음 공으로 " + koDigits(digits...) + " 중 어느 숫자가 있는지 알아보세요."
		},
		FindPlaces: func(digits []int) string {
			return "숫자는 다 찾았어요. 다음 공으로 " + koDigits(digits...) + "의 자리를 알아보세요."
		},
		NotPlace: func(n int) string { return koPlaces([]int{n}, "") + " 아님" },

		Clauses:  koClauses(),
		Sure:     koMood("", "그러니 ", koStated),
		Supposed: koMood(koInThisCase, "그러면 ", koNeeded),
		SupposedOnce: func(text string) string {
			before, after, found := strings.Cut(text, koInThisCase)
			if !found {
				return text
			}
			return before + koInThisCase + strings.ReplaceAll(after, koInThisCase, "")
		},
		Know: koSentence,

		AreOuts: func(guesses []string) string { return topic(koAnd(guesses)) + " 아웃이에요." },
		Has: func(guesses []string, what Tally, n int, just bool) string {
			text := koAnd(guesses) + "에는 " + koTally(what)
			switch {
			case n == 0:
				return text + " 없"
			case len(guesses) > 1:
				return fmt.Sprintf("%s %d개씩만 있", text, n)
			case just:
				return fmt.Sprintf("%s %d개만 있", text, n)
			}
			return fmt.Sprintf("%s %d개 있", text, n)
		},
		StrikeOrOut: koStrikeOrOut,
		StrikeAmong: koStrikeAmong,
		AllIn:       "이걸로 정답 숫자가 다 찼어요.",
		But:         named("하지만 %s"),
		TooMany:     "그러면 개수가 넘쳐요.", TooFew: "그러면 개수가 모자라요.",
		Suppose: func(clause string) string { return koQuoted.Replace(clause+".") + "고 해 볼까요?" },
		If:      func(clause string) string { return koQuoted.Replace(clause+".") + "면" },
		Refuted: "앞뒤가 맞지 않아요.",
		Likewise: func(clauses []string) string {
			return koQuoted.Replace(strings.Join(clauses, ".고 해도, ")+".") + "고 해도 마찬가지예요."
		},
		InThisCase: func(clauses []string) string { return "결국 " + koSentence(clauses) },
		EitherWay:  func(clauses []string) string { return "어느 쪽이든 " + koSentence(clauses) },
		Pattern:    named("정답은 %s 꼴이에요."),

		Sums: koSums(),
	}
}

func koStrikeOrOut(guesses []string, balls []int) string {
	const rule = " 적힌 자리 그대로 있거나 아예 없어요."
	if len(balls) > 0 {
		return guesses[0] + "의 볼은 " + koDigits(balls...) + "뿐이니, 나머지 숫자는" + rule
	}
	return koAnd(guesses) + "에는 볼이 없으니, 각 숫자는" + rule
}

func koStrikeAmong(guess string, digits []int, another bool) string {
	text := guess + "의 "
	if another {
		text += "남은 "
	}
	if len(digits) == 2 {
		return text + "스트라이크는 " + particle(list(digits, " 아니면 "), "이에요.", "예요.")
	}
	return text + "스트라이크는 " + koOr(digits) + "예요."
}

func koClauses() Clauses {
	about := func(digits []int) string { return topic(koDigits(digits...)) + " " }
	return Clauses{
		In:    func(digits []int) string { return about(digits) + "정답에 있" },
		Out:   func(digits []int) string { return about(digits) + "정답에 없" },
		OneOf: func(digits []int) string { return koDigits(digits...) + " 중 하나만 정답에 있" },
		SomeOf: func(n int, digits []int) string {
			return fmt.Sprintf("나머지 %s는 %s 중에 있", koCount(n), koDigits(digits...))
		},
		At: func(digit int, places []int) string {
			return about([]int{digit}) + koPlaces(places, "나 ") + " 자리이"
		},
		NotAt: func(digits, places []int) string {
			if len(places) == 1 {
				return about(digits) + koPlaces(places, "") + " 자리가 아니"
			}
			return about(digits) + koPlaces(places, "도 아니고 ") + "도 아니"
		},
		Already: strings.NewReplacer("은 ", "이 이미 ", "는 ", "가 이미 ").Replace,
		OnlyAt: func(digit, place int) string {
			return about([]int{digit}) + koPlaces([]int{place}, "") + "에만 올 수 있"
		},
		Holds: func(place int, digits []int) string {
			return koPlaces([]int{place}, "") + " 자리에는 " + koOr(digits) + "만 올 수 있"
		},
		AreBalls: func(digits []int) string { return subject(koDigits(digits...)) + " 볼이" },
		CannotBe: func(digits []int, what Tally) string { return about(digits) + koTally(what) + " 될 수 없" },
		OnlyLeft: func(digits []int) string { return "지우고 남은 숫자가 " + koGiven(digits, "밖에 ") + "없" },
		LastPlaces: func(digits []int) string {
			text := about(digits) + "정답에 있는데"
			if len(digits) == 1 {
				return text + " 갈 자리가 하나밖에 없"
			}
			return text + ", " + koDigits(digits[0]) + "부터 차례로 놓아 보면 갈 자리가 하나씩밖에 없"
		},
		LastDigit: func(places []int) string {
			turns := []string{koPlaces(places[:1], "") + " 자리에 올 수 있는 숫자는 하나밖에 없"}
			for _, place := range places[1:] {
				turns = append(turns, koPlaces([]int{place}, "")+" 자리에 올 숫자도 하나밖에 없")
			}
			return strings.Join(turns, "고, 그걸 놓으면 ")
		},
		NoDigit:  func(places []int) string { return koPlaces(places, ", ") + " 자리에 올 숫자가 없" },
		NoPlace:  func(digits []int) string { return about(digits) + "갈 자리가 없" },
		Homeless: func(digit int) string { return about([]int{digit}) + "정답에 있는데 갈 자리가 없" },
	}
}
