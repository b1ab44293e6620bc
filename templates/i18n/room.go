package i18n

// Room is the wording of rooms and races.
type Room struct {
	Preview                        string
	Nickname                       string
	Moods, Positions               []string // a suggested nickname is one of each
	TurnClock, RoundClock, NoClock string
	Seconds, Minutes               func(n int) string
	Code, Enter                    string

	Invite, Invitation, Join, Watching string
	Rival, Departed, Host              string
	AwaitRival, AwaitSecret            string
	AwaitHost, AwaitPlayers            string
	AwaitOthers, NextRound, SittingOut string
	Refresh, TimeLeft                  string
	InvitedBy, WantsRematch            func(name string) string
	AwaitRematch, RivalLeft, Series    string
	Wins                               func(rounds int) string

	Round                  func(number int) string
	Players, Points, Place func(n int) string
	InRoom                 func(n int) string
	Standings, RoundOver   string
	Start, StartNext       string
	End, EndAsk            string
	Ranked                 func(place int) string
	ByForfeit              string
	Finished               string
	Resigned               string

	EachTurn, EachRound          func(clock string) string
	Loopback                     string
	Away, Gone                   func(name string) string
	ClockHeld, ClaimIn, GoneLead string
	TakeWin, CallOff, CalledOff  string

	Details, Back, Screen, Rename string
	Lock, PlayNext, Claim         string
	Remove                        string
	RemoveAsk                     func(name string) string
	Leave, LeaveAsk               string
	Carry, CarryLead, LastRound   string

	Unknown, Expired, NotCode, NoCode    string
	Full, Locked, Removed, NotMember     string
	NotHost, HostPresent, TooFew         string
	NotSeated, TimeUp, CannotRemove      string
	NoName, BadKind, BadClock            string
	NameTooLong, TooMany                 func(limit int) string
	LookAlike, RivalPresent, TooManyMade string
	Crowded                              string
}
