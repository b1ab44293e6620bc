package i18n

// Club is the wording of a club of either kind: making it, joining it and owning it.
type Club struct {
	New, Make, Preview                               string
	Kind, Friends, Class                             string
	FriendsLead, ClassLead                           string
	Title, TitleExample, YourName                    string
	Invited, Join, Rejoin                            string
	Invite, InviteLead, Alone                        string
	Size                                             func(members int) string
	Details, Members, Owner, Teacher                 string
	Lock, LockLead                                   string
	MakeOwner, Demote, WereRemoved                   string
	MakeOwnerAsk, MakeTeacherAsk                     func(name string) string
	RemoveCardAsk                                    func(name string) string
	Leave, LeaveAsk, LeaveHeir, LeaveNoOwner         string
	PlayNow, StartLesson, NewRoom, RoomOpen, Reports string
	Delete, CardsGo                                  string
	DeleteAsk, DeleteClassAsk                        func(members int) string
	DeleteCards                                      func(cards int) string

	Unknown, BadKind, NoTitle, BarredTitle, Locked, Removed string
	NotMember, NotOwner, NoSuchMember, RemoveSelf           string
	LastOwner, Card, Unsure                                 string
	LongTitle, Full, TooMany                                func(limit int) string
}
