package i18n

// Admin is the wording of the admin's sign-in and usage pages.
type Admin struct {
	Contact                                    string
	Title, SignInLead, SignIn, SignOut         string
	Usage                                      string
	PlayersToday, GamesToday, OpenRooms, Clubs string
	Database, LastBackup, NoBackup             string
	BackupFailing                              string
	LastDays, GamesInDays                      func(days int) string
	AllModes, ClassRounds                      string
	Day, Players, HowCounted                   string
}
