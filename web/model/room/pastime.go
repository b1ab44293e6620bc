package room

import (
	"slices"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
)

// pastimes are puzzles for those who finish a round early. They count for nothing, so all get the same.
type pastimes struct {
	puzzles []Play
	solved  []int // by seat
}

// pastime is the puzzle of a seat that waits for the others, if one is left.
func (r Room) pastime(seat int) (Play, bool) {
	if seat == match.NoSeat || r.pastimes.solved == nil || !r.running() || r.round.playing(seat) {
		return Play{}, false
	}
	if solved := r.pastimes.solved[seat]; solved < len(r.pastimes.puzzles) {
		return r.pastimes.puzzles[solved], true
	}
	return Play{}, false
}

// AnswerPastime moves a member on to the next pastime, or returns an [UnfitError].
// An answer that comes too late, or twice, changes nothing.
func (r Room) AnswerPastime(player PlayerID, number int, code engine.Code) (Room, error) {
	i, err := r.mover(player)
	if err != nil {
		return r, err
	}
	seat := r.members[i].seat
	current, waiting := r.pastime(seat)
	switch {
	case !waiting || number != AnyPuzzle && number != r.pastimes.solved[seat]+1:
		return r, nil
	case code != current.Game.Secret():
		return r, current.unfit(code)
	}
	r.pastimes.solved = slices.Clone(r.pastimes.solved)
	r.pastimes.solved[seat]++
	return r, nil
}
