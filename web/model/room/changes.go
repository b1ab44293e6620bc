package room

import "numberbaseball/engine/match"

// BytesWithoutGames is the stored form less the seats' games, so it stays the same through the
// guesses of a round. It is only for comparing. Built on [Room.Bytes], it covers any new field.
func (r Room) BytesWithoutGames() []byte {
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
