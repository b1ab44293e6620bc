package i18n

import "strings"

func korean() *Messages {
	return &Messages{
		Tag: "ko", Locale: "ko_KR", Language: "한국어",
		Admin: koAdmin(), Names: koNames(),
		Site: koSite(), Rules: koRules(), Board: koBoard(), Moment: koMoment(), Refusal: koRefusal(),
		Help: koHelp(), Working: koWorking(), Terminal: koTerminal(),
		Coach: koCoach(), Review: koReview(), Solver: koSolver(), Match: koMatch(),
		SignIn: koSignIn(), Holdings: koHoldings(),
		Record: koRecord(), Daily: koDaily(), Challenge: koChallenge(), Room: koRoom(), Class: koClass(),
		Puzzle: koPuzzle(), Versus: koVersus(), Rivals: koRivals(),
		Run: koRun(), Worksheet: koWorksheet(), Learn: koLearn(),
		Club: koClub(), Week: koWeek(), Roster: koRoster(), Assignment: koAssignment(),
	}
}

// particle joins digits and the particle that their last sound calls for:
// 7은 but 2는. A code is read digit by digit, so its last digit decides.
func particle(digits, afterConsonant, afterVowel string) string {
	const endInVowel = "2459" // 이, 사, 오, 구
	if strings.LastIndexAny(digits, endInVowel) == len(digits)-1 {
		return digits + afterVowel
	}
	return digits + afterConsonant
}

func topic(digits string) string   { return particle(digits, "은", "는") }
func subject(digits string) string { return particle(digits, "이", "가") }
