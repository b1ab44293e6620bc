package i18n

func enWorking() Working {
	return Working{
		ReadAs: counted("Read as %d digits"),
		Title:  "Step by step",
		Answer: named("So the secret is %s."),
	}
}
