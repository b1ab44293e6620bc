package i18n

// Worksheet is the wording of the worksheets.
type Worksheet struct {
	Title, Lead          string
	Change, Levels, Make string
	Count, BadCount      func(most int) string
	Heading              func(site string) string
	Level                func(level int) string
	Number               func(seed string) string
	How                  func(length int) string
	Answer, Answers      string
}
