package i18n

// Working is the wording of a list of clues being read and worked out.
type Working struct {
	ReadAs func(length int) string
	Title  string
	Answer func(code string) string
}

func enWorking() Working {
	return Working{
		ReadAs: counted("Read as %d digits"),
		Title:  "Step by step",
		Answer: named("So the secret is %s."),
	}
}

func koWorking() Working {
	return Working{
		ReadAs: counted("%d자리로 읽기"),
		Title:  "차근차근 추리하기",
		Answer: func(code string) string { return "그래서 정답은 " + particle(code, "이에요.", "예요.") },
	}
}
