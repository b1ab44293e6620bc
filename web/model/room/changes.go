package room

// BytesWithoutGames is the stored form less the seats' games, so it stays the same through the
// guesses of a round. It is only for comparing, and covers any new field by itself.
func (r Room) BytesWithoutGames() []byte {
	phase := r.round.phase()
	r.round = r.round.withoutGames()
	r.clock.moved = 0
	r.pastimes = pastimes{}
	return append(r.Bytes(), byte(phase))
}

// Progress is a number that changes whenever a member's own game does, within a round.
func (r Room) Progress(player PlayerID) int {
	i, err := r.mover(player)
	if err != nil {
		return 0
	}
	switch m := r.members[i]; {
	case !m.seated() || r.round.playing(m.seat):
		return r.round.progress(m)
	case r.pastimes.solved != nil:
		return -1 - r.pastimes.solved[m.seat]
	}
	return -1
}
