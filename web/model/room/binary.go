package room

import (
	"math"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/web/model/wire"
)

// The stored form of a room is its fields in the order of [Room.Bytes].
// Ids are 16 bytes, and a list follows its length. Version 2 adds flags, and
// sections after the match.
const version = 2

// A section is its tag and a run of bytes. Tags rise, and one with nothing to say is left out,
// so a new section or flag needs no new version: rooms stored without it read as its zero value.
const (
	leaversSection = iota + 1
	seriesSection
	classSection
	lastSection = classSection
)

// Bytes returns the room's stored form, which holds ids and secrets in the clear.
func (r Room) Bytes() []byte {
	var game []byte
	if !r.match.IsZero() {
		game = r.match.Bytes()
	}
	data := append(make([]byte, 0, 64+48*len(r.members)+len(game)), version)
	data = wire.AppendBytes(data, r.code)
	data = wire.AppendNumbers(data, int(r.settings.Kind), int(r.settings.Rules.Byte()), int(r.settings.Clock/time.Second),
		r.lastNumber, r.host, wire.Pack(r.locked, r.calledOff), r.roundID, r.round, r.draws)
	data = wire.AppendNumbers(data, r.created, r.hostSince, r.began, r.moved, r.deadline)
	data = wire.AppendNumbers(data, len(r.members))
	for _, m := range r.members {
		flags := wire.Pack(m.sitsOut, m.gone, m.rematch, m.struck, m.unseen)
		data = append(data, m.player[:]...)
		data = wire.AppendBytes(data, m.name)
		data = wire.AppendNumbers(data, m.number, m.suffix, m.seat-match.NoSeat, flags, m.points, m.wins)
	}
	data = wire.AppendNumbers(data, len(r.removed))
	for _, player := range r.removed {
		data = append(data, player[:]...)
	}
	data = wire.AppendBytes(data, game)
	data = appendSection(data, leaversSection, r.leaverBytes())
	data = appendSection(data, seriesSection, r.series.bytes())
	data = appendSection(data, classSection, r.classBytes())
	return wire.AppendNumbers(data, 0)
}

func appendSection(data []byte, tag int, section []byte) []byte {
	if len(section) == 0 {
		return data
	}
	return wire.AppendBytes(wire.AppendNumbers(data, tag), section)
}

func (r Room) leaverBytes() (data []byte) {
	for _, l := range r.leavers {
		data = append(data, l.player[:]...)
		data = wire.AppendNumbers(data, l.points, l.wins)
	}
	return data
}

// FromBytes reads what [Room.Bytes] wrote in any release, or returns [ErrDamaged].
func FromBytes(data []byte) (Room, error) {
	stored := version
	if len(data) > 0 && data[0] == 1 {
		stored = 1
	}
	in := reader{wire.NewReader(data, stored)}
	r := Room{code: Code(in.Bytes()), settings: in.settings()}
	r.lastNumber = in.Int()
	r.host = in.Int()
	in.Unpack(&r.locked, &r.calledOff)
	r.roundID = in.Int()
	r.round = in.Int()
	r.draws = in.Int()
	r.created = in.instant()
	r.hostSince = in.instant()
	r.began = in.instant()
	r.moved = in.instant()
	r.deadline = in.instant()
	r.members = make([]member, in.UpTo(MaxMembers+match.MaxSeats))
	for i := range r.members {
		r.members[i] = in.member()
	}
	for range in.UpTo(maxRemembered) {
		r.removed = append(r.removed, in.player())
	}
	var err error
	if game := in.Bytes(); len(game) > 0 {
		r.match, err = match.FromBytes(game)
	}
	if stored == 1 {
		r.strikeAnonymous()
	} else {
		in.sections(&r)
	}
	if err != nil || in.Damaged() || in.More() || !r.valid() {
		return Room{}, ErrDamaged
	}
	return r, nil
}

type reader struct{ *wire.Reader }

// sections reads up to the tag 0.
func (in reader) sections(r *Room) {
	for previous := uint64(0); ; {
		tag := in.UpTo(lastSection)
		if tag == 0 {
			return
		}
		in.Check(tag > previous)
		previous = tag
		section := reader{wire.NewReader(append([]byte{version}, in.Bytes()...), version)}
		switch tag {
		case leaversSection:
			r.leavers = section.leavers()
		case seriesSection:
			r.series = section.series(r)
		case classSection:
			section.class(r)
		}
		in.Check(!section.Damaged() && !section.More())
	}
}

func (in reader) leavers() (leavers []leaver) {
	for in.More() && len(leavers) < maxRemembered {
		leavers = append(leavers, leaver{player: in.player(), points: in.Int(), wins: in.Int()})
	}
	return leavers
}

func (in reader) instant() instant { return instant(in.UpTo(math.MaxInt64)) }

func (in reader) player() (player PlayerID) {
	copy(player[:], in.Take(len(player)))
	return player
}

func (in reader) settings() Settings {
	kind := match.Kind(in.UpTo(math.MaxUint8))
	rules, err := engine.RulesFromByte(byte(in.UpTo(math.MaxUint8)))
	in.Check(err == nil)
	return Settings{Kind: kind, Rules: rules, Clock: time.Duration(in.Int()) * time.Second}
}

func (in reader) member() member {
	m := member{player: in.player(), name: string(in.Bytes())}
	m.number = in.Int()
	m.suffix = in.Int()
	m.seat = int(in.UpTo(match.MaxSeats)) + match.NoSeat
	in.Unpack(&m.sitsOut, &m.gone, &m.rematch, &m.struck, &m.unseen)
	m.points = in.Int()
	m.wins = in.Int()
	return m
}
