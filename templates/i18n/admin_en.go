package i18n

func enAdmin() Admin {
	return Admin{
		Contact: "Contact:",
		Title:   "Site admin", SignInLead: "This link works once. It signs this browser in as the site’s admin for a day.",
		SignIn: "Sign in", SignOut: "Sign out",
		Usage:        "Usage",
		PlayersToday: "Players today", GamesToday: "Games today", OpenRooms: "Open rooms", Clubs: "Clubs",
		Database: "Database", LastBackup: "Last backup", NoBackup: "None yet",
		BackupFailing: "The daily backup failed. The server’s log says why. It keeps trying, and earlier backups stay.",
		LastDays:      counted("Last %d days"), GamesInDays: counted("Games in %d days"),
		AllModes: "All modes", ClassRounds: "Class puzzles, together",
		Day: "Day", Players: "Players",
		HowCounted: "A game counts when it ends, once for each player in it. So does a puzzle, and a lesson the first time. A timed run counts when it starts.",
	}
}
