package i18n

import "fmt"

func enPuzzle() Puzzle {
	return Puzzle{
		Title: "Puzzles", Preview: "A few clues, and exactly one answer. Can you find it?", Clues: "Clues", Rating: "Puzzle rating",
		LevelOf: counted("Level %d of 5"), ShareText: counted("A level %d puzzle with exactly one answer. Can you find it?"),
		OneAnswer: "Only one number fits", Returned: "A miss, in new digits",
		OneChance: "You get one answer", Unrated: "Practice: unrated",
		Hinted: "Unrated, because of a hint", Offline: "Unrated: your record is out of reach for now",
		Send: "Answer", GiveUp: "Show the answer",
		GiveUpAsk: "Give up and see the answer?", GiveUpRatedAsk: "See the answer? It counts as a miss.",

		HintLead: "Each hint is one step of the reasoning.", HintCosts: "A hint makes this puzzle unrated.",
		FirstHint: "Show the first step",

		Right: "Correct!", Wrong: "Not quite. Here it is", GaveUp: "Here is the answer",
		Breaks: func(guess string, row int, would, is string) string {
			return fmt.Sprintf("If %s were the answer, row %d would be %s, not %s.", guess, row, would, is)
		},
		RatingNow: func(rating int, change string) string { return fmt.Sprintf("Rating %d (%s)", rating, change) },
		ComesBack: "This one will come back in new digits",
		Solution:  "Solution", StepOf: paired("Step %d of %d"),
		Back: "Back", Forward: "Next step", ToVerdict: "Result",
		Next: "Next puzzle", BackToRun: "To the run",
		ToPuzzles: "Go to the puzzles", BadLink: "This link is damaged. Check that all of it was copied.",
		Busy: "The server is busy making puzzles. Try again in a moment.",

		Tally: paired("%d of %d puzzles solved"), Moved: paired("The rating went from %d to %d"),
	}
}
