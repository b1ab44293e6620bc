package room

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
)

// Result is one player's finished round, for the record.
type Result struct {
	Player   PlayerID
	GameID   [16]byte // the same however often the round is settled
	Kind     match.Kind
	Game     engine.Game // always over
	Outcome  match.State // Won, Lost or Drawn
	Finished time.Time
}

// Results lists the rounds that have finished since the room was made or read.
// They are not in its stored form: save them in the same transaction.
func (r Room) Results() []Result { return slices.Clone(r.results) }

// WithoutResults returns the room as its stored form would read.
func (r Room) WithoutResults() Room {
	r.results = nil
	r.reports = nil
	return r
}

// settle adds a finished round to the standings and the results.
func (r *Room) settle(now time.Time) {
	if r.match.State(0) == match.Drawn {
		r.draws++
	}
	r.results = slices.Clip(r.results)
	for i := range r.members {
		m := &r.members[i]
		m.unseen = false
		if m.seat == match.NoSeat {
			continue
		}
		game := r.match.Game(m.seat)
		outcome := r.state(m.seat)
		m.points += r.points(r.rank(m.seat))
		if outcome == match.Won {
			m.wins++
		}
		// A racer who never guessed was likely not there at all. Puzzles have no game, and go only in the report.
		if !m.player.IsZero() && (r.isDuel() || game.Attempts() > 0) {
			r.results = append(r.results, Result{
				Player: m.player, GameID: r.gameID(m.seat), Kind: r.settings.Kind,
				Game: game, Outcome: outcome, Finished: now,
			})
		}
	}
	if r.isDuel() {
		return
	}
	if r.Played() != TogetherRound {
		r.scoreRound()
	}
	r.addReport(now)
}

// gameID includes the time the room was made, because a code can be drawn again.
func (r Room) gameID(seat int) [16]byte {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %d %d %d", r.code, r.created, r.roundID, seat))
	return [16]byte(sum[:16])
}
