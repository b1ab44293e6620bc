package room

import (
	"slices"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
)

// AnyRound stands for the current round, in a move that names none.
const AnyRound = 0

// SetSecret sets a duellist's secret, even before the rival arrives. It may be
// changed until both are set, which begins the duel. Its clock waits for a rival
// who may have looked away since: see [Room.Seen].
func (r Room) SetSecret(player PlayerID, roundID int, secret engine.Code, now time.Time) (Room, error) {
	i, err := r.memberOf(match.Duel, player)
	switch {
	case err != nil:
		return r, err
	case r.stale(roundID):
		return r, ErrStaleRound
	case r.match.Phase() == match.Over, r.series.ended():
		return r, match.ErrOver
	}
	next, err := r.match.SetSecret(r.members[i].seat, secret)
	if err != nil || r.running() {
		return r, err
	}
	r = r.arrive(i, now).edit()
	r.match = next
	switch {
	case r.running():
		r.members[1-i].unseen = r.settings.Clock != 0 && !r.InSeries() && now.Sub(r.moved.time()) > attentionSpan
		r.begin(now)
	case r.full():
		r.moved = at(now)
	default:
		r.moved = 0 // one who hides a secret alone goes off to invite somebody
	}
	return r, nil
}

// Start asks for the next round. In a race the host starts it, on this secret.
// After a duel it is a wish for a rematch, which comes once both have asked,
// and the secret is not used. While a round is on, it changes nothing.
func (r Room) Start(player PlayerID, roundID int, secret engine.Code, now time.Time) (Room, error) {
	i, err := r.member(player)
	switch {
	case err != nil:
		return r, err
	case r.series.stage != NoSeries:
		return r.goOn(i, roundID, now)
	case r.isDuel():
		return r.wishRematch(i, roundID)
	}
	return r.StartRound(player, roundID, Deal{For: r.Setup(), Secret: secret}, now)
}

func (r Room) wishRematch(i, roundID int) (Room, error) {
	switch {
	case r.match.Phase() != match.Over || r.stale(roundID):
		return r, nil
	case !r.full():
		return r, ErrNoRival
	}
	r = r.edit()
	r.members[i].rematch = true
	if r.members[1-i].rematch {
		r.nextDuel(1 - r.match.View(match.NoSeat).Opener)
	}
	return r, nil
}

func (r *Room) nextDuel(opener int) {
	duel, _ := match.NewDuel(r.settings.Rules, opener) // the opener is a seat
	r.nextRound(duel)
}

func (r *Room) nextRound(next match.Match) {
	r.match = next
	r.roundID++
	r.round++
	for _, m := range r.members {
		if m.gone {
			r.remember(m)
		}
	}
	r.members = slices.DeleteFunc(r.members, func(m member) bool { return m.gone })
	for i := range r.members {
		r.members[i].rematch = false
		r.members[i].unseen = false
	}
}

func (r *Room) seatRacers() {
	seat := 0
	for i := range r.members {
		r.members[i].seat = match.NoSeat
		if !r.members[i].sitsOut && r.Played() != TogetherRound {
			r.members[i].seat = seat
			seat++
		}
	}
}

// Guess plays a member's attempt. The round id is the one that the page was
// drawn with, so that an old tab's guess is not spent in a later round.
func (r Room) Guess(player PlayerID, roundID int, code engine.Code, now time.Time) (Room, error) {
	seat, err := r.seatForMove(player, roundID, now)
	if err != nil {
		return r, err
	}
	next, err := r.match.Guess(seat, code, now.Sub(r.began.time()))
	if err != nil {
		return r, err
	}
	r = r.Seen(player, now).edit()
	r.advance(next, now)
	return r, nil
}

// Resign gives up the member's game in this round.
func (r Room) Resign(player PlayerID, roundID int, now time.Time) (Room, error) {
	seat, err := r.seatForMove(player, roundID, now)
	if err != nil {
		return r, err
	}
	if r.Played() == PuzzleRound {
		r = r.edit()
		r.resignSheet(seat, now)
		return r, nil
	}
	next, err := r.match.Resign(seat)
	if err != nil {
		if r.match.View(seat).Seats[seat].Status == match.Resigned {
			return r, nil
		}
		return r, err
	}
	r = r.edit()
	r.advance(next, now)
	return r, nil
}

func (r Room) seatForMove(player PlayerID, roundID int, now time.Time) (int, error) {
	i, err := r.member(player)
	switch {
	case err != nil:
		return 0, err
	case r.stale(roundID):
		return 0, ErrStaleRound
	case r.phase() == match.Setup:
		return 0, match.ErrNotStarted
	case r.Played() == TogetherRound:
		return 0, match.ErrWrongKind
	case r.members[i].seat == match.NoSeat:
		return 0, ErrNotSeated
	case r.due(now):
		return 0, ErrTimeUp
	}
	return r.members[i].seat, nil
}

func (r Room) stale(roundID int) bool { return roundID != AnyRound && roundID != r.roundID }

// advance takes the running round one move on, with its match if it has one. Every round ends here.
func (r *Room) advance(next match.Match, now time.Time) {
	r.match = next
	r.moved = at(now)
	switch {
	case !r.running():
		r.deadline = 0
		r.settle(now)
		r.scoreSeries(now)
	case r.isDuel():
		r.startClock(now)
	}
}
