package i18n

import "fmt"

func enCoach() Coach {
	place := func(n int) string { return [...]string{"first", "second", "third", "fourth", "fifth"}[n-1] }
	return Coach{
		Steps: enSteps(),
		Hint:  "Hint", Busy: "The coach is busy. Try again in a moment.",
		AskCount: "How many secrets are left?", AskFact: "What do the clues prove?", AskBest: "What is the best guess?",
		Left:       func(n int) string { return plural(n, "possible secret") + " left." },
		NoFact:     "Nothing is certain yet.",
		PlaceIs:    func(n int, digit string) string { return "The " + place(n) + " digit is " + digit + "." },
		PlaceAmong: func(n int, digits []int) string { return "The " + place(n) + " digit is " + list(digits, " or ") + "." },
		NotInPlace: func(n int, digit string) string { return digit + " is not the " + place(n) + " digit." },
		DigitIn:    named("%s is in the secret."),
		DigitOut:   named("%s is out."),
		Proof: func(rows []int) string {
			if len(rows) == 1 {
				return "Proved by row " + list(rows, "")
			}
			return "Proved by rows " + list(rows, " and ")
		},
		Best: "Best guess", Estimate: "Good guess (estimate)", Use: "Use it",
		AtMost:  counted("Whatever the answer, at most %d will remain."),
		OnlyOne: "It is the only secret left.",
		CannotBe: func(guess string, row int) string {
			return fmt.Sprintf("%s can’t be the secret: row %d rules it out.", guess, row)
		},
	}
}

func enReview() Review {
	return Review{
		NoReview: "The review opens once the game is over.", BadReview: "This review link is cut short or damaged. Copy the whole link again.",
		NotYet: "The review shows the secret, so it opens once you have finished this game.",
		Hedge:  "(An estimate.)", Unfinished: "Ended before the hit",
		ReviewPreview: "Go through this game with the coach, guess by guess.", NoGuesses: "No guess was made, so there is nothing to review.",
		Praise: func(row int, guess string, candidates int) string {
			if candidates == 1 {
				return fmt.Sprintf("Guess %d, %s, found the only secret left.", row, guess)
			}
			return fmt.Sprintf("Guess %d, %s, was as good as it gets with %d secrets still possible.", row, guess, candidates)
		},
		NoPraise: "You gathered your clues step by step.", Lesson: "For next time", NoLesson: "There is nothing to mend in this game.",
		ToldNothing: func(row int, guess string, by int, best string) string {
			return fmt.Sprintf("Guess %d, %s, was ruled out by row %d and could tell you nothing new. %s was better.", row, guess, by, best)
		},
		RuledOut: func(row int, guess string, by int, best string) string {
			return fmt.Sprintf("Guess %d, %s, was already ruled out by row %d. %s could have been the secret.", row, guess, by, best)
		},
		PoorSplit: func(row int, guess string, worst int, best string, bestWorst int) string {
			return fmt.Sprintf("Guess %d, %s, could have left as many as %d secrets. %s leaves at most %d.", row, guess, worst, best, bestWorst)
		},
		WeakerGuess: func(row int, guess, best string) string {
			return fmt.Sprintf("Guess %d, %s, was sound, but %s finishes a little sooner on average.", row, guess, best)
		},
		Chart: "Secrets still possible", Moves: "Guess by guess",
		Shrinks: paired("%d → %d left"),
		WasBest: "Best", WasGood: "Good", WasWeak: "Costly", Lucky: "lucky", Unlucky: "unlucky",
		Better:  named("best was %s"),
		Details: "Details", DetailsMean: "Cost is the attempts that a choice added, on average. Luck is the attempts that its answer saved.",
		Guess: "Guess", Cost: "Cost", Luck: "Luck", BestColumn: "Best",
		Estimated: "≈ marks an estimate: the position was too big to prove in time.", ChallengeThis: "Challenge a friend with this secret",
	}
}

func enSolver() Solver {
	return Solver{
		SolverLead: "Enter the clues of a game on paper or elsewhere.", AddClue: "Add clue", ClueGuess: "Guess", ClueScore: "Score",
		Remove: counted("Remove clue %d"),
		Conflict: func(rows []int) string {
			return "Clues " + list(rows, " and ") + " conflict: no secret fits them all. Check them for a slip."
		},
		Certain: "What is certain", Possible: "Digits possible in each place", Candidates: "Possible secrets",
		More:       counted("and %d more"),
		Expected:   named("%s more guesses, on average."),
		EditAsText: "Paste clues as text", Apply: "Apply", StartOver: "Start over", Solved: "Solved",

		Think: "The computer guesses yours", ThinkLead: "Think of a number, and tap in the score of each guess.", ThinkStart: "I have one",
		Asks:   counted("Attempt %d: is it this?"),
		Answer: "Tap the score", Undo: "Undo",
		Found:   counted("The computer got it in %d"),
		Puzzled: "No number fits all of your scores. Tell me yours, and I will find the slip.", YourNumber: "Your number", Check: "Find the slip",
		Miscounted: func(row int, guess, said, right string) string {
			return fmt.Sprintf("Guess %d, %s, scores %s, not %s.", row, guess, right, said)
		},
		GoOn: "Mend it and go on",
	}
}
