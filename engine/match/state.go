package match

import "numberbaseball/engine"

// State is the match as one seat stands in it.
type State uint8

// The states of a seat.
const (
	Waiting State = iota // for a duel's secrets, or after a hit for a race to end
	Playing              // in a duel, whoever is at bat
	Won
	Lost
	Drawn
)

// String returns the name that markup uses.
func (s State) String() string {
	switch s {
	case Playing:
		return "playing"
	case Won:
		return "won"
	case Lost:
		return "lost"
	case Drawn:
		return "drawn"
	default:
		return "waiting"
	}
}

// Status says what became of a seat's own game, whoever wins the match.
type Status uint8

// The statuses of a seat. Their numbers are part of the stored form.
const (
	Guessing      Status = iota // also the loser of a duel whose rival hit first
	Resigned                    // by the player
	TimedOut                    // by the clock
	CutShort                    // by [Match.End]
	Hit                         // found the secret
	OutOfAttempts               // the last inning passed, or the game is full
)

// State returns how a seat stands. A watcher is always [Waiting].
func (m Match) State(seat int) State {
	phase := m.Phase()
	switch {
	case !m.has(seat) || phase == Setup:
		return Waiting
	case m.kind == Duel && phase == Over:
		return m.duelResult(seat)
	case m.kind == Duel || !m.seats[seat].game.Over():
		return Playing
	case phase == Running && m.seats[seat].hit():
		return Waiting
	case m.Rank(seat) == 1:
		return Won
	}
	return Lost
}

func (s seat) hit() bool { return s.game.State() == engine.Won }

func (s seat) status() Status {
	switch s.game.State() {
	case engine.Won:
		return Hit
	case engine.OutOfInnings, engine.Full:
		return OutOfAttempts
	default:
		return s.stop
	}
}
