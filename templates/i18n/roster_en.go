package i18n

import "fmt"

func enRoster() Roster {
	return Roster{
		Add: "Add pupils", Lead: "Paste the names, and each pupil gets a card that signs them in. Rows from a spreadsheet are fine.",
		Names: "Pupils’ names", Example: "Ash\nWren\nRobin", Read: "Check the list", ReadAgain: "Check again", Mend: "Change the list",
		Found:     someIn("Found %s", "new pupil"),
		Confirm:   someIn("Add %s and make cards", "pupil"),
		Already:   counted("Already in the class: %d"),
		LeftOut:   someIn("Left out: %s with no name", "line"),
		Pupils:    some("pupil"),
		NobodyNew: "There is nobody new to add", OrByLink: "Pupils can also join by this link, with no card.",

		Cards: "Cards", CardsLead: "Print them, and hand each pupil their own. Whoever has a card can sign in as that pupil, so keep this page off the projector.",
		NoCards: "There are no cards yet.", AllCards: "All cards",
		CardHow: "Scan the QR code, or type the code at", Replace: "Replace the card",
		Void:       "This card must be replaced.",
		ReplaceAsk: named("Replace the card of %s? The old one stops working, and whoever holds it is signed out. The pupil’s work stays."),

		NotClass: "Only a class has a roster and cards.", NoNames: "No name was found. Write one on each line.",
		UnclearColumn: "It is unclear which column holds the names. Paste that column alone, or put “Name” above it.",
		Line:          func(number int, cause string) string { return fmt.Sprintf("Line %d: %s", number, cause) },
	}
}
