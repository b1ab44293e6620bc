package i18n

import (
	"fmt"
	"time"
)

func enRecord() Record {
	return Record{
		Behind:      "Your record is behind. It will be saved soon.",
		Unavailable: "The database can’t be used right now. Try again in a moment.",
		Waiting:     someIn("Your record is behind, with %s waiting in this browser.", "game"),
		SaveNow:     "Save now",
		Empty:       "Your first at-bat awaits", EmptyLead: "Finish a game, and your record starts here.",
		Games: "Games", Wins: "Wins", Mean: "Mean", Best: "Best",
		Streak: "Daily streak", BestStreak: "Best streak",
		Plain: "Unaided", Helped: "With hints", Perfect: "Perfect play",
		BestWin: paired("Your best at %d digits: a\u00a0home\u00a0run in\u00a0%d!"), MeanOf: named("%s on average"),
		AtBat:    someIn("%s in the book", "game"),
		HomeRuns: "Home runs", MatchesWon: "Matches won", PuzzlesSolved: "Puzzles",
		Histogram: "Wins by attempts",
		Matches:   "Matches",
		Tally: func(wins, draws, losses int) string {
			return fmt.Sprintf("%d won, %d drawn, %d lost", wins, draws, losses)
		},
		Recent: "Recent games",
		Won:    "Won", Lost: "Lost", Drawn: "Drawn",
		Attempts: some("attempt"),
		Date:     func(t time.Time) string { return t.Format("Jan 2") },

		Yours: "Your data", Download: named("Download %s"), WhatIsStored: "What is stored?",
		Link:        "Recovery link",
		LinkLead:    "If you change phones or clear this browser, the link brings back your record and your seats.",
		MakeLink:    "Make a recovery link",
		ReplaceLink: "Replace the recovery link", ReplaceLead: "The old link will stop working.",
		LinkReady:   "Open this link, or scan its QR code, in your other browser. Keep it safe: it is not shown again.",
		LinkPrivate: "Whoever has this link can play as you. Don’t send it to anyone else.",
		SendIt:      "Save the link", QR: "QR code",
		BadLink:    "This recovery link is damaged, or has been replaced. Make a new one under My record in your first browser.",
		LostPlayer: "This server couldn’t read your cookie. If you had a record here, a recovery link brings it back.",
		Erase:      "Erase my record", EraseAsk: "Erase all of this, in every browser? It can’t be undone.",
		EraseHere: "the unfinished games, memos and nickname in this browser", EraseNote: "To keep a copy, download the JSON file first.",
		EraseClassNote:  "It does not hold your pupils’ assignment results. Download those for each class:",
		Erased:          "Your record has been erased.",
		ErasedElsewhere: "Your record was erased in another browser, so it is gone here too.",

		FillingUp: "Many results are waiting to be saved. If you play on, the oldest may be lost.",
		Crowded:   "Too many unfinished games. Playing on may drop an older one.",
		OverQuota: "This network has saved too much in a short time. Nothing is lost: try again in a minute.",
		Overlaps:  someIn("You finished %s in both browsers. The earlier result stays, and the later is dropped.", "game"),
		Kept:      "Stays", Dropped: "Dropped",
		Replaced:    named("%s is finished in the other record, so the game begun here is dropped."),
		PuzzleStays: paired("The puzzle rating that rests on more puzzles stays: %d. The other, %d, is dropped."),
		NameStays:   named("Of the two nicknames, “%s” stays."),
		Between:     named("What the two played against each other is dropped: %s."),
		Doubled:     named("Where both are taking part, one drops out: %s."),
		StreakFalls: paired("Your daily streak falls from %d to %d."),
	}
}

func enDaily() Daily {
	return Daily{
		Number:  counted("No. %d"),
		Lead:    "One secret for everyone, and one game a day.",
		Preview: "One secret a day, the same for everyone. How soon can you find it?",
		Streak:  counted("%d-day streak"),
		Others:  counted("Mean of %d wins"),
		Next:    "Next in", Today: "Play today’s", Archive: "Past days",
		ArchiveLead: "Past days can be played too. They do not count for your streak.", PreviousMonth: "Previous month", NextMonth: "Next month",
		Future: "That day’s game is not open yet.", Played: "You have finished this game. Its result is in your record.",
		Everyone: "That day’s players", Unranked: "For interest only: nobody is ranked.",
		PerfectGame: "How perfect play finds it",

		Yesterday:       named("Yesterday’s (%s). It counts until midnight."),
		PastDay:         named("%s · doesn’t count for your streak"),
		Unfinished:      "Yesterday’s daily is unfinished. Win it by midnight, and it counts for your streak.",
		FinishYesterday: "Finish yesterday’s",
		DayOver:         "This day is over, so it won’t count for your streak. Your guess is not spent.",
		NewDay:          "Play the new daily",
		Revealed:        "You have seen this day’s secret, so the game counts as played with hints.",
		GiveUpAsk:       "See the secret? It counts as a loss, and ends your streak.",
		CountingLead:    "Win each day’s game to keep your streak.", IsToday: "Today", Begun: "Begun",
	}
}

func enChallenge() Challenge {
	return Challenge{
		Name: "Challenge", Lead: "Pick a secret and send it as a link. The link does not give it away.",
		Reuse: "Your friend gets this game in other digits, so its review gives nothing away. Once they finish, you both see how the other did.", Secret: "Your secret",
		YourName: "Nickname (optional)", Make: "Make the link", Yours: "Your challenges",
		Preview: "You have been challenged. How soon can you find the hidden digits?", Anonymous: "A friend",
		FromAnonymous: "A friend has challenged you.",
		From:          named("%s has challenged you."),
		Ready:         "Your challenge is ready", Send: "Send the challenge", Invitation: "Can you find the digits that I hid?",
		Plays:   counted("%d played"),
		Results: "How everyone did", NoPlays: "Nobody has finished it yet.", Author: "Sender",
		SendOwn: "Send your own", Another: "Make another",
		BadLink: "There is no challenge at this link. Its sender or the admin may have deleted it, or part of the link may be missing.",
		Own:     "You can’t play your own challenge.",
		TooMany: "That is all the challenges for today. Try again tomorrow.",

		ReuseHelped:  "Your friend gets this game in other digits. You used hints, so your result is not sent or compared.",
		ReuseEvasive: "Your friend gets this game in other digits, and the secret will not move. Yours was evasive, so your result is not sent or compared.",
		ReuseSecret:  "Your friend gets this game in other digits. It is not one of your recent games, so its result is not sent or compared.",
		SeeResults:   "See how everyone did", MoreResults: "More results", Back: "Back to the challenge",
	}
}
