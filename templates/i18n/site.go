package i18n

import (
	"strings"

	"numberbaseball/engine"
)

// Site is the wording around every page.
type Site struct {
	Shared Shared

	Name, Description                  string
	Modes, Solo, Daily                 string
	Friends, Computer                  string
	Menu, Record, Challenge            string
	Solver, Help                       string
	Language, Theme, Auto, Light, Dark string
	Warn, AutoCross                    string
	Back, Save, Print                  string
	Close, Cancel, Play                string
	Share, Copied, CopyByHand          string

	Trouble, NotFound, WrongMethod string
	TooLarge, BadRequest           string
	CrossOrigin, TooMany, Broken   string
	Reconnecting, ComesBack        string
	Offline, NoCookies             string
}

// Rules names the settings of a game.
type Rules struct {
	Change                        string
	Length, Digits, Innings, Mode string
	Long                          func(length int) string
	NoLeadingZero                 string
	Unlimited, NineInnings        string
	Normal, Evasive               string
	EvasiveShort                  func(length int) string
	EvasiveMeans                  string
}

// DigitsName names a digit rule.
func (r Rules) DigitsName(digits engine.Digits) string {
	if digits == engine.NoLeadingZero {
		return r.NoLeadingZero
	}
	return strings.Replace(digits.String(), "-", "–", 1)
}

// Name describes a rule set in a line: "4 digits · 1–9 · 9 innings".
func (r Rules) Name(rules engine.Rules) string {
	name := r.Long(rules.Length()) + " · " + r.DigitsName(rules.Digits())
	if rules.Innings() != 0 {
		name += " · " + r.NineInnings
	}
	return name
}

// Help is the wording of the page that teaches the game.
type Help struct {
	ToLessons                  string
	Goal, GoalText             string
	Example, ExampleText       string
	Steps                      [5]string // one for each row of the example
	Tools, Modes, Stored       string
	ToolTexts, ModeTexts, Kept []Topic
}

// Topic is a paragraph under a short heading.
type Topic struct{ Name, Text string }

// Terminal is the wording of the text game.
type Terminal struct {
	Start, End, LinesWin string
	Prompt, Won          func(attempt int) string
	Secret               func(code string) string
}

// Shared is what a chat app's preview says of a link.
type Shared struct {
	Room, Club       func(name string) string
	Challenge        string
	ChallengeFrom    func(name string) string
	Puzzle           func(level int) string
	Result           func(result string) string // over the board that the link opens
	Play, PlayTodays string
}
