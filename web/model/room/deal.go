package room

import (
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
)

// Deal is the hidden part of a race room's round. Puzzles take too long to make
// inside a transaction, so it is drawn beforehand, for a [Setup].
type Deal struct {
	For      Setup
	Secret   engine.Code   // of a race on one secret, or of the class's board
	Secrets  []engine.Code // by seat, where each has their own
	Sheets   [][]Play      // by seat, in a puzzle round
	Pastimes []Play        // optional: for those who finish early
}

// StartRound begins a race room's next round. While one is on, it changes nothing.
func (r Room) StartRound(host PlayerID, roundID int, deal Deal, now time.Time) (Room, error) {
	switch err := r.checkHost(host); {
	case err != nil:
		return r, err
	case r.isDuel():
		return r, match.ErrWrongKind
	case !r.AwaitsStart(roundID):
		return r, nil
	case !r.enoughPlayers():
		return r, ErrTooFew
	case deal.For != r.Setup():
		return r, ErrDealOutdated
	}
	next := r.edit()
	next.nextRound(match.Match{})
	if err := next.applyDeal(deal); err != nil {
		return r, err
	}
	next.seatRacers()
	next.begin(now)
	return next, nil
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
	return r.plan.round == TogetherRound || r.racers() >= match.MinSeats
}

func (r *Room) applyDeal(deal Deal) (err error) {
	seats := r.racers()
	r.sheets = nil
	r.board = board{}
	r.pastimes = pastimes{}
	switch {
	case r.plan.round == TogetherRound:
		r.board.game, err = engine.NewGame(r.settings.Rules, deal.Secret)
		return err
	case r.plan.round == PuzzleRound && len(deal.Sheets) >= seats:
		for _, puzzles := range deal.Sheets[:seats] {
			r.sheets = append(r.sheets, sheet{puzzles: puzzles})
		}
	case r.plan.round == RaceRound && !r.plan.ownSecrets:
		r.match, err = match.NewRace(r.settings.Rules, deal.Secret, seats)
	case r.plan.round == RaceRound && len(deal.Secrets) >= seats:
		r.match, err = match.NewRaceWithOwnSecrets(r.settings.Rules, deal.Secrets[:seats])
	default:
		return ErrDealOutdated // more have joined since
	}
	if len(deal.Pastimes) > 0 {
		r.pastimes = pastimes{puzzles: deal.Pastimes, solved: make([]int, seats)}
	}
	return err
}

// Played returns the kind of the current or latest round. Only a race has a match.
func (r Room) Played() RoundKind {
	switch {
	case r.sheets != nil:
		return PuzzleRound
	case !r.board.game.IsZero():
		return TogetherRound
	}
	return RaceRound
}

func (r Room) phase() match.Phase {
	switch kind := r.Played(); {
	case kind == RaceRound:
		return r.match.Phase()
	case kind == PuzzleRound && r.sheets.done(), kind == TogetherRound && r.board.game.Over():
		return match.Over
	}
	return match.Running
}

// seats is 0 in a round played together, which anybody can join at any time.
func (r Room) seats() int { return r.match.Seats() + len(r.sheets) }

// playedRules are those of the current or latest round, which the next need not share.
func (r Room) playedRules() engine.Rules {
	switch {
	case r.Played() == PuzzleRound:
		return r.sheets[0].puzzles[0].Game.Rules()
	case r.Played() == TogetherRound:
		return r.board.game.Rules()
	case r.match.IsZero():
		return r.settings.Rules
	}
	return r.match.Rules()
}

// stopClassRound ends a running round that has no match.
func (r Room) stopClassRound(reason match.Status, now time.Time) Room {
	r = r.edit()
	for seat := range r.sheets {
		r.sheets = r.sheets.stopped(seat, reason)
	}
	if r.Played() == TogetherRound {
		r.board.game, _ = r.board.game.GiveUp() // it is running
	}
	r.advance(r.match, now)
	return r
}
