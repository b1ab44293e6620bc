package i18n

import "fmt"

func enLearn() Learn {
	withWorst := func(format string) func(string, int) string {
		return func(guess string, worst int) string { return fmt.Sprintf(format, guess, plural(worst, "number")) }
	}
	return Learn{
		Title: "Lessons", Preview: "Ten short lessons, from reading one row to choosing a good guess.",
		Bases: [...]string{"One row", "Places", "Across rows", "Thinking ahead"},
		Lessons: [...]Topic{
			{"Cross off the outs", "An out means that none of the row’s digits is in the answer. Cross them all off first."},
			{"Count what is right", "Balls plus strikes tell you how many of a row’s digits are in. If just that many are left, they are all in. If you know them already, the rest are out."},
			{"Strikes tell places", "With no strike, no digit of the row is where it stands. With a strike and only one digit that can be it, you have found a place."},
			{"The last place left", "A digit that is in must stand somewhere. Rule out its other places, and it has just one. A digit with no place left is out."},
			{"Compare two rows", "When you change one digit and the score changes, that digit is the cause. If the count rose, the new digit is in and the old one is out. Strikes can be compared in the same way."},
			{"Count the leftovers", "Add up the counts of rows with different digits. If they fill the answer, every other digit is out. If they fall short, the rest must make it up."},
			{"Either/or", "When there are only two or three ways, follow each of them a little. Whatever comes out the same every time is true, though you do not know which way is right."},
			{"Suppose", "When you are stuck, pretend that something is true and follow it. If a row then cannot be right, the opposite is true."},
			{"The first three guesses", "Any first guess is as good as another. While few of your digits are right, spend the second and third on digits that you have not tried. Shuffling the same ones, or changing just one, tells you less."},
			{"Choose a good guess", "A good guess gets a different score from each number that is still possible. Pick the one that leaves the fewest, even with the worst luck."},
		},
		Safe: [...]string{
			"Lesson done. Run to first!", "Lesson done. Safe at first!", "Lesson done. Halfway to second!", "Lesson done. Safe at second!",
			"Lesson done. Round second!", "Lesson done. Third is in sight!", "Lesson done. Safe at third!", "Lesson done. Head for home!", "Lesson done. Slide!", "Safe at home!",
		},

		Finished: paired("%d of %d done"), DrillOf: paired("Drill %d of %d"),
		UpNext: "Next", Begin: "Start the first lesson", GoOn: "Keep learning", Done: "Done",
		AllDone: "You have been round the bases!", AllDoneLead: "You know every technique that the puzzles need.",
		Example: "Example", SeeExample: "See the example", Known: "Already known",
		TryIt: "Try it yourself", NextDrill: "Next drill", NextLesson: "Next lesson", ComeHome: "See the field",
		All: "All lessons", LearnThis: "Learn this technique",
		AskIn: "Tap every digit that must be in.", AskOut: "Tap every digit that must be out.",
		AskAt: "Tap each digit where it must stand.", AskNotAt: "Tap each digit where it cannot stand.",
		AskGuess: "Which guess leaves the fewest, at worst?", GuessTip: "Work out what each possible number would score.",
		OpeningTip: "Which one asks most about what you do not know yet?",
		Offer:      "Tricky? A few short lessons show how these are solved.",
		ToFind:     counted("%d to find."), More: counted("%d more to find."),
		Yes: "Yes!", No: "Just the opposite.", AllFound: "That is all of them.",
		NotYet:    named("That is not certain: %s fits the clues too."),
		Leaves:    withWorst("Guess %s, and the worst score leaves %s."),
		GoodGuess: withWorst("Yes! Whatever %s scores, it leaves at most %s."),
		PoorGuess: withWorst("%s could leave as many as %s. There is a better one."),
		Unknown:   "There is no such lesson.", NoProgress: "Your progress is out of reach for now. The lessons still work.",
		Unsaved: "This could not be saved to your record.",
	}
}
