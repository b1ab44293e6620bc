package room

import (
	"errors"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
)

// AnyRound stands for the current round, in a move that names none.
const AnyRound = 0

// Guess plays a member's code in a round of any kind. The round id and the puzzle are those that
// the page was drawn with, so that an old tab's guess is not spent on a later one.
func (r Room) Guess(player PlayerID, roundID, puzzle int, code engine.Code, now time.Time) (Room, error) {
	return r.move(player, roundID, now, func(m member) (round, error) {
		return r.round.guess(attempt{code: code, by: m, among: r.roster, puzzle: puzzle, elapsed: r.clock.elapsed(now)})
	})
}

// Resign gives up the member's game in this round.
func (r Room) Resign(player PlayerID, roundID int, now time.Time) (Room, error) {
	return r.move(player, roundID, now, func(m member) (round, error) { return r.round.resign(m.seat) })
}

func (r Room) move(player PlayerID, roundID int, now time.Time, play func(member) (round, error)) (Room, error) {
	i, err := r.mover(player)
	switch {
	case err != nil:
		return r, err
	case r.stale(roundID):
		return r, ErrStaleRound
	case r.round.phase() == match.Setup:
		return r, match.ErrNotStarted
	case r.clock.due(now):
		return r, ErrTimeUp
	}
	next, err := play(r.members[i])
	switch {
	case errors.Is(err, errRepeated):
		return r, nil
	case err != nil:
		return r, err
	}
	return r.Seen(player, now).after(next, now), nil
}

// EndRound cuts a race room's round short. Those who have hit keep their ranks.
func (r Room) EndRound(host PlayerID, roundID int, now time.Time) (Room, error) {
	switch err := r.checkRaceHost(host); {
	case err != nil:
		return r, err
	case r.stale(roundID):
		return r, ErrStaleRound
	case !r.running():
		return r, nil
	}
	return r.after(r.round.stop(match.CutShort), now), nil
}

func (r Room) stale(roundID int) bool { return roundID != AnyRound && roundID != r.roundID }

func (r Room) after(next round, now time.Time) Room {
	r = r.edit()
	r.advance(next, now)
	return r
}

// advance takes the running round one move on. Every round ends here.
func (r *Room) advance(next round, now time.Time) {
	r.round = next
	r.clock.moved = at(now)
	switch {
	case !r.running():
		r.clock.deadline = 0
		r.settle(now)
	case r.isDuel():
		r.startClock(now)
	}
}
