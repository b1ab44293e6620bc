package i18n

import (
	"slices"
	"strings"
)

// Class is the wording of a lesson in a race room: its rounds, teams, projector and report.
type Class struct {
	SetUp, Kind, Clock, Start           string
	StartWithoutMe, StartPlaying        string
	Race, Together                      string
	KindsMean                           string
	Secrets, SharedSecret, OwnSecret    string
	Level, Teams, NoTeams               string
	LevelOf                             func(n int) string
	TeamNames                           []string // one for each team that a room can have
	TeamsAnew, TeamStandings, TeamsLead string

	Event, NoEvent, EventMeans, NewEvent string
	RoundsLeft, RoundsToCome             func(n int) string
	LastRound, EventOver                 string
	Champion, FinalStandings             string
	ChampionIs                           func(names string) string
	RoundsFromTo                         func(first, last int) string
	BadRounds                            func(most int) string

	StandingIn           func(name string) string
	TakeBack, MakerStays string

	Roster, Freeze, SuggestedOnly string
	RenameOf, TeamOf              func(name string) string
	DepartedList                  string
	Move, RemovedList, Readmit    string

	PuzzleOf           func(number, of int) string
	TriesLeft, SolvedN func(n int) string
	Right, NextPuzzle  string
	Unfit              func(answer string, row int) string
	Pastime            string
	PuzzleNumber       func(number int) string

	Propose, ProposeButton, Favourites, NoVotes string
	Proposed                                    func(code string) string
	Votes, ClassHit, Candidates                 func(n int) string
	KnowNow, NothingMore                        string
	FirstThrow, ClassMissed                     string

	JoinLead, Finishers, NextUp  string
	RoundEnd                     func(number int) string
	HitsOf, SolversOf            func(n, of int) string
	NobodyHit                    string
	HitIn                        func(n int) string
	RoundWinner, PickReplay      string
	Total, LineScore, GoOver     string
	GameOf                       func(name string) string
	Earlier, Later, BackToScreen string

	Report, Reports, ReportLead, NoRounds string
	Rounds, Attempts                      func(n int) string
	Name, Outcome, AttemptsColumn, Time   string
	PointsColumn, RoundsColumn, Solved    string
	Proposals, Nameless, WholeClass       string
	First, Unsolved, Absent               string
	Missed, MissedLead, NothingMissed     string
	MissedBy                              func(guesses int) string
	ForExample                            func(guess string) string
	Download, Delete, DeleteAsk           string

	HostSetsUp, MidRound, DealOutdated    string
	NoSuchMember, NameFixed, NotSuggested string
	BadKind, BadSecrets, NoSuchTeam       string
	BadTeams                              func(least, most int) string
	NotYourReport, NoReplay               string
}

// IsSuggestedName reports whether a nickname is one that the site suggests, in any of these languages.
func IsSuggestedName(languages []*Messages, name string) bool {
	for _, t := range languages {
		for _, mood := range t.Room.Moods {
			if position, found := strings.CutPrefix(name, mood+" "); found && slices.Contains(t.Room.Positions, position) {
				return true
			}
		}
	}
	return false
}
