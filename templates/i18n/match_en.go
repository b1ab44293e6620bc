package i18n

import "strconv"

func enMatch() Match {
	return Match{
		Duel: "Duel", Race: "Race", Me: "You", Computer: "Computer",
		Player:     counted("Player %d"),
		PickSecret: "Your secret", Hide: "Use this secret", Random: "Random",
		PickSecretOf: named("%s’s secret"),
		SetupLead:    "Pick a secret for your rival to find", LookAway: "The other player should look away.",
		MySecret: "Secret", Ready: "Ready", Choosing: "Not ready",
		Inning: func(inning int, bottom bool) string {
			if bottom {
				return "Bottom " + strconv.Itoa(inning)
			}
			return "Top " + strconv.Itoa(inning)
		},
		YourTurn: "Your turn", TurnOf: named("%s’s turn"),
		YourLastAtBat: "Last at-bat. A hit draws!", LastAtBat: "Last at-bat. A miss ends it!",
		Won: "You won!", Lost: "You lost this one", Drawn: "It’s a draw",
		YouResigned: "You resigned.", YouTimedOut: "You ran out of time.",
		Winner: named("%s wins!"), Resigned: named("%s resigned."), TimedOut: named("%s ran out of time."),
		YouMadeNoMove: "You did not make your move.", MadeNoMove: named("%s did not make their move."),
		YouStayedAway: "You were away for 3 minutes on your move.", StayedAway: named("%s left and did not come back."),
		BothHit: counted("Both hit in inning %d."), NobodyHit: counted("Neither side hit in %d innings."),
		Resign: "Resign", ResignAsk: "Resign this round?", Rematch: "Rematch",

		Versus: "Duel the computer", VersusLead: "You each hide a secret and take turns. The computer sees only its clues.", Level: "Level",
		Easy: "Easy", Normal: "Normal", Perfect: "Perfect",
		Pair: "Two on one phone", Begin: "Start the duel", GoOn: "Back to your duel",
		Anew: "New duel", LostDuel: "Your saved duel was damaged or expired. Start a new one.",
		NoDuel:    "There is no duel in progress. Start a new one.",
		OutOfTurn: "It is not your turn yet.", NotStarted: "The match has not begun yet.",
		SecretSet: "A secret cannot change once the duel has begun.", SeatDone: "You have finished this round. Wait for the others.",
		NotHere: "That move is not part of this kind of match.",
	}
}

func enVersus() Versus {
	return Versus{
		Title: "Versus", Preview: "Play a stranger, a friend, a whole class or the computer. No account needed.",
		Race: "Race or class", Pair: "On one phone", Another: "Play a match",
	}
}
