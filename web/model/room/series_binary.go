package room

import (
	"math"
	"time"

	"numberbaseball/engine"
	"numberbaseball/web/model/wire"
)

// bytes is the series' section of a stored room: its fields in this order.
func (s series) bytes() []byte {
	if s == (series{}) {
		return nil
	}
	data := wire.AppendNumbers(nil, int(s.stage), wire.Pack(s.quick, s.hasRatings, s.rated), s.first, s.games,
		int(s.ownRules.Byte()), int(s.ownClock/time.Second))
	data = wire.AppendNumbers(data, s.due)
	for _, side := range s.sides {
		flags := wire.Pack(side.offers, side.awaited, side.failed, side.rating.Provisional)
		data = wire.AppendNumbers(data, side.wins, flags, side.rating.Before, side.rating.After)
	}
	return data
}

// series also checks the section against the rest of the room, which has been read.
func (in reader) series(r *Room) (s series) {
	s.stage = SeriesStage(in.UpTo(uint64(SeriesOff)))
	in.Unpack(&s.quick, &s.hasRatings, &s.rated)
	s.first = in.Int()
	s.games = int(in.UpTo(SeriesGames))
	rules, err := engine.RulesFromByte(byte(in.UpTo(math.MaxUint8)))
	s.ownRules = rules
	s.ownClock = time.Duration(in.Int()) * time.Second
	s.due = in.instant()
	for seat := range s.sides {
		side := &s.sides[seat]
		side.wins = int(in.UpTo(SeriesWins))
		in.Unpack(&side.offers, &side.awaited, &side.failed, &side.rating.Provisional)
		side.rating.Before = in.Int()
		side.rating.After = in.Int()
	}
	on := s.stage == SeriesOn
	in.Check(err == nil && r.isDuel() && Settings{Clock: s.ownClock}.check() == nil)
	in.Check(on == (s.due != 0) && (!on || r.full() && s.games < SeriesGames))
	return s
}
