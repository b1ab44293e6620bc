package i18n

func enClub() Club {
	return Club{
		New: "Start a club or a class", Make: "Create",
		Preview: "You are invited. Open the link and give a name to join.",
		Kind:    "Who is it for?", Friends: "Friends", Class: "A class",
		FriendsLead: "Everyone’s dailies add up to a table each week.",
		ClassLead:   "Set assignments and follow each pupil. Pupils see only their own work.",
		Title:       "Title", TitleExample: "Lunch League, or Class 5B", YourName: "Your name",
		Invited: "You are invited to", Join: "Join", Rejoin: "Join again",
		Invite: "Invite", InviteLead: "Anyone with this link can join.",
		Alone:   "Send the link to your friends to begin.",
		Size:    func(n int) string { return plural(n, "member") },
		Details: "Members and settings", Back: "Back", Members: "Members", Owner: "Owner", Teacher: "Teacher",
		Save: "Save", Lock: "Lock: nobody else can join", LockLead: "Locked, so the link lets nobody in.",
		MakeOwner: "Make an owner", Demote: "Take away ownership", LetBack: "Allow back", WereRemoved: "Removed",
		MakeOwnerAsk:   named("Make %s an owner? They can then remove members and delete the club."),
		MakeTeacherAsk: named("Make %s an owner? They will see every pupil’s work, and can delete the class."),
		RemoveCardAsk:  named("Remove %s? Their card stops working, and all its record is erased for good."),
		Leave:          "Leave", LeaveAsk: "Leave? Your own record stays, and the link brings you back unless it is locked.",
		LeaveHeir:    "The earliest member becomes the owner.",
		LeaveNoOwner: "The class will have no teacher until you come back by its link. Add a second owner first to hand it over.",
		PlayNow:      "Play together", StartLesson: "Start a lesson", NewRoom: "Open a new room", RoomOpen: "A room is open", Reports: "Past matches",
		Delete: "Delete for everyone", CardsGo: "A card’s record belongs to its class, and is erased with it.",
		DeleteAsk: func(n int) string {
			return "Delete this club of " + plural(n, "member") + "? Its weekly tables, winners, assignments and reports go for good. Everyone keeps their own games."
		},
		DeleteClassAsk: func(n int) string {
			return "Delete this class of " + plural(n, "member") + "? Its assignments, answers and reports go for good."
		},
		DeleteCards: func(n int) string { return "So does the whole record of " + plural(n, "card") + "." },

		Unknown: "There is no such club. Check the link; its owner may have deleted it.",
		BadKind: "Choose friends or a class.", NoTitle: "Give it a title.",
		BarredTitle: "That title looks like a rude word, a phone number or a link, or the site’s admin does not allow it. Choose another.",
		Locked:      "It is locked. Ask an owner to unlock it.", Removed: "An owner removed you, so you cannot join again.",
		NotMember: "Only members can see or do that. Join first.", NotOwner: "Only an owner can do that.",
		NoSuchMember: "That member is no longer here.", RemoveSelf: "You cannot remove yourself. Leave instead.",
		LastOwner: "Make someone else an owner first.",
		Card:      "A pupil’s card cannot leave, own the class or change its own name.",
		Unsure:    "Nothing is deleted yet. Confirm below.",
		LongTitle: counted("A title can be up to %d characters long."),
		Full:      counted("It is full: a club holds up to %d members."),
		TooMany:   counted("You are already in %d clubs, which is the most. Leave one first."),
	}
}
