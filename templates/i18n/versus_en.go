package i18n

func enVersus() Versus {
	return Versus{
		Title: "Versus", Preview: "Play a stranger, a friend, a whole class or the computer. No account needed.",
		FriendsLead: "Just send them a link", Another: "Play a match",
		Race: "Race or class", PairGoOn: "Resume the duel on this phone", MoreRooms: "Room code or rules",
	}
}
