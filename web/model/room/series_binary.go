package room

import (
	"time"

	"numberbaseball/web/model/wire"
)

func (s series) appendTo(data []byte) []byte {
	flags := wire.Pack(s.quick, s.hasRatings, s.rated, s.unplayed[0], s.unplayed[1], s.merged, s.dequeued)
	data = wire.AppendNumbers(data, int(s.stage), flags, s.first, s.games,
		int(s.ownRules.Byte()), int(s.ownClock/time.Second))
	data = wire.AppendNumbers(data, s.due)
	for _, side := range s.sides {
		flags := wire.Pack(side.Offers, side.Awaited, side.Failed, side.Provisional, side.Left)
		data = wire.AppendNumbers(data, side.Wins, flags, side.Before, side.After)
		if side.Left {
			data = wire.AppendNumbers(data, s.leaver)
		}
	}
	return data
}

func (in reader) series() (s series) {
	s.stage = SeriesStage(in.UpTo(uint64(SeriesOff)))
	in.Unpack(&s.quick, &s.hasRatings, &s.rated, &s.unplayed[0], &s.unplayed[1], &s.merged, &s.dequeued)
	s.first = in.Int()
	s.games = int(in.UpTo(SeriesGames))
	s.ownRules = in.rules()
	s.ownClock = in.seconds()
	s.due = in.instant()
	for seat := range s.sides {
		side := &s.sides[seat]
		side.Wins = int(in.UpTo(SeriesWins))
		in.Unpack(&side.Offers, &side.Awaited, &side.Failed, &side.Provisional, &side.Left)
		side.Before = in.Int()
		side.After = in.Int()
		if side.Left {
			s.leaver = in.Int()
		}
	}
	on := s.stage == SeriesOn
	in.Check(Settings{Clock: s.ownClock}.check() == nil && on == (s.due != 0) && (!on || s.games < SeriesGames))
	return s
}
