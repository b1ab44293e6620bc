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

// koDigits writes "9", "0과 9" or "1, 5, 8".
func koDigits(digits ...int) string {
	if len(digits) == 2 {
		return particle(strconv.Itoa(digits[0]), "과 ", "와 ") + strconv.Itoa(digits[1])
	}
	return list(digits, ", ")
}

// These give a clause its ending, as a statement and as a supposition.
var (
	koStated   = strings.NewReplacer("있.", "있어요.", "없.", "없어요.", "자리이.", "자리예요.", "아니.", "아니에요.", "자리이고", "자리고")
	koSupposed = strings.NewReplacer("있.", "있다고", "없.", "없다고", "자리이.", "자리라고", "아니.", "아니라고", "은 ", "이 ", "는 ", "가 ")
)

// koSentence joins clauses, each of which ends in the stem 있, 없, 자리이 or 아니.
func koSentence(clauses []string) string {
	return koStated.Replace(strings.Join(clauses, "고, ") + ".")
}

// What a row counts, each with its subject particle.
const koRight, koStrike, koBall = "정답 숫자가", "스트라이크가", "볼이"

func koSteps() Steps {
	return Steps{
		Techniques: [...]string{
			"아웃 지우기", "다 찾은 줄", "스트라이크 찾기", "볼 찾기", "지우고 남은 숫자", "숫자 다 모으기",
			"하나 남은 자리", "하나 남은 숫자", "갈 곳 없는 숫자", "아닌 자리 지우기", "볼 세기",
			"남은 숫자 세기", "두 줄 비교", "스트라이크 비교", "가정해 보기",
		},
		Open:  counted("차근차근 따라가 보기(추리 %d개)"),
		Place: func(n int) string { return [...]string{"첫째", "둘째", "셋째", "넷째", "다섯째"}[n-1] },
		Stuck: "제가 아는 추리로는 여기까지예요. 남은 후보는 이래요.",

		In:    func(digits []int) string { return topic(koDigits(digits...)) + " 정답에 있" },
		Out:   func(digits []int) string { return topic(koDigits(digits...)) + " 정답에 없" },
		OneOf: func(digits []int) string { return koDigits(digits...) + " 중 하나만 정답에 있" },
		At:    func(digit, place int) string { return topic(koDigits(digit)) + " " + koNth(place) + " 자리이" },
		NotAt: func(digits, places []int) string {
			parts := make([]string, len(digits))
			for i, digit := range digits {
				parts[i] = koNth(places[i])
				if i == 0 || digit != digits[i-1] {
					parts[i] = topic(koDigits(digit)) + " " + parts[i]
				}
			}
			return strings.Join(parts, ", ") + " 자리가 아니"
		},
		Know:  koSentence,
		SoFar: func(clauses []string) string { return "여기까지 보면 " + koSentence(clauses) },
		So:    func(clauses []string) string { return "그러니 " + koSentence(clauses) },

		OutRow:      func(row int) string { return koRows(row) + "은 아웃이라, 맞는 숫자가 하나도 없어요." },
		CountUsedUp: koUsedUp(koRight), CountNeeded: koNeeded(koRight, "이미 지웠어요."),
		StrikesUsedUp: koUsedUp(koStrike), StrikesNeeded: koNeeded(koStrike, "스트라이크일 수 없어요."),
		BallsUsedUp: koUsedUp(koBall), BallsNeeded: koNeeded(koBall, "볼일 수 없어요."),
		StrikeOrOut: func(others bool) string {
			if others {
				return "나머지는 스트라이크이거나 정답에 없는 숫자예요."
			}
			return "이 줄의 숫자는 제자리에 있거나 아예 정답에 없어요."
		},
		AllIn: func(digits []int) string {
			return fmt.Sprintf("정답 숫자 %d개(%s)를 모두 찾았어요.", len(digits), list(digits, ", "))
		},
		OnlyLeft: counted("지우고 남은 숫자가 딱 %d개예요."),
		OnlyPlace: func(digit int) string {
			return topic(koDigits(digit)) + " 정답에 있는데, 들어갈 자리가 하나만 남았어요."
		},
		NoPlace: func(digit int) string {
			return topic(koDigits(digit)) + " 어느 자리에도 들어갈 수 없어요."
		},
		OnlyDigit: func(place int) string {
			return koNth(place) + " 자리에 올 수 있는 숫자가 하나만 남았어요."
		},
		Suppose: func(clause string) string {
			return koSupposed.Replace(clause+".") + " 해 볼까요?"
		},
		Refuted: func(rows []int) string {
			if len(rows) == 0 {
				return "그러면 숫자를 자리에 다 넣을 수 없어요."
			}
			return koRows(rows...) + "을 따라가 보면 앞뒤가 맞지 않아요."
		},

		Sums:    koSums(),
		Clashes: koClashes(),
	}
}

