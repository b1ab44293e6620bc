package room

import "numberbaseball/engine/match"

// DuelResult is what a duel adds to a [Result].
type DuelResult struct {
	Result
	Match match.Match
	Seat  int
	Name  string   // the player's own
	Rival PlayerID // nobody, once erased or removed
}

// DuelResults is [Room.Results] for a duel, with both sides.
func (r Room) DuelResults() (duels []DuelResult) {
	if !r.isDuel() || r.match.Phase() != match.Over {
		return nil
	}
	players := r.duellists()
	for _, result := range r.results {
		if i := r.find(result.Player); i >= 0 {
			m := r.members[i]
			duels = append(duels, DuelResult{Result: result, Match: r.match, Seat: m.seat, Name: m.name, Rival: players[1-m.seat]})
		}
	}
	return duels
}

// duellists returns the players by seat.
func (r Room) duellists() (players [2]PlayerID) {
	for _, m := range r.members {
		players[m.seat] = m.player
	}
	return players
}
