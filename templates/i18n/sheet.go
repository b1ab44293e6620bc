package i18n

// Sheet is the wording of the worksheets.
type Sheet struct {
	Title, Lead, Print   string
	Change, Levels, Make string
	Count, BadCount      func(most int) string
	Heading, Name        string
	Level                func(level int) string
	Number               func(seed string) string
	How                  func(length int) string
	Answer, Answers      string
}
