package room

import (
	"cmp"
	"strconv"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/engine/puzzle"
)

// RoundKind is what a race room plays in a round.
type RoundKind uint8

// The kinds of round. Their numbers are stored.
const (
	RaceRound     RoundKind = iota
	PuzzleRound             // the same few puzzles for all, in other digits for each
	TogetherRound           // one board for the class
)

// String returns the name that forms use.
func (k RoundKind) String() string { return [...]string{"race", "puzzle", "together"}[k] }

// plan is what a race's host chooses beyond [Settings]. The zero value is a plain race.
type plan struct {
	round       RoundKind
	ownSecrets  bool
	levelOffset int // the puzzles' level, less puzzle.MinLevel
	teams       int
}

// Setup is all that the host sets for the next round.
type Setup struct {
	Rules      engine.Rules
	Clock      time.Duration
	Round      RoundKind
	OwnSecrets bool
	Level      puzzle.Level
	Teams      int // 0, or MinTeams to MaxTeams
}

// Setup returns what the next round will be, or the running one is.
func (r Room) Setup() Setup {
	return Setup{
		Rules:      r.settings.Rules,
		Clock:      r.settings.Clock,
		Round:      r.plan.round,
		OwnSecrets: r.plan.ownSecrets,
		Level:      puzzle.MinLevel + puzzle.Level(r.plan.levelOffset),
		Teams:      r.plan.teams,
	}
}

// SetupForm is a change to a [Setup], as typed. What is empty stays as it is.
type SetupForm struct{ Length, Digits, Innings, Clock, Round, Secrets, Level, Teams string }

// SetUp changes the next round. Everybody keeps their seat and their points.
func (r Room) SetUp(host PlayerID, form SetupForm) (Room, error) {
	if err := r.checkCanSetUp(host); err != nil {
		return r, err
	}
	next := r.edit()
	var err error
	if next.settings, err = form.settings(r.settings); err != nil {
		return r, err
	}
	if next.plan, err = form.plan(r.plan); err != nil {
		return r, err
	}
	if next.plan.teams != r.plan.teams {
		next.dealTeams()
	}
	return next, nil
}

// checkCanSetUp refuses all but a race's host, between rounds.
func (r Room) checkCanSetUp(player PlayerID) error {
	i, err := r.memberOf(match.Race, player)
	switch {
	case err != nil:
		return err
	case r.members[i].number != r.host:
		return ErrHostSetsUp
	case r.running():
		return ErrMidRound
	}
	return nil
}

func (f SetupForm) settings(s Settings) (_ Settings, err error) {
	length := cmp.Or(f.Length, strconv.Itoa(s.Rules.Length()))
	innings := cmp.Or(f.Innings, strconv.Itoa(s.Rules.Innings()))
	digits := cmp.Or(f.Digits, s.Rules.Digits().String())
	if s.Rules, err = engine.ParseRules(length, digits, innings); err != nil {
		return s, err
	}
	if f.Clock != "" {
		s.Clock, err = ParseClock(s.Kind, f.Clock)
	}
	return s, err
}

func (f SetupForm) plan(p plan) (plan, error) {
	switch f.Round {
	case "":
	case RaceRound.String():
		p.round = RaceRound
	case PuzzleRound.String():
		p.round = PuzzleRound
	case TogetherRound.String():
		p.round = TogetherRound
	default:
		return p, ErrRoundKind
	}
	switch f.Secrets {
	case "":
	case "shared", "own":
		p.ownSecrets = f.Secrets == "own"
	default:
		return p, ErrSecrets
	}
	if f.Level != "" {
		level, err := puzzle.ParseLevel(f.Level)
		if err != nil {
			return p, err
		}
		p.levelOffset = int(level - puzzle.MinLevel)
	}
	if f.Teams != "" {
		teams, err := strconv.Atoi(f.Teams)
		if err != nil || !validTeams(teams) {
			return p, ErrTeams
		}
		p.teams = teams
	}
	return p, nil
}
