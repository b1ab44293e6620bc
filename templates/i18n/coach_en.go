package i18n

import (
	"fmt"
	"strings"
)

func enCoach() Coach {
	return Coach{
		Steps: enSteps(),
		Hint:  "Hint", Busy: "The coach is busy. Try again in a moment.",
		AskCount: "How many secrets are left?", AskFact: "What do the clues prove?", AskBest: "What is the best guess?",
		AskMemo: "Any mistake in my memo?", AskMemoShort: "Check memo", AskFactShort: "Show a step", AskNext: "Next step",
		Mark: "Put in memo", Marked: "Marked",
		AnyOpening:   "One opening is much like another.",
		MemoEmpty:    "Your memo is empty. Tap Memo, and mark a few digits first.",
		MemoRight:    "Every mark in your memo follows from the clues.",
		MemoWrong:    named("Your memo says “%s” The clues say otherwise."),
		MemoClash:    named("These marks can’t all be right: “%s”"),
		MemoUnproven: named("No mark goes against the clues, but this is not certain yet: “%s”"),
		LeadUp:       someIn("What leads up to it (%s)", "step"),
		LeftShort:    counted("%d left"),
		Tests:        enTests,
		UnderWay:     "You have this game under way.",
		Left:         someIn("%s left.", "possible secret"),
		NoFact:       "Nothing is certain yet. Make any guess to begin.",
		Best:         "Best guess", Estimate: "Good guess (estimate)", Use: "Use it",
		AtMost:  counted("Whatever the score, at most %d will remain."),
		OnlyOne: "It is the only secret left.",
		CannotBe: func(guess string, row int) string {
			return fmt.Sprintf("%s can’t be the secret: row %d rules it out.", guess, row)
		},
	}
}

func enTests(moved, kept, fresh, fillers []int) string {
	var parts []string
	if len(moved) == 1 {
		parts = append(parts, "tries "+enAnd(moved)+" in a new place")
	} else if len(moved) > 1 {
		parts = append(parts, "tries "+enAnd(moved)+" in new places")
	}
	if len(kept) > 0 {
		parts = append(parts, "keeps "+enAnd(kept)+" in place")
	}
	if len(fresh) > 0 {
		parts = append(parts, "tests "+enAnd(fresh)+" for the first time")
	}
	if len(fillers) > 0 {
		parts = append(parts, "fills up with "+enAnd(fillers)+", known to be out")
	}
	if last := len(parts) - 1; last > 0 {
		parts[last] = "and " + parts[last]
	}
	return "It " + strings.Join(parts, ", ") + "."
}

