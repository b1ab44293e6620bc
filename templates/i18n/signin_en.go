package i18n

import "numberbaseball/web/model/record"

func enSignIn() SignIn {
	return SignIn{
		Title: "Sign in with a code", Field: "Sign-in code, or the code on your card", Next: "Next",
		WhereCode: "Get a code under My record, in the browser where you played before. You can also paste a recovery link here.",
		Code:      "Sign-in code", MakeCode: "Continue on another device", EnterCode: "I have played before", Done: "Done",
		CodeLead:    "Scan this with your other device, or type the code at:",
		CodeLasts:   "It works once. Time left:",
		CodePrivate: "Whoever enters it can play as you, so keep it to yourself.",
		NotCode:     "A sign-in code has 8 letters and digits, and a card has 10.",
		WrongCode:   "There is no such code. Check it for a slip, or get a new one.",
		Spent:       "This code has been used, or is more than ten minutes old. Get a new one under My record.",

		Brings:    "This brings your record and your seats to this browser.",
		OnlyYours: "Go on only if you made this code or link yourself.",
		Continue:  "Continue in this browser",
		OrMore:    func(held string) string { return held + " or more" },
		HasRecord: named("This browser has a record: %s."),
		Mine:      "If it is yours too", Merge: "Merge the records",
		MergeLead: "The two become one record. A merge can’t be undone.",
		NotMine:   "If it is someone else’s", Switch: "Only switch",
		SwitchLead: "The two stay apart. This browser signs out of the one that is here, and drops its unfinished games.",
		TwoSeries:  "Both records are in a rated series. Finish one of them, and then merge.",
		Undecided:  "Choose whether to merge the records, or only to switch.",
		Stranded:   "It has no recovery link. Unless it is open in another browser, there will be no way back to it.",

		Card: "Pupil’s card", Stay: "This device is my own: stay signed in", Enter: "Sign in", Leave: "Sign out",
		CardLasts:    "You stay signed in until the browser closes, or is left alone for an hour.",
		CardCovers:   "The record that is in this browser is set aside, and is back once you sign out. Its unfinished games are dropped.",
		CardSignsOut: "The player who is in this browser is signed out. Their recovery link brings them back.",
		WrongCard:    "There is no such card. Check the code for a slip, or ask your teacher whether the card was replaced.",
		CardPlayer:   "A card’s record belongs to its class, and goes with it. Use your card on other devices, and ask your teacher to erase the record.",
		CardEnded:    "The card has been signed out. Enter its code to come back.",
		CardReplaced: "The card was replaced or removed, so it has been signed out. Ask your teacher.",

		SignOut: "Sign out of this device", SignOutAnyway: "Sign out anyway",
		SignOutLead: "This browser forgets you, with your nickname, memos and unfinished games. Nothing is erased on the server.",
		NoWayBack:   "Wait: you could lose this record.",
		MayBeLost:   "Your record can’t be checked or saved right now, so some of it may be lost.",
		WayBack:     "Keep your record safe with a link", LeaveChat: "Continue in your phone’s browser",
		ChatLead:    "A chat app keeps a record apart from your phone’s browser. Take yours along; your seats come too, but other unfinished games stay behind.",
		OpenOutside: "Open in the phone’s browser", CopyLink: "Copy the link",
		ChatMenu:  "You can choose “Open in browser” from this app’s menu, or paste the link there.",
		SignedOut: "You have signed out.",
	}
}

func enHoldings() Holdings {
	return Holdings{
		record.HeldGames:        some("finished game"),
		record.HeldChallenges:   some("challenge link"),
		record.HeldPuzzles:      some("puzzle answer"),
		record.HeldPuzzleRating: uncounted("a puzzle rating"),
		record.HeldRuns:         some("timed run"),
		record.HeldLessons:      someIn("progress in %s", "lesson"),
		record.HeldSeries:       counted("%d finished series"),
		record.HeldMatchRating:  uncounted("a match rating"),
		record.HeldSeriesInPlay: counted("%d series in play"),
		record.HeldSeats:        someIn("a seat in %s", "room"),
		record.HeldAssignments:  someIn("answers to %s", "assignment"),
		record.HeldClubs:        someIn("a place in %s", "club"),
		record.HeldClasses:      enSoleClasses,
		record.HeldCards:        someIn("the card and whole record of %s", "pupil"),
		record.HeldReports:      some("class report"),
		record.HeldNickname:     uncounted("a nickname"),
		record.HeldRecoveryLink: some("recovery link"),
	}
}

func enSoleClasses(n int) string {
	if n == 1 {
		return "1 whole class that has no other teacher"
	}
	return counted("%d whole classes that have no other teacher")(n)
}
