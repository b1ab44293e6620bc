package room

import "numberbaseball/engine/match"

// Stage is all of a race but its seats' games, in a form that is only good for comparing.
// It stays the same through the guesses of a round. It is built on the stored form, so a new field counts by itself.
func (r Room) Stage() []byte {
	phase := r.match.Phase()
	r.match = match.Match{}
	r.moved = 0
	return append(r.Bytes(), byte(phase))
}

// Progress is a number that changes whenever a member's own game does, within a round.
func (r Room) Progress(player PlayerID) int {
	i := r.present(player)
	if i < 0 || r.members[i].seat == match.NoSeat {
		return 0
	}
	game := r.match.Game(r.members[i].seat)
	if game.Over() {
		return -1
	}
	return game.Attempts()
}
