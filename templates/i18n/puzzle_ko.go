package i18n

import "fmt"

func koPuzzle() Puzzle {
	return Puzzle{
		Title: "퍼즐", Preview: "단서 몇 줄에 정답은 딱 하나. 찾을 수 있나요?", Clues: "단서", Rating: "퍼즐 레이팅",
		LevelOf: counted("난이도 %d(최고 5)"), ShareText: counted("난이도 %d 퍼즐이에요. 정답은 딱 하나! 풀어 볼래요?"),
		OneAnswer: "정답은 하나뿐이에요", Returned: "놓친 퍼즐, 숫자만 바꿨어요",
		OneChance: "기회는 한 번이에요", Unrated: "연습이라 레이팅은 그대로예요",
		Hinted: "힌트를 봐서 레이팅은 그대로예요", Offline: "지금은 기록할 수 없어 레이팅 없이 풀어요",
		Send: "정답 내기", GiveUp: "정답 보기",
		GiveUpAsk: "그만 풀고 정답을 볼까요?", GiveUpRatedAsk: "정답을 볼까요? 틀린 것으로 기록돼요.",

		HintLead: "추리를 하나씩 알려 드려요.", HintCosts: "힌트를 보면 레이팅에 반영되지 않아요.",
		FirstHint: "첫 추리 보기",

		Right: "정답이에요!", Wrong: "아쉬워요, 정답은 이거예요", GaveUp: "정답은 이거예요",
		Breaks: func(guess string, row int, would, is string) string {
			return fmt.Sprintf("%s 정답이라면 %s은 %s여야 하는데, 실제로는 %s예요.", subject(guess), koRows(row), would, is)
		},
		RatingNow: func(rating int, change string) string { return fmt.Sprintf("레이팅 %d (%s)", rating, change) },
		ComesBack: "이 퍼즐은 나중에 숫자를 바꿔 다시 나와요",
		Solution:  "풀이", StepOf: paired("풀이 %d / %d"),
		Back: "이전", Forward: "다음 추리", ToVerdict: "결과 보기",
		Next: "다음 퍼즐", BackToRun: "타격전으로",
		ToPuzzles: "퍼즐 풀러 가기", BadLink: "링크가 손상됐어요. 끝까지 복사됐는지 확인해 주세요.",
		Busy: "퍼즐을 만드느라 바빠요. 잠시 후에 다시 해 주세요.",

		Tally: paired("퍼즐 %[2]d개 중 %[1]d개 정답"), Moved: paired("레이팅 변화: %d에서 %d까지"),
	}
}
