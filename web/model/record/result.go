package record

import (
	"fmt"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
)

// GameID tells a player's games of one mode apart. A daily's is its number, a
// challenge's is the challenge's own, and any other is random.
type GameID uint64

// DailyGame returns the id of the daily with this number.
func DailyGame(number int) GameID { return GameID(number) }

// ChallengeGame returns the id of a play of this challenge.
func ChallengeGame(challenge ChallengeID) GameID { return GameID(challenge) }

// Daily returns the number of the daily whose game this is.
func (id GameID) Daily() int { return int(id) }

// Challenge returns the challenge whose play this is.
func (id GameID) Challenge() ChallengeID { return ChallengeID(id) }

// Mode is the way in which a game was played.
type Mode uint8

// The modes. Their numbers are stored.
const (
	ModeSolo Mode = iota + 1
	ModeEvasive
	ModeDaily
	ModeChallenge
	ModeComputer
	ModeDuel
	ModeRace
)

// modeNames has the name of each mode, in their order. Downloads use them.
func modeNames() []string {
	return []string{"solo", "evasive", "daily", "challenge", "computer", "duel", "race"}
}

// Known reports whether m is one of the modes.
func (m Mode) Known() bool { return m >= ModeSolo && int(m) <= len(modeNames()) }

// String returns the name that downloads and markup use.
func (m Mode) String() string {
	if !m.Known() {
		return fmt.Sprintf("mode %d", uint8(m))
	}
	return modeNames()[m-ModeSolo]
}

// Outcome is how a game ended for its player. Giving up is a loss.
type Outcome uint8

// The outcomes. Their numbers are stored.
const (
	Won Outcome = iota + 1
	Lost
	Drawn
)

// String returns the name that downloads and markup use.
func (o Outcome) String() string {
	if o < Won || o > Drawn {
		return fmt.Sprintf("outcome %d", uint8(o))
	}
	return [...]string{"won", "lost", "drawn"}[o-Won]
}

// OutcomeOf returns the outcome for a seat in a match that is over.
func OutcomeOf(state match.State) Outcome {
	switch state {
	case match.Won:
		return Won
	case match.Drawn:
		return Drawn
	default:
		return Lost
	}
}

// Result is a finished game in a player's record.
type Result struct {
	ID       GameID
	Mode     Mode
	Rules    engine.Rules
	Attempts int
	Outcome  Outcome
	Helped   bool
	Finished time.Time   // kept to the millisecond
	Game     engine.Game // for the review; zero when only the figures were kept

	OnDay bool         // a daily that counts for its day, not one from the archive
	Duel  *match.Match // optional: both sides of a duel in which the player had seat 0 against the computer
	Name  string       // optional: what a challenge's other players see
}

// SameGame reports whether two results are of one game, of which only the first counts.
func (r Result) SameGame(other Result) bool { return r.ID == other.ID && r.Mode == other.Mode }

// NewResult returns the result of a finished game, won if its secret was hit.
// The caller adds what belongs to the mode, and the outcome of a match.
func NewResult(id GameID, mode Mode, game engine.Game, finished time.Time) Result {
	outcome := Lost
	if game.State() == engine.Won {
		outcome = Won
	}
	return Result{
		ID: id, Mode: mode, Rules: game.Rules(), Attempts: game.Attempts(),
		Outcome: outcome, Finished: finished, Game: game,
	}
}

// Check refuses a result that no game can have.
func (r Result) Check() error {
	switch {
	case !r.Mode.Known():
		return fmt.Errorf("a result cannot have %v", r.Mode)
	case r.Outcome < Won || r.Outcome > Drawn:
		return fmt.Errorf("a result cannot have %v", r.Outcome)
	case r.Attempts < 0 || r.Attempts > engine.SoloCapacity:
		return fmt.Errorf("a result cannot have %d attempts", r.Attempts)
	case r.OnDay && r.Mode != ModeDaily:
		return fmt.Errorf("a %v result has no day", r.Mode)
	}
	return nil
}
