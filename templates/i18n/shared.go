package i18n

// Shared is what a chat app's preview says of a link.
type Shared struct {
	Room, Club       func(name string) string
	Challenge        string
	ChallengeFrom    func(name string) string
	Puzzle           func(level int) string
	Result           func(result string) string // over the board that the link opens
	Play, PlayTodays string
}
