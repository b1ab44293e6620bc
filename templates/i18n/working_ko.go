package i18n

func koWorking() Working {
	return Working{
		ReadAs: counted("%d자리로 읽기"),
		Title:  "차근차근 추리하기",
		Answer: func(code string) string { return "그래서 정답은 " + particle(code, "이에요.", "예요.") },
	}
}
