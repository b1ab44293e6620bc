package room

import (
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
)

// Deal is the hidden part of a race room's round. Puzzles take too long to make
// inside a transaction, so it is drawn beforehand, for a [Setup].
type Deal struct {
	For        Setup
	Secret     engine.Code   // of a race on one secret, or of the class's board
	Secrets    []engine.Code // by seat, where each has their own
	PuzzleSets [][]Play      // by seat, in a puzzle round
	Pastimes   []Play        // optional: for those who finish early
}

// Start asks for the next round. In a race the host starts it, on this secret.
// After a duel it is a wish for a rematch, which comes once both have asked,
// and the secret is not used. While a round is on, it changes nothing.
func (r Room) Start(player PlayerID, roundID int, secret engine.Code, now time.Time) (Room, error) {
	i, err := r.mover(player)
	switch {
	case err != nil:
		return r, err
	case r.isDuel():
		return r.goOn(i, roundID, now)
	}
	return r.StartRound(player, roundID, Deal{For: r.setup, Secret: secret}, now)
}

// StartRound begins a race room's next round. While one is on, it changes nothing.
func (r Room) StartRound(host PlayerID, roundID int, deal Deal, now time.Time) (Room, error) {
	switch err := r.checkRaceHost(host); {
	case err != nil:
		return r, err
	case !r.AwaitsStart(roundID):
		return r, nil
	case !r.enoughPlayers():
		return r, ErrTooFew
	case deal.For != r.setup:
		return r, ErrDealOutdated
	}
	dealt, err := r.setup.Round.describe().deal(deal, r.count(member.playing))
	if err != nil {
		return r, err
	}
	r = r.edit()
	r.beginEvent()
	r.nextRound(dealt)
	seat := 0
	for i, m := range r.members {
		r.members[i].seat = match.NoSeat
		if m.playing() && seat < dealt.seats() {
			r.members[i].seat = seat
			seat++
		}
	}
	r.pastimes = pastimes{}
	if len(deal.Pastimes) > 0 && seat > 0 {
		r.pastimes = pastimes{puzzles: deal.Pastimes, solved: make([]int, seat)}
	}
	r.begin(now)
	return r, nil
}

// AwaitsStart reports whether this is a race room between rounds, as the page with this round id shows it.
// A start that is sent twice, or from an old tab, finds that it is not.
func (r Room) AwaitsStart(roundID int) bool { return !r.isDuel() && !r.running() && !r.stale(roundID) }

// StandAside takes the host out of the round that they are starting, unless too few would be left for it.
func (r Room) StandAside(host PlayerID) (Room, error) {
	if err := r.checkHost(host); err != nil {
		return r, err
	}
	next, err := r.SetPlaying(host, false)
	if err == nil && !next.enoughPlayers() {
		return r, ErrTooFew
	}
	return next, err
}

// enoughPlayers lets a class play together with no device but the host's.
func (r Room) enoughPlayers() bool {
	return !r.setup.Round.describe().contested || r.count(member.playing) >= match.MinSeats
}

func (r *Room) nextRound(next round) {
	r.round = next
	r.roundID++
	r.roundNumber++
	r.unseatAbsent()
	for i := range r.members {
		r.members[i].rematch = false
		r.members[i].unseen = false
	}
}
