package match

import (
	"slices"
	"time"

	"numberbaseball/engine"
)

// longestRace bounds a stored time, far beyond any real round.
const longestRace = 100 * 365 * 24 * time.Hour

// NewRace starts a race on one secret.
func NewRace(rules engine.Rules, secret engine.Code, seats int) (Match, error) {
	if seats < MinSeats || seats > MaxSeats {
		return Match{}, ErrSeatCount
	}
	game, err := engine.NewGame(rules, secret)
	if err != nil {
		return Match{}, err
	}
	return Match{kind: Race, rules: rules, seats: slices.Repeat([]seat{{game: game}}, seats)}, nil
}

// NewRaceWithOwnSecrets starts a race with a seat for each secret, so that no seat can copy another.
func NewRaceWithOwnSecrets(rules engine.Rules, secrets []engine.Code) (Match, error) {
	if len(secrets) < MinSeats || len(secrets) > MaxSeats {
		return Match{}, ErrSeatCount
	}
	m := Match{kind: Race, rules: rules, ownSecrets: true, seats: make([]seat, len(secrets))}
	for i, secret := range secrets {
		var err error
		if m.seats[i].game, err = engine.NewGame(rules, secret); err != nil {
			return Match{}, err
		}
	}
	return m, nil
}

// HasOwnSecrets reports whether the match is a race from [NewRaceWithOwnSecrets].
func (m Match) HasOwnSecrets() bool { return m.ownSecrets }

// End cuts a race short. Those who have hit keep their ranks.
func (m Match) End() (Match, error) {
	if m.kind != Race {
		return m, ErrWrongKind
	}
	if err := m.checkRunning(0); err != nil {
		return m, err
	}
	return m.stopAll(CutShort), nil
}

// Rank returns a seat's place in a race so far, from 1: by fewest attempts and
// then by time. No two seats share one. It is 0 without a hit, and in a duel.
func (m Match) Rank(seat int) int {
	if m.kind != Race || !m.has(seat) || !m.seats[seat].hit() {
		return 0
	}
	rank := 1
	for _, other := range m.seats {
		if other.hit() && other.beats(m.seats[seat]) {
			rank++
		}
	}
	return rank
}

func (s seat) beats(other seat) bool {
	if s.game.Attempts() != other.game.Attempts() {
		return s.game.Attempts() < other.game.Attempts()
	}
	return s.took < other.took
}

// hitTime keeps hits in the order they came, even when the clock stands still or goes back.
func (m Match) hitTime(elapsed time.Duration) time.Duration {
	took := min(max(elapsed, 0), longestRace).Truncate(time.Millisecond)
	for _, s := range m.seats {
		if s.hit() {
			took = max(took, s.took+time.Millisecond)
		}
	}
	return took
}

func (m Match) raceOver() bool {
	return !slices.ContainsFunc(m.seats, func(s seat) bool { return !s.game.Over() })
}

func (m Match) stopAll(reason Status) Match {
	m.seats = slices.Clone(m.seats)
	for i, s := range m.seats {
		m.seats[i] = s.stopped(reason)
	}
	return m
}
