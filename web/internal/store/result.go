package store

import (
	"database/sql"
	"fmt"
	"time"

	"numberbaseball/engine"
)

// GameID tells a player's games apart. It is random.
type GameID uint64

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

	Daily int  // the number of a daily
	OnDay bool // the daily was begun on its own day, not from the archive

	Challenge ChallengeID
	Name      string // optional: what a challenge's other players see
}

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

func (r Result) check() error {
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

// slot names what a player can finish only once within a mode.
func (r Result) slot() int64 {
	switch r.Mode {
	case ModeDaily:
		return int64(r.Daily)
	case ModeChallenge:
		return int64(r.Challenge)
	default:
		return int64(r.ID)
	}
}

const resultColumns = `mode, slot, game, rules, attempts, outcome, helped, on_day, finished, name, played`

func scanResult(rows *sql.Rows) (Result, error) { return scanResultAnd(rows) }

// scanResultAnd reads resultColumns, and any that follow them into more.
func scanResultAnd(rows *sql.Rows, more ...any) (Result, error) {
	var (
		r                  Result
		slot, id, finished int64
		rules              byte
		played             []byte
	)
	columns := []any{&r.Mode, &slot, &id, &rules, &r.Attempts, &r.Outcome, &r.Helped, &r.OnDay, &finished, &r.Name, &played}
	err := rows.Scan(append(columns, more...)...)
	if err != nil {
		return Result{}, err
	}
	r.ID, r.Finished = GameID(id), fromMillis(finished)
	if r.Mode == ModeDaily {
		r.Daily = int(slot)
	}
	if r.Mode == ModeChallenge {
		r.Challenge = ChallengeID(slot)
	}
	if r.Rules, err = engine.RulesFromByte(rules); err == nil && len(played) > 0 {
		r.Game, err = engine.GameFromBytes(played)
	}
	return r, err
}
