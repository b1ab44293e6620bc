package i18n

// Names is the wording of complaints about names, and of the admin's page of names.
type Names struct {
	Complain, ComplainLead, Send, Sent, NoneHere string

	Gone, OnlySuggested, NoRenaming, NotAllowed, OffLadder, SameName, FixedNote string
	Obscene, Phone, Link                                                        string

	Title, Complaints, Recent, Replaced, Restricted, Log, None string
	Done, Unchanged                                            string
	InRoom, InClub, AmongRivals                                string
	Times                                                      func(count int) string

	Replace, ReplaceAsk, NewName, Allow, AllowAsk string
	AllowOne, AllowLead, AllowThis, Erased        string
	Restrict, RestrictAsk, Lift, LiftAsk          string
	CloseRoom, CloseRoomAsk                       string
	DeleteChallenge, DeleteChallengeAsk           string
	Dismiss, DismissAsk                           string

	WholeSite                          string
	SuggestedOnlyAsk, NowSuggestedOnly string
	AnyNames, AnyNamesAsk, NowAnyNames string
}
