package i18n

// Names is the wording of reporting a name, and of the host's page of names.
type Names struct {
	Report, ReportLead, Send, Sent, NoneHere, Back string

	Gone, OnlySuggested, NoRenaming, NotAllowed, OffLadder, SameName, FixedNote string

	Title, Reported, Recent, Replaced, Restricted, Log, None string
	Done, Unchanged                                          string
	InRoom, InClass, InChallenge, OnLadder, AmongRivals      string
	Reports                                                  func(count int) string

	Replace, ReplaceAsk, NewName, Allow, AllowAsk string
	Restrict, RestrictAsk, Lift, LiftAsk          string
	CloseRoom, CloseRoomAsk                       string
	DeleteChallenge, DeleteChallengeAsk           string
	Dismiss, DismissAsk                           string

	WholeSite                                         string
	SuggestedOnly, SuggestedOnlyAsk, NowSuggestedOnly string
	AnyNames, AnyNamesAsk, NowAnyNames                string
}
