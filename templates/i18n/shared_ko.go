package i18n

func koShared() Shared {
	return Shared{
		Room: named("%s에 초대해요"), Club: named("‘%s’에 초대해요"),
		Challenge: "도전장이 왔어요", ChallengeFrom: named("%s 님의 도전장"),
		Puzzle: counted("난이도 %d 퍼즐"),
		Result: named("친구의 기록: %s"),
		Play:   "더 잘할 수 있나요? 링크를 열면 바로 시작해요.", PlayTodays: "오늘의 문제를 풀고 겨뤄 보세요.",
	}
}
