package i18n

import (
	"fmt"
	"strconv"
)

func english() *Messages {
	return &Messages{
		Tag: "en", Locale: "en_US", Language: "English",
		Site: enSite(), Rules: enRules(), Board: enBoard(), Moment: enMoment(), Refusal: enRefusal(),
		Admin: enAdmin(), Names: enNames(),
		Help: enHelp(), Working: enWorking(), Terminal: enTerminal(),
		Coach: enCoach(), Review: enReview(), Solver: enSolver(), Match: enMatch(),
		SignIn: enSignIn(), Holdings: enHoldings(),
		Record: enRecord(), Daily: enDaily(), Challenge: enChallenge(), Room: enRoom(), Class: enClass(),
		Puzzle: enPuzzle(), Versus: enVersus(), Rivals: enRivals(),
		Run: enRun(), Worksheet: enWorksheet(), Learn: enLearn(),
		Club: enClub(), Week: enWeek(), Roster: enRoster(), Assignment: enAssignment(),
	}
}

// plural counts things whose plural ends in s: "1 ball", "2 balls".
func plural(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return strconv.Itoa(n) + " " + thing + "s"
}

// some makes a message that only counts things.
func some(thing string) func(int) string { return someIn("%s", thing) }

// someIn makes a message that counts things where its %s stands.
func someIn(format, thing string) func(int) string {
	return func(n int) string { return fmt.Sprintf(format, plural(n, thing)) }
}