func koSums() Sums {
	return Sums{
		RowsHold: func(rows, counts []int) string {
			parts := make([]string, len(rows))
			for i, row := range rows {
				parts[i] = fmt.Sprintf("%s에 %d개", koRows(row), counts[i])
			}
			return "정답 숫자가 " + strings.Join(parts, ", ") + " 있어요."
		},
		NoneSpare: func(length int, shared, others []int) string {
			text := ""
			if len(others) > 0 {
				text = koDigits(others...) + "까지 "
			}
			if len(shared) > 0 {
				return fmt.Sprintf("%s더하면 %d개가 넘으니, 겹치는 %s 거듭 센 것이고 다른 숫자가 낄 틈은 없어요.", text, length, particle(koDigits(shared...), "을", "를"))
			}
			return fmt.Sprintf("%s더하면 벌써 %d개가 다 나왔어요.", text, length)
		},
		AllNeeded: func(length int, shared []int) string {
			text := fmt.Sprintf("%d개를 채우려면 그 밖에 남은 숫자가 모두 필요", length)
			if len(shared) > 0 {
				return text + "하고, 겹치는 " + particle(koDigits(shared...), "을", "를") + " 두 번 셀 여유도 없어요."
			}
			return text + "해요."
		},
		OneSpare: func(length int, shared, others []int) string {
			text := ""
			if len(others) > 0 {
				text = koDigits(others...) + "까지 더해도, "
			}
			if len(shared) > 0 {
				text = "겹치는 " + topic(koDigits(shared...)) + " 한 번만 세니까, " + text
			}
			return fmt.Sprintf("%s%d개가 되려면 딱 하나가 더 필요해요.", text, length)
		},
		MoreCount:   koMore("대신", koRight),
		MoreStrikes: koMore("자리에", koStrike),
	}
}

func koClashes() Clashes {
	tooMany := func(thing string) func(row, n int) string {
		return func(row, n int) string {
			if n == 0 {
				return fmt.Sprintf("그런데 %s에는 %s 하나도 없어야 해요.", koRows(row), thing)
			}
			return fmt.Sprintf("그런데 %s에는 %s %d개뿐이어야 해요.", koRows(row), thing, n)
		}
	}
	tooFew := func(thing string) func(row, n int) string {
		return func(row, n int) string {
			return fmt.Sprintf("그러면 %s에서 %s %d개 나올 수가 없어요.", koRows(row), thing, n)
		}
	}
	return Clashes{
		TooMany: tooMany(koRight), TooFew: tooFew(koRight),
		TooManyStrikes: tooMany(koStrike), TooFewStrikes: tooFew(koStrike),
		TooManyBalls: tooMany(koBall), TooFewBalls: tooFew(koBall),
		WrongLength: counted("그러면 정답 숫자를 딱 %d개로 맞출 수 없어요."),
		Homeless: func(digit int) string {
			return "그러면 " + topic(koDigits(digit)) + " 정답에 있는데도 들어갈 자리가 없어요."
		},
		EmptyPlace: func(place int) string { return "그러면 " + koNth(place) + " 자리에 올 숫자가 없어요." },
		RowsClash: func(row, other int) string {
			return "그러면 " + koRows(row) + "과 " + koRows(other) + "의 결과가 함께 나올 수 없어요."
		},
	}
}

func koUsedUp(thing string) func(row, n int, known []int) string {
	return func(row, n int, known []int) string {
		if n == 0 {
			return fmt.Sprintf("%s에는 %s 없어요.", koRows(row), thing)
		}
		return fmt.Sprintf("%s에는 %s %d개뿐인데, 그게 바로 %s", koRows(row), thing, n, particle(koDigits(known...), "이에요.", "예요."))
	}
}

func koNeeded(thing, cannot string) func(row, n int, known []int) string {
	return func(row, n int, known []int) string {
		if len(known) == 0 {
			return fmt.Sprintf("%s에는 %s %d개라서, 가능한 숫자가 모두 필요해요.", koRows(row), thing, n)
		}
		return fmt.Sprintf("%s에는 %s %d개인데, %s %s", koRows(row), thing, n, topic(koDigits(known...)), cannot)
	}
}

func koMore(instead, thing string) func(row, more, other int, only, otherOnly []int) string {
	return func(row, more, other int, only, otherOnly []int) string {
		change := fmt.Sprintf("%s %d개 더 많아요", thing, more)
		if more == 0 {
			change = thing + " 늘지도 줄지도 않았어요"
		}
		return fmt.Sprintf("%s은 %s의 %s %s %s 넣었는데, %s.", koRows(row), koRows(other), koDigits(otherOnly...), instead, particle(koDigits(only...), "을", "를"), change)
	}
}
