package i18n

import (
	"fmt"
	"strings"
)

func enClass() Class {
	return Class{
		SetUp: "Set up the round", Kind: "Kind of round", Clock: "Time for the round", Start: "Start the round",
		StartWithoutMe: "Start without me", StartPlaying: "Start with me playing",
		Race: "Race", Together: "Together",
		KindsMean: "A race is won in the fewest attempts, and puzzles by solving the most. Together is one board for the whole class, and pupils need no devices.",
		Secrets:   "A race’s secret", SharedSecret: "One for all", OwnSecret: "A secret each",
		Level: "Puzzle level", Teams: "Teams", NoTeams: "None",
		LevelOf:       counted("Level %d"),
		TeamNames:     strings.Fields("Tigers Eagles Bears Lions Dinos Gulls Whales Wolves"),
		TeamsAnew:     "Changing the number of teams deals them again and resets their scores.",
		TeamStandings: "Team standings", TeamsLead: "In each round, a team scores the mean of its members’ points.",

		Event: "Rounds in the event", NoEvent: "No event: play on", NewEvent: "New event",
		EventMeans:   "An event starts everyone from 0 points, and ends with a champion.",
		RoundsLeft:   someIn("%s left", "round"),
		RoundsToCome: some("more round"),
		LastRound:    "The last round", EventOver: "The event is over",
		Champion: "Champion", FinalStandings: "Final standings", ChampionIs: named("Champion: %s"),
		RoundsFromTo: func(first, last int) string {
			if first == last {
				return fmt.Sprintf("Round %d", first)
			}
			return fmt.Sprintf("Rounds %d to %d", first, last)
		},
		BadRounds: counted("Choose 1 to %d rounds for an event, or 0 for none."),

		StandingIn: named("%s is hosting in your place."), TakeBack: "Take the room back",
		MakerStays: "You cannot remove or rename the player who made this room.",

		Roster: "Players", Freeze: "Freeze nicknames", SuggestedOnly: "Allow only suggested nicknames",
		RenameOf: named("Nickname of %s"), TeamOf: named("Team of %s"),
		Move: "Move", DepartedList: "Left the room", RemovedList: "Removed", Readmit: "Let back in",

		PuzzleOf: paired("Puzzle %d of %d"),
		TriesLeft: func(n int) string {
			if n == 1 {
				return "Last try"
			}
			return fmt.Sprintf("%d tries left", n)
		},
		SolvedN: counted("%d solved"),
		Right:   "Right! Here is the next one.", NextPuzzle: "Not that one. Here is the next puzzle.",
		Unfit:        func(answer string, row int) string { return fmt.Sprintf("%s does not fit clue %d.", answer, row) },
		Pastime:      "A puzzle while you wait",
		PuzzleNumber: counted("Puzzle %d"),

		ProposeButton: "Propose", Propose: "propose a guess", Favourites: "Favourites", NoVotes: "No proposals yet",
		Proposed: named("you proposed %s"),
		Votes:    some("vote"), ClassHit: counted("The class got it in %d!"),
		Candidates: someIn("%s left", "candidate"),
		KnowNow:    "What do we know now?", NothingMore: "That is all we can tell so far. Throw the next guess.",
		FirstThrow: "What shall we throw first?", ClassMissed: "Not this time",

		JoinLead: "Scan this, or type the room code at", Finishers: "Finished", NextUp: "Next",
		RoundEnd:    counted("End of round %d"),
		NobodyHit:   "Nobody got it this time",
		HitsOf:      paired("%d of %d hit it"),
		SolversOf:   paired("%d of %d solved a puzzle"),
		HitIn:       counted("Hit in %d"),
		RoundWinner: "Winner", PickReplay: "Which one shall we review?",
		Total: "Total", LineScore: "Line score", GoOver: "Review together",
		GameOf:  named("%s’s game"),
		Earlier: "Previous guess", Later: "Next guess", BackToScreen: "Back to the projector",

		Report: "Class report", Reports: "Classes you hosted", ReportLead: "Only the room’s maker sees this, and in a club, its owners. It is kept for a year, even after the room has gone.",
		NoRounds: "No round has ended yet. Each will be listed here when it does.",
		Rounds:   some("round"), Attempts: some("attempt"),
		Name: "Name", Outcome: "Outcome", AttemptsColumn: "Attempts", Time: "Time",
		PointsColumn: "Points", RoundsColumn: "Rounds", Solved: "Solved",
		Proposals: "Proposals", Nameless: "(no name)", WholeClass: "The whole class",
		First: "First", Unsolved: "Unsolved", Absent: "No attempt",
		Missed: "What the class missed most", MissedLead: "These count the attempts that went against what the clues had already shown.", NothingMissed: "No attempt went against the clues.",
		MissedBy:   someIn("Missed in %s", "attempt"),
		ForExample: named("One attempt that went against it: %s"),
		Download:   "Save CSV", Delete: "Delete this report", DeleteAsk: "Delete this report? That cannot be undone.",

		HostSetsUp: "Only the host can set up a round.", MidRound: "Settings cannot change during a round. Change them once it has ended.",
		DealOutdated: "The settings or the players have just changed. Start the round again.",
		NoSuchMember: "That player is no longer in the room.", NameFixed: "The host has frozen your nickname, so you cannot change it.", NotSuggested: "This room allows only suggested nicknames. Pick one from the list.",
		BadKind: "Choose a round of race, puzzle or together.", BadSecrets: "Choose shared or own secrets.",
		NoSuchTeam:    "This room has no such team.",
		BadTeams:      paired("Choose 0 teams, or %d to %d."),
		NotYourReport: "Only the player who made this room, and its club’s owners, can see its class report.", NoReplay: "There is no such game to review. Pick one once the round has ended.",
	}
}
