package i18n

import "numberbaseball/web/model/record"

// SignIn is the wording of codes, cards and signing out.
type SignIn struct {
	Title, Field, Next, WhereCode    string
	Code, MakeCode, EnterCode, Done  string
	CodeLead, CodeLasts, CodePrivate string
	NotCode, WrongCode, Spent        string

	Brings, OnlyYours, Continue string
	HasRecord, OrMore           func(held string) string
	Mine, MergeLead, Merge      string
	NotMine, SwitchLead, Switch string
	Undecided, Stranded         string
	TwoSeries                   string

	Card, CardLasts, Stay, Enter, Leave string
	CardCovers, CardSignsOut            string
	WrongCard, CardPlayer               string
	CardEnded, CardReplaced             string

	SignOut, SignOutLead, SignOutAnyway string
	WayBack, LeaveChat, ChatLead        string
	OpenOutside, ChatMenu, CopyLink     string
	NoWayBack, MayBeLost, SignedOut     string
}

// Holdings names so many of each thing that is kept for a player.
type Holdings map[record.Holding]func(n int) string

// uncounted is for a holding of which a player has only one.
func uncounted(name string) func(int) string { return func(int) string { return name } }
