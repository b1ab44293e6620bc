package i18n

import "strings"

func enRoom() Room {
	return Room{
		Title: "Play with friends", Lead: "Make a room and send its link. Nobody needs to sign up.",
		Preview:   "You are invited to a match. Open the link and you are in.",
		Nickname:  "Nickname",
		Moods:     strings.Fields("Swift Fiery Steel Golden Mighty Clutch Lucky Calm Brave Sly Wild Sharp"),
		Positions: strings.Fields("Pitcher Catcher Batter Slugger Ace Closer Rookie Fielder Runner Coach"),
		MakeDuel:  "Make a room for a duel", MakeRace: "Make a room for a race (2–40)",
		TurnClock: "Duel: time for a turn", RoundClock: "Race: time for a round", NoClock: "None",
		Seconds: counted("%d s"), Minutes: counted("%d min"),
		Code: "Room code", HaveCode: "Have a room code?", Enter: "Enter", Yours: "Your rooms",

		Invite: "Invite a friend", Invitation: "Play Number Baseball with me!", Join: "Join", Watching: "You are watching",
		Rival: "Rival", Departed: "Departed", Host: "Host",
		AwaitRival: "Waiting for your friend", AwaitSecret: "Your rival is picking a secret",
		AwaitHost: "Waiting for the host to start", AwaitPlayers: "A race needs two players",
		AwaitOthers: "Waiting for the others to finish.", NextRound: "You join in the next round", SittingOut: "The round is on",
		Refresh: "Refresh", TimeLeft: "Time left",
		InvitedBy:    named("%s invites you to a duel"),
		WantsRematch: named("%s wants a rematch."),
		AwaitRematch: "Waiting for your rival to accept the rematch.", RivalLeft: "Your rival has left the room.",
		Series: "Series",
		Wins:   func(n int) string { return plural(n, "win") },

		Round:     counted("Round %d"),
		Players:   func(n int) string { return plural(n, "player") },
		Points:    func(n int) string { return plural(n, "pt") },
		Place:     counted("#%d"),
		Standings: "Standings", RoundOver: "The round is over",
		Start: "Start race", StartNext: "Next round",
		End: "End the round", EndAsk: "Some are still guessing. End it now?",
		Ranked:    counted("You finished #%d!"),
		ByForfeit: "Won by forfeit", NoGuess: "Made no guess",
		Finished: "That is it for this round",

		Details: "Room", Back: "Back to the match", Screen: "Projector", Rename: "Change",
		Lock: "Lock the room", PlayNext: "Play in the next round", Claim: "Take over as host",
		Remove:    "Remove",
		RemoveAsk: named("Remove %s? They can’t come back."),
		Leave:     "Leave the room", LeaveAsk: "Leave the room? A round in play counts as resigned.",
		Carry:     "Continue in another browser",
		CarryLead: "Opened this inside a chat app? A recovery link carries your seat and record to another browser.",
		LastRound: "Review the last round",

		Unknown: "There is no such room. Check its code.", Expired: "This room expired after a day without play. Make a new one.",
		NotCode: "A room code is 6 letters and digits. Check it again.", NoCode: "Type the room code.",
		Full: "The room is full, but you can watch.", Locked: "The host has locked the room, but you can watch.",
		Removed: "The host removed you from this room.", NotMember: "Join the room first.",
		NotHost: "Only the host can do that.", HostPresent: "The host is still here.", TooFew: "A race needs at least two players.",
		NotSeated: "You have no seat in this round. You join in the next.", TimeUp: "Time is up.",
		CannotRemove: "That player can’t be removed now.",
		NoName:       "A nickname needs something visible in it.", BadKind: "A room is for a duel or a race.", BadClock: "That clock is not on offer.",
		NameTooLong: counted("A nickname holds up to %d characters."),
		TooMany:     counted("You are in %d rooms already. Leave one to make another."),
		Crowded:     "Too many people are connected. Try again in a moment.",
	}
}
