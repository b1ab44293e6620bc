package i18n

import (
	"fmt"
	"strconv"
)

func koBoard() Board {
	return Board{
		Goal:  counted("서로 다른 숫자 %d개를 맞혀 보세요"),
		Dealt: "컴퓨터가 숫자를 생성하였습니다. 답을 맞춰보세요!",
		Ball:  "볼", Strike: "스트라이크", Out: "아웃", HomeRun: "홈런",
		BallMeans: "숫자는 맞고 자리가 다름", StrikeMeans: "숫자와 자리가 모두 맞음", OutMeans: "맞는 숫자가 없음",
		Score: func(balls, strikes int) string {
			return strconv.Itoa(balls) + "볼 " + strconv.Itoa(strikes) + "스트라이크"
		},
		Attempt:    counted("%d번째 시도"),
		LastInning: "마지막 기회",
		History:    "던진 숫자", Keypad: "숫자판", Erase: "지우기", Send: "던지기",
		NewGame: "새 게임", Abandon: "그만두고 새로 시작",
		AbandonAsk: "하던 게임을 그만둘까요? 이 판은 기록에 남지 않아요.",
		GiveUp:     "포기하기", GiveUpAsk: "포기하고 정답을 볼까요?", KeepPlaying: "계속하기",

		Memo: "메모", Anywhere: "전체", MemoHow: "누를 때마다 없음 → 있음 → 표시 안 함",
		MemoPlaceHow: "누를 때마다 아님 → 확실 → 표시 안 함",
		Place: func(place int) string {
			return [...]string{"첫째", "둘째", "셋째", "넷째", "다섯째"}[place-1]
		},
		MarkOut: "없음", MarkIn: "있음", NotHere: "이 자리 아님", Certain: "이 자리 확실",
		Shortcuts: "단축키", KeyType: "숫자 입력", KeyMove: "칸 이동",

		Won: func(attempts int) string {
			if attempts == 1 {
				return "한 번에 맞혔어요!"
			}
			return strconv.Itoa(attempts) + "번 만에 맞혔어요!"
		},
		GaveUp: "다음엔 맞힐 수 있어요", OutOfInnings: "9이닝이 모두 끝났어요",
		Full:        counted("한 판에 %d번까지만 던질 수 있어요"),
		Secret:      func(code string) string { return "정답은 " + particle(code, "이에요.", "예요.") },
		PerfectMean: named("완벽하게 풀면 평균 %s번이에요."),
		Outcome: func(won bool, attempts int) string {
			if won {
				return strconv.Itoa(attempts) + "번 만에 홈런!"
			}
			if attempts == 0 {
				return "한 번도 안 던짐"
			}
			return strconv.Itoa(attempts) + "번 던지고 못 맞힘"
		},
		Helped: "힌트를 쓴 게임",
		Review: "복기", PlayAgain: "한 판 더",
		StaleGame:  "그사이 새 게임이 시작됐어요. 방금 입력은 반영하지 않았어요.",
		LostCookie: "저장된 게임이 손상됐거나 만료돼서 새로 시작했어요.",
	}
}

func koRefusal() Refusal {
	return Refusal{
		Empty: "아직 아무것도 입력하지 않았어요.", NotDigits: "숫자만 입력할 수 있어요.",
		Zero: "이 게임에서는 0을 쓰지 않아요.", LeadingZero: "0은 첫 자리에 올 수 없어요.",
		Length: paired("숫자 %d개가 필요한데 %d개를 입력했어요."),
		RepeatedDigit: func(digit int) string {
			return subject(strconv.Itoa(digit)) + " 겹쳐요. 서로 다른 숫자를 골라 주세요."
		},
		RepeatedGuess: func(guess string, attempt int, score string) string {
			return fmt.Sprintf("%s %s에 이미 던졌어요. (%s)", topic(guess), koNth(attempt), score)
		},
		GameOver: "이미 끝난 게임이에요.",

		PlacesUntold: "자리도 맞는지는 알 수 없어요. 그것까지 적거나 1B1S처럼 적어 주세요.",
		CountUntold:  "맞는 숫자가 몇 개인지 알 수 없어요. 개수까지 적거나 1B1S처럼 적어 주세요.",
		NotScore:     "결과는 1B1S나 아웃처럼 적어 주세요.", ScoreUnclear: "어느 쪽이 볼이고 어느 쪽이 스트라이크인지 알 수 없어요. 2B1S처럼 적어 주세요.",
		ScoreImpossible: "어떤 정답에서도 나올 수 없는 결과예요.",
		ScoreTooHigh:    counted("볼과 스트라이크는 합쳐서 %d개를 넘을 수 없어요."),
		NotClue:         "결과가 빠졌어요. 134:1B1S처럼 숫자와 결과를 함께 적어 주세요.",
		TooManyClues:    counted("단서는 %d개까지 넣을 수 있어요."),
		Clue: func(number int, text, cause string) string {
			return fmt.Sprintf("%s 단서(%s): %s", koNth(number), text, cause)
		},
		Setting: func(name, value string) string {
			return fmt.Sprintf("%s 값(%s)이 올바르지 않아요.", name, value)
		},
		Choices: named("%s 중에서 골라 주세요."),
	}
}
