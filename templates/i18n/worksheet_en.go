package i18n

func enWorksheet() Worksheet {
	return Worksheet{
		Title:  "Worksheet",
		Lead:   "It prints on A4, with the answers starting on a new page. This link always gives the same puzzles.",
		Change: "Change the level or the puzzles", Levels: "Level (1 is the easiest)", Make: "Make a new worksheet",
		Count: counted("Puzzles (up to %d)"), BadCount: counted("A worksheet holds from 1 to %d puzzles."),
		Heading: named("%s puzzles"), Level: counted("level %d"), Number: named("worksheet %s"),
		How:    counted("Find the %d different digits that fit every row. B (ball): a right digit in the wrong place. S (strike): a right digit in the right place. Use the grid to cross off what does not fit."),
		Answer: "Answer", Answers: "Answers and reasoning",
	}
}
