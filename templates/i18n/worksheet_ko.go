package i18n

func koWorksheet() Worksheet {
	return Worksheet{
		Title:  "학습지",
		Lead:   "A4 용지에 맞춰 나오고, 정답과 풀이는 새 페이지에서 시작해요. 이 링크를 열면 언제나 같은 퍼즐이 나와요.",
		Change: "난이도와 퍼즐 바꾸기", Levels: "난이도(1이 가장 쉬워요)", Make: "새 학습지 만들기",
		Count: counted("퍼즐 수(%d개까지)"), BadCount: counted("학습지에는 퍼즐을 1개부터 %d개까지 넣을 수 있어요."),
		Heading: named("%s 퍼즐"), Level: counted("난이도 %d"), Number: named("학습지 번호 %s"),
		How:    counted("모든 줄에 들어맞는 서로 다른 숫자 %d개를 찾아보세요. B(볼)는 숫자만 맞은 것, S(스트라이크)는 숫자와 자리가 모두 맞은 것이에요. 아닌 숫자는 표에서 지워 가며 풀어요."),
		Answer: "정답", Answers: "정답과 풀이",
	}
}
