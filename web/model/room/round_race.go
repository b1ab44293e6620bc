package room

import (
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/web/model/wire"
)

// race is a round that the engine judges as a match, as it does a duel.
// The zero value stands in before a race room's first round.
type race struct{ match match.Match }

// Match returns the current or latest duel or race, secrets and all. Other rounds have none. Pages take a [View].
func (r Room) Match() match.Match {
	played, _ := r.round.(race)
	return played.match
}

func dealRace(deal Deal, seats int) (round, error) {
	if !deal.For.OwnSecrets {
		return raceOf(match.NewRace(deal.For.Rules, deal.Secret, seats))
	}
	if len(deal.Secrets) < seats {
		return nil, ErrDealOutdated
	}
	return raceOf(match.NewRaceWithOwnSecrets(deal.For.Rules, deal.Secrets[:seats]))
}

func raceOf(m match.Match, err error) (round, error) { return race{m}, err }

func (r race) kind() RoundKind       { return RaceRound }
func (r race) rules() engine.Rules   { return r.match.Rules() }
func (r race) phase() match.Phase    { return r.match.Phase() }
func (r race) seats() int            { return r.match.Seats() }
func (r race) playing(seat int) bool { return r.match.State(seat) == match.Playing }
func (r race) progress(m member) int { return r.match.Game(m.seat).Attempts() }
func (r race) withoutGames() round   { return race{} }

func (r race) guess(a attempt) (round, error) {
	if !a.by.seated() {
		return nil, ErrNotSeated
	}
	return raceOf(r.match.Guess(a.by.seat, a.code, a.elapsed))
}

func (r race) resign(seat int) (round, error) {
	if seat == match.NoSeat {
		return nil, ErrNotSeated
	}
	next, err := r.match.Resign(seat)
	if err != nil && r.match.View(seat).Seats[seat].Status == match.Resigned {
		return nil, errRepeated
	}
	return race{next}, err
}

func (r race) stop(reason match.Status) round {
	end := r.match.End
	if reason == match.TimedOut {
		end = r.match.TimeOut
	}
	ended, _ := end() // it is running
	return race{ended}
}

func (r race) matchView(seat int) match.View { return r.match.View(seat) }

func (r race) show(view *View, _ member, _ roster) { view.Class.OwnSecrets = r.match.HasOwnSecrets() }

func (r race) plays(seat int) []Play {
	if seat < 0 || seat >= r.seats() {
		return nil
	}
	return []Play{{Game: r.match.Game(seat)}}
}

func (r race) rows(room Room, _ time.Duration) []ReportRow { return room.seatRows() }

func (r race) appendTo(data []byte) []byte {
	if r.match.IsZero() {
		return wire.AppendBytes(data, "")
	}
	return wire.AppendBytes(data, r.match.Bytes())
}

func readRace(in reader) round {
	stored := in.Bytes()
	if len(stored) == 0 {
		return race{}
	}
	read, err := match.FromBytes(stored)
	in.Check(err == nil)
	return race{read}
}
