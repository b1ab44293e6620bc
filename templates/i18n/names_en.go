package i18n

func enNames() Names {
	return Names{
		Complain: "Report a name", ComplainLead: "Pick the name that is abusive. The site’s admin will see it, but not who reported it.",
		Send: "Report this name", Sent: "Thank you. The site’s admin will see your complaint.",
		NoneHere: "There is nobody else’s name to report.",

		Gone:          "That name is no longer there.",
		OnlySuggested: "This site allows only suggested nicknames. Use the one offered, or leave it blank.",
		NoRenaming:    "This site allows only suggested nicknames, so you cannot type one for a player.",
		NotAllowed:    "That nickname is blocked. Choose another.",
		Obscene:       "That nickname looks like a rude word. Choose another, or ask the site’s admin to allow it.",
		Phone:         "Others will see this nickname, so it cannot hold a phone number.",
		Link:          "Others will see this nickname, so it cannot hold a link.",
		OffLadder:     "The site’s admin has taken you off the ladder. You can still play.",
		SameName:      "The new name must differ from the old one.",
		FixedNote:     "set by the site",

		Title: "Names", Complaints: "Complaints", Recent: "Recent names", Replaced: "Blocked names", Restricted: "Restricted players",
		Log: "What was done", None: "None.", Done: "Done.", Unchanged: "That had been done already.",
		InRoom: "Room", InClub: "Club", AmongRivals: "Duels",
		Times: some("complaint"),

		Replace: "Replace everywhere", NewName: "New name",
		ReplaceAsk: "Replace this name wherever it is shown, whoever holds it? Nobody can take it again.",
		Allow:      "Allow", AllowAsk: "Let players take this name again?",
		AllowOne: "Allow a name", AllowThis: "Allow this name", Erased: "(erased)",
		AllowLead:   "Rude words, phone numbers and links are refused in public and in races. If an ordinary name is refused, type it here.",
		Restrict:    "Restrict the player",
		RestrictAsk: "Keep this player to suggested names and off the ladder? All their names become a suggested one.",
		Lift:        "Lift the restriction", LiftAsk: "Let this player choose a name and join the ladder again?",
		CloseRoom: "Close the room", CloseRoomAsk: "Close this room for everyone in it? It cannot be opened again.",
		DeleteChallenge: "Delete the challenge", DeleteChallengeAsk: "Delete this challenge? Its link stops working for good.",
		Dismiss: "Dismiss the complaint", DismissAsk: "Leave the name as it is, and remove the complaint?",

		WholeSite:        "The whole site",
		NowSuggestedOnly: "Only suggested names are allowed.",
		SuggestedOnlyAsk: "Keep everyone to suggested names from now on? Names that are already shown stay.",
		AnyNames:         "Allow any name", AnyNamesAsk: "Let players type their own names again?", NowAnyNames: "Players can type their own names.",
	}
}
