package i18n

import (
	"fmt"
	"strings"
)

// koAny is a subject: "0이", "2나 9가" or "1, 5, 8 중 하나라도".
func koAny(digits []int) string {
	switch len(digits) {
	case 1:
		return subject(koDigits(digits...))
	case 2:
		return subject(koOr(digits))
	}
	return koOr(digits) + "라도"
}

// koOnly goes before 없: "2와 8밖에 ", or nothing for no digits.
func koOnly(digits []int) string {
	if len(digits) == 0 {
		return ""
	}
	return koDigits(digits...) + "밖에 "
}

func koSums() Sums {
	object := func(digits []int) string { return particle(koDigits(digits...), "을", "를") }
	return Sums{
		Hold: func(guesses []string, counts []int) string {
			parts := make([]string, len(guesses))
			for i, guess := range guesses {
				parts[i] = fmt.Sprintf("%s에 %d개", guess, counts[i])
			}
			return "정답 숫자가 " + strings.Join(parts, ", ") + " 있"
		},
		Shares:  func(out []int) string { return "겹치는 " + topic(koDigits(out...)) + " 정답에 없" },
		Besides: func(in []int) string { return "여기 안 나온 " + koDigits(in...) + "도 정답에 있" },
		Fills:   counted("합치면 정답 숫자 %d개가 다 채워져요."),
		Repeats: func(total, length int, twice, thrice []int) string {
			var repeats []string
			if len(twice) > 0 {
				repeats = append(repeats, object(twice)+" 두 번")
			}
			if len(thrice) > 0 {
				repeats = append(repeats, object(thrice)+" 세 번")
			}
			return fmt.Sprintf("합치면 %d개인데 정답은 %d자리예요. 겹치는 %s 센 거예요. 그래야 딱 맞으니, 여기 안 나온 숫자는 들어갈 수 없어요.", total, length, strings.Join(repeats, ", "))
		},
		Makes: func(total, length int, once []int) string {
			text := "합치면"
			if len(once) > 0 {
				text = "겹치는 " + object(once) + " 한 번만 세면"
			}
			if total == length {
				return fmt.Sprintf("%s 정답 숫자 %d개가 겨우 채워져요.", text, length)
			}
			return fmt.Sprintf("%s 정답 숫자 %d개 중 많아야 %d개예요.", text, length, total)
		},
		Outside: func(digits []int) string {
			return "여기 안 나온 숫자 중에 남은 건 " + koOnly(digits) + "없"
		},
		NotTwice: func(digits []int) string {
			return "겹치는 " + koAny(digits) + " 정답에 있다면 한 숫자를 거듭 센 셈이라 개수가 모자라요."
		},
		Needs: func(guess string, n int, among []int, more bool) string {
			needed := " 필요하"
			if more {
				needed = " 더 필요하"
			}
			if n == len(among) {
				return guess + "에서 " + subject(koDigits(among...)) + needed
			}
			return fmt.Sprintf("%s에서 %s 중 %s가%s", guess, koDigits(among...), koCount(n), needed)
		},
		Without: func(digits []int, sentence string) string {
			if len(digits) == 0 {
				return sentence
			}
			return subject(koDigits(digits...)) + " 없다면 " + strings.TrimPrefix(sentence, koInThisCase)
		},
		Overflows:  paired("합치면 %d개인데 정답은 %d자리뿐이에요."),
		FallsShort: paired("다 합쳐도 %d개뿐인데 정답은 %d자리예요."),
		MakesUp:    named("그만큼 채우려면 %s"),
		Remains:    counted("나머지 %d개는 다른 숫자에서 찾아야 해요."),
		KeepsUp: func(guess string, n int, among []int, what Tally) string {
			if len(among) == 1 && n == 1 {
				return guess + "에는 " + subject(koDigits(among...)) + " 꼭 필요하"
			}
			return fmt.Sprintf("%s의 %s 중에 %s %s 필요하", guess, koDigits(among...), koTally(what), koCount(n))
		},
		Differs: koDiffers,
	}
}

func koDiffers(guess, other string, only, otherOnly []int, what Tally, more int) string {
	instead, count := "대신", "정답 숫자 개수"
	if what == strikes {
		instead, count = "자리에", "스트라이크 개수"
	}
	change := fmt.Sprintf("%s %s %d개 더 많아요", topic(guess), koTally(what), more)
	if more == 0 {
		change = guess + "도 " + count + "가 같아요"
	}
	return fmt.Sprintf("%s에서 %s %s %s 넣은 %s.", other, koDigits(otherOnly...), instead, particle(koDigits(only...), "을", "를"), change)
}
