package i18n

// Match is the wording of a duel, wherever it is played.
type Match struct {
	Duel, Race                 string
	Me, Computer               string
	Player                     func(number int) string
	PickSecret, Hide, Random   string
	PickSecretOf               func(name string) string
	SetupLead, LookAway        string
	MySecret, Ready, Choosing  string
	Inning                     func(inning int, bottom bool) string
	YourTurn                   string
	TurnOf                     func(name string) string
	YouMadeNoMove              string
	MadeNoMove                 func(name string) string
	YourLastAtBat, LastAtBat   string
	YouResigned, YouTimedOut   string
	Won, Lost, Drawn           string
	Winner, Resigned, TimedOut func(name string) string
	YouStayedAway              string
	StayedAway                 func(name string) string
	BothHit, NobodyHit         func(inning int) string
	Resign, ResignAsk, Rematch string

	Versus, VersusLead, Level    string
	Easy, Normal, Perfect        string
	Pair, Begin, GoOn            string
	NoDuel, LostDuel, Anew       string
	OutOfTurn, NotStarted        string
	SecretSet, SeatDone, NotHere string
}

// Versus is the wording of the page that gathers the matches.
type Versus struct {
	Title, Preview      string
	Race, Pair, Another string
}
