package i18n

import (
	"fmt"
	"strings"
)

// koAny is a subject: "0이", "2나 9가" or "1, 5, 8 중 하나라도".
func koAny(digits []int) string {
	if len(digits) > 2 {
		return koOr(digits) + "라도"
	}
	return subject(koOr(digits))
}

func koObject(digits []int) string { return particle(koDigits(digits...), "을", "를") }

func koGiven(digits []int, ending string) string {
	if len(digits) == 0 {
		return ""
	}
	return koDigits(digits...) + ending
}

func koSums() Sums {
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
				repeats = append(repeats, koObject(twice)+" 두 번")
			}
			if len(thrice) > 0 {
				repeats = append(repeats, koObject(thrice)+" 세 번")
			}
			return fmt.Sprintf("합치면 %d개라 정답보다 %d개 많아요. 겹치는 %s 센 게 틀림없어요.", total, total-length, strings.Join(repeats, ", "))
		},
		NoRoom: "다른 숫자는 더 들어갈 수 없어요.",
		Makes: func(total int, once []int, exact bool) string {
			text := "합치면 "
			if len(once) > 0 {
				text = "겹치는 " + topic(koDigits(once...)) + " 정답에 있으니, 한 번만 세면 "
			}
			if !exact {
				text += "많아야 "
			}
			return fmt.Sprintf("%s%d개예요.", text, total)
		},
		Outside: func(digits []int) string {
			if len(digits) == 0 {
				return "다른 숫자는 모두 정답에 없"
			}
			return "남은 다른 숫자는 " + koDigits(digits...) + "밖에 없"
		},
		JustEnough: func(length int, notTwice []int) string {
			if len(notTwice) == 0 {
				return fmt.Sprintf("다 있어야 겨우 %d개가 돼요.", length)
			}
			return fmt.Sprintf("겨우 %d개라서, 겹치는 %s 있으면 두 번 센 만큼 모자라요.", length, koAny(notTwice))
		},
		Needs: func(guess string, n int, among, besides []int) string {
			text := guess + "에서 " + koGiven(besides, " 말고도 ")
			if n == len(among) {
				return text + subject(koDigits(among...)) + " 필요하"
			}
			return text + koDigits(among...) + " 중 " + koCount(n) + "가 필요하"
		},
		Without: func(digits []int, sentence string) string {
			if len(digits) == 0 {
				return sentence
			}
			return subject(koDigits(digits...)) + " 없다면 " + strings.TrimPrefix(sentence, koInThisCase)
		},
		Overflows:  paired("합치면 %d개인데 정답은 %d자리뿐이에요."),
		FallsShort: paired("다 합쳐도 %d개뿐인데 정답은 %d자리예요."),
		Remains:    counted("나머지 %d개는 다른 숫자에서 찾아야 해요."),
		Differs:    koDiffers,
		AtLeast: func(s side, what Tally) string {
			needed := subject(koDigits(s.shared...)) + " 꼭"
			if s.bound < len(s.shared) {
				needed = koDigits(s.shared...) + " 중 적어도 " + koCount(s.bound) + "가"
			}
			if len(s.known) == 0 {
				return fmt.Sprintf("%s에는 %s %d개 있으니, %s 다 맞아도 %s 필요해요.", s.guess, koTally(what), s.tally, subject(koDigits(s.own...)), needed)
			}
			return fmt.Sprintf("%s에는 %s %d개인데 %s 아니니, %s 필요해요.", s.guess, koTally(what), s.tally, topic(koDigits(s.known...)), needed)
		},
		AtMost: func(s side, what Tally) string {
			has := fmt.Sprintf("%s에는 %d개뿐", s.guess, s.tally)
			if what == strikes {
				has = fmt.Sprintf("%s에도 같은 자리에 있지만 스트라이크는 %d개뿐", s.guess, s.tally)
			}
			room := "더는 안 돼요."
			if s.bound > 0 {
				room = koDigits(s.shared...) + " 중 " + koCount(s.bound) + "까지만 돼요."
			}
			if len(s.known) == 0 {
				return has + "이니, " + room
			}
			return has + "인데 " + subject(koDigits(s.known...)) + " 이미 있으니, " + room
		},
		Settles: func(full, short string, n int) string {
			switch {
			case short == "":
				return "이걸로 " + topic(full) + " 다 찼어요."
			case full == "":
				return fmt.Sprintf("%s에는 아직 %d개가 더 필요해요.", short, n)
			}
			return fmt.Sprintf("이걸로 %s 다 찼고, %s에는 %d개가 더 필요해요.", topic(full), short, n)
		},
	}
}

func koDiffers(a, b side, what Tally) string {
	instead, count := "대신", "정답 숫자 개수"
	if what == strikes {
		instead, count = "자리에", "스트라이크 개수"
	}
	change := fmt.Sprintf("%s %s %d개 더 많아요", topic(a.guess), koTally(what), a.tally-b.tally)
	if a.tally == b.tally {
		change = a.guess + "도 " + count + "가 같아요"
	}
	return fmt.Sprintf("%s에서 %s %s %s 넣은 %s.", b.guess, koDigits(b.own...), instead, koObject(a.own), change)
}
