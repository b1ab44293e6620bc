package i18n

func koRun() Run {
	return Run{
		Title: "3분 타격전", Lead: "3분 동안 퍼즐을 몇 개나 풀 수 있을까요?",
		Terms:    "갈수록 어려워지고, 3아웃이면 끝나요.",
		Invited:  "친구가 푼 것과 같은 퍼즐이 나와요. 3아웃이면 끝나요.",
		OwnFirst: "하던 타격전이에요. 끝낸 뒤에 친구의 링크를 다시 열어 주세요.",
		Start:    "플레이 볼!", Again: "한 판 더", Stop: "그만하기", StopAsk: "여기서 끝낼까요? 지금까지 친 안타는 기록돼요.",
		Number: counted("%d번 퍼즐"), OnTo: counted("이제 %d번 퍼즐!"),
		Hits: counted("%d안타"), Outs: counted("%d아웃"), Count: counted("타격전 %d판"),
		Hit: "안타!",
		Out: func(answer string) string {
			return "아웃! 정답은 " + particle(answer, "이었어요.", "였어요.")
		},
		Best: "타격전 최고 기록", NewBest: "최고 기록이에요!", Repeated: "전에 풀어 본 퍼즐이라 최고 기록에는 넣지 않아요.",
		Misses: "놓친 퍼즐", YouSaid: "낸 답", Challenge: "친구에게 같은 퍼즐 보내기",
		ShareText: counted("3분 타격전에서 %d안타! 같은 퍼즐로 도전해 볼래요?"),
	}
}
