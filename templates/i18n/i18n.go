// Package i18n holds every word that a player reads, as one typed set of
// messages per language, for the pages and the terminal.
//
// It serves the baseball binary alone, and is no API: any name may change.
package i18n

import (
	"strings"

	"golang.org/x/text/language"
)

// Messages is all the wording of one language.
type Messages struct {
	Tag      string // as in <html lang>
	Locale   string // as in og:locale
	Language string // its name, in itself

	Site      Site
	Names     Names
	Admin     Admin
	Rules     Rules
	Board     Board
	Refusal   Refusal
	Help      Help
	Terminal  Terminal
	Coach     Coach
	Review    Review
	Solver    Solver
	Working   Working
	Match     Match
	Record    Record
	SignIn    SignIn
	Holdings  Holdings
	Daily     Daily
	Challenge Challenge
	Room      Room
	Class     Class
	Rivals    Rivals
	Puzzle    Puzzle
	Run       Run
	Worksheet Worksheet
	Learn     Learn
	Versus    Versus
	Club      Club
	Week      Week

	Roster     Roster
	Assignment Assignment
	Moment     Moment
}

// Catalog holds the languages, and picks among them.
type Catalog struct {
	languages []*Messages
	matcher   language.Matcher
}

// NewCatalog gathers every language. The first serves those who ask for none of them.
func NewCatalog() Catalog {
	languages := []*Messages{english(), korean()}
	tags := make([]language.Tag, len(languages))
	for i, messages := range languages {
		tags[i] = language.MustParse(messages.Tag)
	}
	return Catalog{languages: languages, matcher: language.NewMatcher(tags)}
}

// All lists the languages.
func (c Catalog) All() []*Messages { return c.languages }

// Find returns the language with exactly this tag, or nil.
func (c Catalog) Find(tag string) *Messages {
	for _, messages := range c.languages {
		if messages.Tag == tag {
			return messages
		}
	}
	return nil
}

// Match picks the language for an Accept-Language header or a language tag.
func (c Catalog) Match(wanted string) *Messages {
	// Browsers put their favourite first, which spares most requests the parser.
	if first, _, _ := strings.Cut(wanted, ","); !strings.Contains(first, ";") {
		base, _, _ := strings.Cut(first, "-")
		if messages := c.Find(base); messages != nil {
			return messages
		}
	}
	tags, _, _ := language.ParseAcceptLanguage(wanted) // a bad header asks for nothing
	_, index, confidence := c.matcher.Match(tags...)
	if confidence == language.No {
		index = 0
	}
	return c.languages[index]
}
