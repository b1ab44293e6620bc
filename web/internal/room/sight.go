package room

import "numberbaseball/engine/match"

// Stage is all of a race but its seats' games, in a form that is only good for comparing.
// It stays the same through the guesses of a round. It is built on the stored form, so a new field counts by itself.
func (r Room) Stage() []byte {
	phase := r.phase()
	r.match = match.Match{}
	r.moved = 0
	r.sheets = nil
	r.board.votes = nil
	r.pastimes = pastimes{}
	return append(r.Bytes(), byte(phase))
}

// Progress is a number that changes whenever a member's own game does, within a round.
func (r Room) Progress(player PlayerID) int {
	i := r.present(player)
	if i < 0 {
		return 0
	}
	m := r.members[i]
	if vote := r.board.voteOf(m.number); vote >= 0 && !r.board.votes[vote].code.IsZero() {
		return 1 + r.playedRules().Index(r.board.votes[vote].code)
	}
	switch {
	case m.seat == match.NoSeat:
		return 0
	case r.seatState(m.seat) != match.Playing && r.pastimes.solved != nil:
		return -1 - r.pastimes.solved[m.seat]
	case r.seatState(m.seat) != match.Playing:
		return -1
	case r.Played() == PuzzleRound:
		return r.sheets[m.seat].tries()
	}
	return r.match.Game(m.seat).Attempts()
}