func enReview() Review {
	return Review{
		NoReview: "The review opens once the game is over.", BadReview: "This review link is cut short or damaged. Copy the whole link again.",
		NotYet:      "The review shows the secret, so it opens once you have finished this game.",
		HintsLost:   "This game had hints, so some of these guesses may be the coach’s.",
		NotRecorded: "That game’s guesses are not in your record, so it can’t be reviewed.",
		Hedge:       "(An estimate.)", Unfinished: "Ended before the hit",
		ReviewPreview: "Go through this game with the coach, guess by guess.", NoGuesses: "No guess was made, so there is nothing to review.",
		Praise: func(row int, guess string, candidates int) string {
			if candidates == 1 {
				return fmt.Sprintf("Guess %d, %s, found the only secret left.", row, guess)
			}
			return fmt.Sprintf("Guess %d, %s, was as good as it gets with %d secrets still possible.", row, guess, candidates)
		},
		Lesson: "For next time", NoLesson: "Nothing to improve on in this game.",
		LookAgain: counted("Another look at guess %d?"),
		Instead:   func(best, plan string) string { return fmt.Sprintf("%s was better. %s", best, plan) },
		ToldNothing: func(row int, guess string, by int) string {
			return fmt.Sprintf("Guess %d, %s, was ruled out by row %d and could tell you nothing new.", row, guess, by)
		},
		RuledOut: func(row int, guess string, by int) string {
			return fmt.Sprintf("Guess %d, %s, could not be the secret: it does not fit row %d.", row, guess, by)
		},
		PoorSplit: func(row int, guess string) string {
			return fmt.Sprintf("Guess %d, %s, risked a score that would tell you little.", row, guess)
		},
		LastChance: "It was the last chance, so only a possible secret could help.",
		LostChance: func(row int, guess string) string {
			return fmt.Sprintf("Guess %d, %s, lowered the chance of a hit in the attempts that were left.", row, guess)
		},
		WeakerGuess: func(row int, guess string) string {
			return fmt.Sprintf("Guess %d, %s, was a slower way to the secret.", row, guess)
		},
		NearlyBest: func(row int, guess string) string {
			return fmt.Sprintf("Guess %d, %s, was good, but not quite the best.", row, guess)
		},
		Overlooked: named("Already provable: %s"),
		RuledOutBy: counted("row %d ruled it out"),
		InSolver:   counted("Open the position before guess %d in the solver"),
		Retry:      "Try again", RetryGuess: "What would you guess now?",
		RetryBetter: func(guess, played string) string { return guess + " is better than " + played + "." },
		RetrySame:   func(guess, played string) string { return guess + " is about as good as " + played + "." },
		RetryWorse:  func(guess, played string) string { return guess + " is weaker than " + played + "." },
		RetryBest:   named("Nothing beats %s here."),
		Loses:       named("loses %s attempts"),
		WasOpening:  "Opening", WasToss: "Coin toss", WasMissed: "Missed a fact", WasHinted: "Hinted",
		Chart: "Secrets still possible", Moves: "Guess by guess",
		Shrinks: paired("%d → %d left"),
		WasBest: "Best", WasGood: "Good", WasWeak: "Costly", Lucky: "lucky", Unlucky: "unlucky",
		Better:   named("best was %s"),
		Progress: "Are you improving?", ProgressGoOn: "Work out more",
		ProgressMeans: "Attempts lost per game: what your choices cost against perfect play, with luck taken out. Lower is better.",
		Latest: func(n int) string {
			if n == 1 {
				return "Last game"
			}
			return "Last " + plural(n, "game")
		},
		Earlier: counted("The %d before"),
		Pending: someIn("The coach is still looking at %s.", "older game"),
		Oldest:  someIn("%s ago", "game"), Newest: "Now",
		NoChart:   someIn("Finish %s without hints, and the coach will tell you.", "more game"),
		Improving: "Yes! Your guesses are better than they were.", Steady: "You are holding steady.", Slipping: "Your guesses have been a little looser lately.",
		MostMissed: func(technique string, games int) string {
			return "Missed most: “" + technique + "”, in " + plural(games, "game") + "."
		},
		NoneMissed: "You missed no deduction.",
		Details:    "Details", DetailsMean: "Cost is the attempts that a choice added, on average. Luck is the attempts that its score saved.",
		Guess: "Guess", Cost: "Cost", Luck: "Luck", BestColumn: "Best",
		Estimated: "≈ marks an estimate: the position was too big to prove in time.", ChallengeThis: "Challenge a friend with this game",
	}
}

func enSolver() Solver {
	return Solver{
		SolverLead: "Enter the clues of a game on paper or elsewhere.", AddClue: "Add clue", ClueGuess: "Guess", ClueScore: "Score",
		Remove: counted("Remove clue %d"),
		Conflict: func(rows []int) string {
			return "Clues " + list(rows, " and ") + " conflict: no secret fits them all. Check them for a slip."
		},
		Possible: "Digits possible in each place", Candidates: "Possible secrets",
		More:       counted("and %d more"),
		Expected:   named("On average, it takes %s more guesses."),
		EditAsText: "Paste clues as text", Apply: "Apply", StartOver: "Start over", Solved: "Solved",

		Think: "The computer guesses", ThinkLead: "Think of a number, and tap in the score of each guess.",
		Asks:   counted("Attempt %d: is it this?"),
		Answer: "Tap the score", Undo: "Undo",
		Found:   counted("The computer got it in %d"),
		Puzzled: "No number fits all of your scores. Tell me yours, and I will find the slip.", YourNumber: "Your number", Check: "Find the slip",
		Miscounted: func(row int, guess, said, right string) string {
			return fmt.Sprintf("Guess %d, %s, scores %s, not %s.", row, guess, right, said)
		},
		GoOn: "Fix it and go on",
	}
}
