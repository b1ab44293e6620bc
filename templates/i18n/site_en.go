package i18n

func enSite() Site {
	return Site{
		Name:        "Number Baseball",
		Description: "Find the hidden digits from strikes and balls. Play alone or with friends, with no sign-up.",
		Modes:       "Ways to play", Solo: "Solo", Daily: "Daily", Friends: "Friends", Computer: "Computer",
		Menu: "Menu", Record: "My record", Challenge: "Send a challenge", Solver: "Solver", Help: "How to play",
		Language: "Language", Theme: "Theme", Auto: "Auto", Light: "Light", Dark: "Dark",
		Warn:      "Warn when a guess can’t be the secret",
		AutoCross: "Cross off the digits of an out",
		Back:      "Back", Save: "Save", Print: "Print",
		Close: "Close", Cancel: "Cancel", Play: "Play a game",
		Share: "Share", Copied: "Copied", CopyByHand: "Copy this text and send it.",

		Shared: enShared(),

		Trouble:      "Foul ball!",
		NotFound:     "There is no such page. Check the address.",
		WrongMethod:  "This address can’t be opened that way. Try again from the game.",
		TooLarge:     "What was sent is too long.",
		BadRequest:   "What was sent can’t be read. Reload and try again.",
		CrossOrigin:  "That request came from another site, so it was refused.",
		TooMany:      "Too many requests. Wait a moment and try again.",
		Broken:       "Something went wrong on the server. Try again in a moment.",
		Reconnecting: "Connection lost. Reconnecting…",
		ComesBack:    "The page will open by itself once the connection is back.",
		Offline:      "Couldn’t reach the server. Send it again.",
		NoCookies:    "The game needs cookies to keep your place. Allow cookies for this site, then reload.",
	}
}

func enRules() Rules {
	return Rules{
		Change: "Change the rules", Length: "Length", Digits: "Digits", Innings: "Attempts", Mode: "Mode",
		Long:          counted("%d digits"),
		NoLeadingZero: "No leading 0",
		Unlimited:     "Unlimited", NineInnings: "9 innings",
		Normal: "Normal", Evasive: "Evasive", EvasiveShort: counted("Evasive %d"),
		EvasiveMeans: "An evasive secret keeps moving, but never against a clue.",
	}
}

func enHelp() Help {
	return Help{
		Goal:     "Find the hidden digits",
		GoalText: "The computer hides 3 different digits. Each guess is answered with a count of balls and strikes, but you are never told which digit earned them. A secret may start with 0, as 028 does.",
		Example:  "A game, step by step", ExampleText: "Say the secret is 280.",
		Steps: [5]string{
			"None of 1, 3 and 4 is in the secret.",
			"2 is in its place: a strike. 8 belongs elsewhere: a ball.",
			"All three digits are found. Only 0 is in its place.",
			"All three are in the wrong place.",
			"Every digit is in its place: a home run in 5.",
		},
		ToLessons: "Learn it step by step",
		Tools:     "Your tools",
		ToolTexts: []Topic{
			{"Typing", "Tap a slot to change its digit. A keyboard and pasting work too. A mistyped or repeated guess costs no attempt."},
			{"Memo", "With Memo on, each tap marks a digit out, in, or neither. Pick a place first to mark “not here” and “certainly here”."},
			{"Hints and review", "Ask how many secrets are left, what the clues prove, what the best guess is, or whether your memo has a mistake. After a game, the review shows what you missed, and tells skill from luck."},
		},
		Modes: "More ways to play",
		ModeTexts: []Topic{
			{"Solo", "Play as many secrets as you like. The digits button at the top offers 3 to 5 digits, other sets of digits, a limit of 9 innings, and an evasive secret."},
			{"Daily", "Once a day, everyone plays the same 4-digit secret. A loss or a missed day ends your streak."},
			{"Puzzles", "A few clues, and exactly one answer. They follow your rating. The same tab has lessons, a timed run and worksheets to print."},
			{"Versus", "Find a rival for a rated series, first to two wins, and join the ladder if you like. Or duel the computer, or share one phone. When the opener hits, the other side still gets a last at-bat."},
			{"Friends", "Under Versus, one link starts a duel, or a race for up to 40. A class can play in teams, with a big screen."},
			{"Clubs and classes", "Also under Versus. A club adds up its members’ dailies in a table each week. In a class, the teacher sets assignments and follows each pupil."},
		},
		Stored: "What is stored",
		Kept: []Topic{
			{"In this browser", "Cookies hold a random player number, your games in progress, results not yet saved, your settings and your last nickname. Memo marks stay on this device."},
			{"On the server", "Each finished game’s rules, secret, guesses and time are kept under your player number, as are your puzzle answers and rating, timed runs, lessons, challenges, rooms and the nicknames used in them. So are your match rating and whom you have duelled. Rivals see your nickname in their record; the ladder shows it only if you choose. There are no accounts, emails, ads or trackers."},
			{"In a club or class", "Your name there and your answers to assignments are kept too. In a club of friends, the members see your dailies. In a class, only you and its teachers see your answers."},
			{"Download or erase", "My record lets you download your finished games, or erase all of this but your settings, at any time."},
		},
	}
}

func enTerminal() Terminal {
	return Terminal{
		Start:    "The computer has picked its digits. Guess them!",
		End:      "Game over.",
		LinesWin: "༼ つ ◕_◕ ༽つ Correct. You may pass.",
		Prompt:   counted("Attempt %d: "),
		Won:      someIn("You got it in %s.", "attempt"),
		Secret:   named("The secret was %s."),
	}
}

func enShared() Shared {
	return Shared{
		Room: named("%s: you’re invited"), Club: named("Join “%s”"),
		Challenge: "A challenge for you", ChallengeFrom: named("%s challenges you"),
		Puzzle: counted("A level %d puzzle"),
		Result: named("Shared with you: %s"),
		Play:   "Can you do better? Open the link to play.", PlayTodays: "Play today’s, and see how you compare.",
	}
}
