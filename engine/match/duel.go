package match

import "numberbaseball/engine"

// NewDuel starts a duel that awaits both secrets. The opener, 0 or 1, bats first.
func NewDuel(rules engine.Rules, opener int) (Match, error) {
	if opener != 0 && opener != 1 {
		return Match{}, ErrNoSeat
	}
	return Match{kind: Duel, rules: rules, opener: opener, seats: make([]seat, 2)}, nil
}

// SetSecret sets the code that the other seat must find. It may be changed
// until both are set, which begins the duel; the same one again changes nothing.
func (m Match) SetSecret(seat int, secret engine.Code) (Match, error) {
	switch {
	case m.kind != Duel:
		return m, ErrWrongKind
	case !m.has(seat):
		return m, ErrNoSeat
	}
	game, err := engine.NewGame(m.rules, secret)
	rival := m.seats[1-seat]
	switch {
	case err != nil:
		return m, err
	case rival.game.Secret() == secret:
		return m, nil
	case m.Phase() != Setup:
		return m, ErrSecretSet
	}
	rival.game = game
	return m.with(1-seat, rival), nil
}

// Turn returns the seat at bat in a running duel, and otherwise [NoSeat].
func (m Match) Turn() int {
	switch {
	case m.kind != Duel || m.Phase() != Running:
		return NoSeat
	case m.evenInnings():
		return m.opener
	}
	return 1 - m.opener
}

func (m Match) evenInnings() bool {
	return m.seats[0].game.Attempts() == m.seats[1].game.Attempts()
}

func (m Match) duelOver() bool {
	a, b := m.seats[0], m.seats[1]
	return a.stop != Guessing || b.stop != Guessing || m.evenInnings() && (a.game.Over() || b.game.Over())
}

// duelResult judges a finished duel for one seat.
func (m Match) duelResult(seat int) State {
	own, rival := m.seats[seat], m.seats[1-seat]
	switch {
	case own.stop != Guessing:
		return Lost
	case rival.stop != Guessing:
		return Won
	case own.hit() == rival.hit():
		return Drawn
	case own.hit():
		return Won
	}
	return Lost
}

// inning returns the inning being played, or the last one once the duel is over.
func (m Match) inning() (number int, bottom bool) {
	number = m.seats[m.opener].game.Attempts()
	stopped := m.seats[0].stop != Guessing || m.seats[1].stop != Guessing
	if m.evenInnings() && (stopped || !m.duelOver()) {
		return number + 1, false
	}
	return number, true
}
