package room

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/web/model/record"
)

// ended is what has finished since the room was made or read. It is not
// in the stored form, so it is to be saved in the same transaction.
type ended struct {
	results []Result
	rounds  []FinishedRound
	series  *SeriesResult
}

// Result is one player's finished duel or race, for their own record.
type Result struct {
	Player   PlayerID
	GameID   record.GameID // the same however often the round is settled
	Game     engine.Game   // always over
	Outcome  match.State   // Won, Lost or Drawn
	Finished time.Time

	Match match.Match
	Seat  int
	Rival PlayerID // in a duel; nobody, once erased
}

// Results lists the games that have finished since the room was made or read.
func (r Room) Results() []Result { return slices.Clone(r.ended.results) }

// FinishedRounds lists a race room's rounds that have finished since it was made or read.
func (r Room) FinishedRounds() []FinishedRound { return slices.Clone(r.ended.rounds) }

// settle adds the round that has just ended to the scores and to the records.
func (r *Room) settle(now time.Time) {
	seats := r.MatchView(match.NoSeat).Seats
	for i, m := range r.members {
		r.members[i].unseen = false
		// A racer who never guessed was likely not there at all. Other rounds have no such game, and go only in the report.
		if game := r.Match().Game(m.seat); m.seated() && !m.player.IsZero() && (r.isDuel() || game.Attempts() > 0) {
			result := Result{
				Player: m.player, GameID: record.GameID(r.gameID(r.roundID, m.seat)), Game: game, Outcome: seats[m.seat].State, Finished: now,
				Match: r.Match(), Seat: m.seat,
			}
			if r.isDuel() {
				result.Rival = r.members[r.rivalOf(i)].player
			}
			r.ended.results = append(slices.Clip(r.ended.results), result)
		}
	}
	if r.isDuel() {
		r.duels.add(r.Match())
		r.scoreSeries(now)
		return
	}
	finished := r.finishedRound(now)
	r.scores = r.scores.with(finished)
	if r.event.underWay() {
		r.event.played++
	}
	r.ended.rounds = append(slices.Clip(r.ended.rounds), finished)
}

// gameID includes the time the room was made, because a code can be drawn again.
func (r Room) gameID(roundID, seat int) uint64 {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %d %d %d", r.code, r.created, roundID, seat))
	return binary.BigEndian.Uint64(sum[:])
}
