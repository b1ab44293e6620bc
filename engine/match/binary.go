package match

import (
	"bytes"
	"encoding/binary"
	"time"

	"numberbaseball/engine"
)

// The stored form of a match:
//
//	version (1) | kind | rules | opener | seat ...
//	seat: why it stopped | milliseconds to the hit | size of the game | game
//
// The first four are a byte each, and a seat's numbers are varints. The game
// is [engine.Game.Bytes], or empty while its secret is not set. A race has no
// opener: that byte is 0, or ownSecretsMark when each seat has a secret of its own.
const (
	version        = 1
	headerSize     = 4
	ownSecretsMark = 0x80
)

// Bytes returns the match's stored form, which holds the secrets in the clear.
// The fullest duel takes 422 bytes.
func (m Match) Bytes() []byte {
	opener := byte(m.opener)
	if m.ownSecrets {
		opener = ownSecretsMark
	}
	data := append(make([]byte, 0, headerSize+32*len(m.seats)), version, byte(m.kind), m.rules.Byte(), opener)
	for _, s := range m.seats {
		var game []byte
		if !s.game.IsZero() {
			game = s.game.Bytes()
		}
		data = binary.AppendUvarint(data, uint64(s.stop))
		data = binary.AppendUvarint(data, uint64(s.took.Milliseconds()))
		data = binary.AppendUvarint(data, uint64(len(game)))
		data = append(data, game...)
	}
	return data
}

// FromBytes reads what [Match.Bytes] wrote. It returns [ErrDamaged] for
// anything that no legal play could have produced.
func FromBytes(data []byte) (Match, error) {
	if len(data) < headerSize || data[0] != version || Kind(data[1]) > Race {
		return Match{}, ErrDamaged
	}
	ownSecrets := Kind(data[1]) == Race && data[3] == ownSecretsMark
	rules, err := engine.RulesFromByte(data[2])
	if err != nil || data[3] > 1 && !ownSecrets {
		return Match{}, ErrDamaged
	}
	m := Match{kind: Kind(data[1]), rules: rules, opener: int(data[3] &^ ownSecretsMark), ownSecrets: ownSecrets, seats: make([]seat, 0, MinSeats)}
	for rest := bytes.NewBuffer(data[headerSize:]); rest.Len() > 0; {
		s, ok := readSeat(rest, rules)
		if !ok || len(m.seats) == MaxSeats {
			return Match{}, ErrDamaged
		}
		m.seats = append(m.seats, s)
	}
	if m.kind == Duel && !m.legalDuel() || m.kind == Race && !m.legalRace() {
		return Match{}, ErrDamaged
	}
	return m, nil
}

func readSeat(data *bytes.Buffer, rules engine.Rules) (seat, bool) {
	stop, stopOK := readNumber(data, uint64(CutShort))
	took, tookOK := readNumber(data, uint64(longestRace.Milliseconds()+MaxSeats))
	size, sizeOK := readNumber(data, uint64(data.Len()))
	if !stopOK || !tookOK || !sizeOK || size > uint64(data.Len()) {
		return seat{}, false
	}
	s := seat{stop: Status(stop), took: time.Duration(took) * time.Millisecond}
	if size > 0 {
		var err error
		if s.game, err = readGame(data.Next(int(size)), rules); err != nil {
			return seat{}, false
		}
	}
	return s, (s.stop != Guessing) == (s.game.State() == engine.GaveUp) && (s.took == 0 || s.hit())
}

func readNumber(data *bytes.Buffer, most uint64) (uint64, bool) {
	n, err := binary.ReadUvarint(data)
	return n, err == nil && n <= most
}

// readGame refuses a game under other rules, and a solo game, which holds more guesses than a match allows.
func readGame(data []byte, rules engine.Rules) (engine.Game, error) {
	game, err := engine.GameFromBytes(data)
	if err != nil {
		return engine.Game{}, err
	}
	fresh, err := engine.NewGame(rules, game.Secret())
	if game.State() == engine.GaveUp && err == nil {
		fresh, err = fresh.GiveUp()
	}
	if err != nil || !bytes.HasPrefix(data, fresh.Bytes()) {
		return engine.Game{}, ErrDamaged
	}
	return game, nil
}

func (m Match) legalDuel() bool {
	if len(m.seats) != 2 {
		return false
	}
	top, bottom := m.seats[m.opener], m.seats[1-m.opener]
	lead := top.game.Attempts() - bottom.game.Attempts()
	// At most one seat stops, and never once the innings have decided the duel.
	stopper, rival, atBat := top, bottom, lead == 0
	if bottom.stop != Guessing {
		stopper, rival, atBat = bottom, top, lead == 1
	}
	switch {
	case top.took != 0 || bottom.took != 0, lead < 0, lead > 1, lead == 1 && bottom.hit():
		return false
	case m.Phase() == Setup:
		return lead == 0 && stopper.stop == Guessing
	case stopper.stop == Guessing:
		return true
	}
	return rival.stop == Guessing && (lead == 1 || !rival.game.Over()) &&
		(stopper.stop == Resigned || stopper.stop == TimedOut && atBat)
}

func (m Match) legalRace() bool {
	if len(m.seats) < MinSeats || m.opener != 0 {
		return false
	}
	ending := Guessing
	for i, s := range m.seats {
		if s.game.IsZero() || !m.ownSecrets && s.game.Secret() != m.seats[0].game.Secret() {
			return false
		}
		if s.stop == TimedOut || s.stop == CutShort {
			if ending != Guessing && ending != s.stop {
				return false
			}
			ending = s.stop
		}
		for _, earlier := range m.seats[:i] {
			if earlier.took == s.took && s.hit() && earlier.hit() {
				return false
			}
		}
	}
	return ending == Guessing || m.raceOver()
}
