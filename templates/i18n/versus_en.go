package i18n

func enVersus() Versus {
	return Versus{
		Title: "Versus", Preview: "Play a stranger, a friend, a whole class or the computer. No account needed.",
		Race: "Race or class", Pair: "On one phone", Another: "Play a match",
	}
}
