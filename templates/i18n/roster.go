package i18n

// Roster is the wording of a class's list of pupils, and of their cards.
type Roster struct {
	Add, Lead, Names, Example, Read, ReadAgain, Mend string
	Pupils, Found, Confirm, Already, LeftOut         func(count int) string
	NobodyNew, OrByLink                              string

	Cards, CardsLead, NoCards, AllCards string
	CardHow, Replace, Void              string
	ReplaceAsk                          func(name string) string

	NotClass, NoNames, UnclearColumn string
	Line                             func(number int, cause string) string
}
