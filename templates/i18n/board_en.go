package i18n

import (
	"fmt"
	"strconv"
)

func enBoard() Board {
	return Board{
		Goal:  counted("Find %d different digits"),
		Dealt: "The computer has picked its digits. Your pitch!",
		Ball:  "Ball", Strike: "Strike", Out: "Out", HomeRun: "Home run",
		BallMeans: "right digit, wrong place", StrikeMeans: "right digit, right place", OutMeans: "no digit is right",
		Score:      func(balls, strikes int) string { return plural(balls, "ball") + " " + plural(strikes, "strike") },
		Attempt:    counted("Attempt %d"),
		LastInning: "last inning",
		History:    "Your guesses", Keypad: "Keypad", Erase: "Delete", Send: "Guess",
		NewGame: "New game", Abandon: "Abandon and start over",
		AbandonAsk: "Abandon the game in progress? It won’t go in your record.",
		GiveUp:     "Give up", GiveUpAsk: "Give up and see the secret?", KeepPlaying: "Keep playing",

		Memo: "Memo", Anywhere: "Any", MemoHow: "Each tap: out → in → unmarked",
		MemoPlaceHow: "Each tap: not here → here → unmarked",
		Place:        func(place int) string { return [...]string{"1st", "2nd", "3rd", "4th", "5th"}[place-1] },
		MarkOut:      "out", MarkIn: "in", NotHere: "not here", Certain: "certainly here",
		Shortcuts: "Keyboard", KeyType: "Type a digit", KeyMove: "Move between slots",

		Won:    counted("You got it in %d"),
		GaveUp: "You’ll get the next one", OutOfInnings: "That was the ninth inning",
		Full:        counted("A game holds only %d guesses"),
		Secret:      named("The secret was %s."),
		PerfectMean: named("Perfect play averages %s attempts."),
		Outcome: func(won bool, attempts int) string {
			if won {
				return "Home run in " + strconv.Itoa(attempts) + "!"
			}
			if attempts == 0 {
				return "No guess made"
			}
			return "Struck out after " + plural(attempts, "attempt")
		},
		Helped: "Played with hints",
		Review: "Review", PlayAgain: "Play again",
		StaleGame:  "A new game has started since. Your move was not spent.",
		LostCookie: "Your saved game was damaged or expired, so this is a new one.",
	}
}

func enRefusal() Refusal {
	return Refusal{
		Empty: "Nothing is typed yet.", NotDigits: "Digits only, please.",
		Zero: "0 is not in this game.", LeadingZero: "0 cannot come first.",
		Length:        paired("It needs %d digits, but got %d."),
		RepeatedDigit: func(digit int) string { return strconv.Itoa(digit) + " is repeated. Use each digit once." },
		RepeatedGuess: func(guess string, attempt int, score string) string {
			return fmt.Sprintf("You already tried %s in attempt %d: %s.", guess, attempt, score)
		},
		GameOver: "This game is over.",

		PlacesUntold: "It does not say whether they are in place. Add that, or write it as 1B1S.",
		CountUntold:  "It does not say how many are right. Add that, or write it as 1B1S.",
		NotScore:     "Write the score as 1B1S, or as “out”.", ScoreUnclear: "It is unclear which is balls and which is strikes. Write it as 2B1S.",
		ScoreImpossible: "No secret can give that score.",
		ScoreTooHigh:    counted("Balls and strikes cannot be more than %d in all."),
		NotClue:         "This has no score. Write the guess with its score, as in 134:1B1S.",
		TooManyClues:    counted("There can be at most %d clues."),
		Clue: func(number int, text, cause string) string {
			return fmt.Sprintf("Clue %d (%s): %s", number, text, cause)
		},
		Setting: func(name, value string) string {
			return fmt.Sprintf("“%s” is not a valid value for %s.", value, name)
		},
		Choices: named("Choose among %s."),
	}
}
