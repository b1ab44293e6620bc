package room

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/engine/puzzle"
)

// Settings are chosen when a room is made.
type Settings struct {
	Kind  match.Kind
	Rules engine.Rules
	Clock time.Duration // one of [Clocks], or 0 for none
}

// ParseKind reads "duel" or "race". Nothing at all means a duel.
func ParseKind(text string) (match.Kind, error) {
	switch text {
	case "", match.Duel.String():
		return match.Duel, nil
	case match.Race.String():
		return match.Race, nil
	}
	return match.Duel, ErrKind
}

func (s Settings) check() error {
	switch {
	case s.Kind != match.Duel && s.Kind != match.Race:
		return ErrKind
	case s.Clock != 0 && !slices.Contains(Clocks(s.Kind), s.Clock):
		return ErrClock
	}
	return nil
}

// Settings returns the kind of room, and the rules and clock of its next or running round.
func (r Room) Settings() Settings {
	return Settings{Kind: r.kind, Rules: r.setup.Rules, Clock: r.setup.Clock}
}

// Setup is all that a race's host sets for the next round.
type Setup struct {
	Rules      engine.Rules
	Clock      time.Duration
	Round      RoundKind
	OwnSecrets bool
	Level      puzzle.Level
	Teams      int // 0, or MinTeams to MaxTeams
	Rounds     int // of an event; 0 for open play
}

// Setup returns what the next round will be, or the running one is.
func (r Room) Setup() Setup { return r.setup }

// SetupForm is a change to a [Setup], as typed. What is empty stays as it is.
type SetupForm struct{ Length, Digits, Innings, Clock, Round, Secrets, Level, Teams, Rounds string }

// SetUp changes the next round. Everybody keeps their seat and their points.
func (r Room) SetUp(host PlayerID, form SetupForm) (Room, error) {
	if err := r.checkCanSetUp(host); err != nil {
		return r, err
	}
	setup, err := form.applyTo(r.setup)
	if err != nil {
		return r, err
	}
	if setup.Teams != r.setup.Teams {
		r = r.edit()
		r.dealTeams(setup.Teams)
	}
	r.event = r.event.resized(setup.Rounds)
	r.setup = setup
	return r, nil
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

func (f SetupForm) applyTo(s Setup) (_ Setup, err error) {
	length := cmp.Or(f.Length, strconv.Itoa(s.Rules.Length()))
	innings := cmp.Or(f.Innings, strconv.Itoa(s.Rules.Innings()))
	if s.Rules, err = engine.ParseRules(length, cmp.Or(f.Digits, s.Rules.Digits().String()), innings); err != nil {
		return s, err
	}
	if s.Clock, err = ParseClock(match.Race, cmp.Or(f.Clock, strconv.Itoa(int(s.Clock/time.Second)))); err != nil {
		return s, err
	}
	if s.Round, err = parseRoundKind(cmp.Or(f.Round, s.Round.String())); err != nil {
		return s, err
	}
	switch f.Secrets {
	case "":
	case "shared", "own":
		s.OwnSecrets = f.Secrets == "own"
	default:
		return s, ErrSecrets
	}
	if s.Level, err = puzzle.ParseLevel(cmp.Or(f.Level, strconv.Itoa(int(s.Level)))); err != nil {
		return s, err
	}
	if s.Teams, err = strconv.Atoi(cmp.Or(f.Teams, strconv.Itoa(s.Teams))); err != nil || !validTeams(s.Teams) {
		return s, ErrTeams
	}
	if s.Rounds, err = strconv.Atoi(cmp.Or(f.Rounds, strconv.Itoa(s.Rounds))); err != nil || s.Rounds < 0 || s.Rounds > MaxEventRounds {
		return s, ErrRounds
	}
	return s, nil
}

func parseRoundKind(name string) (RoundKind, error) {
	for kind := range roundKinds {
		if kind.String() == name {
			return kind, nil
		}
	}
	return RaceRound, ErrRoundKind
}
