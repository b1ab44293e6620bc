package room

import (
	"math"
	"time"
	"unicode/utf8"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/web/internal/wire"
)

// The stored form of a room is its fields in the order of [Room.Bytes].
// Ids are 16 bytes, and a list follows its length.
const version = 1

// Bytes returns the room's stored form, which holds ids and secrets in the clear.
func (r Room) Bytes() []byte {
	var game []byte
	if !r.match.IsZero() {
		game = r.match.Bytes()
	}
	data := append(make([]byte, 0, 64+48*len(r.members)+len(game)), version)
	data = wire.AppendBytes(data, r.code)
	data = wire.AppendNumbers(data, int(r.settings.Kind), int(r.settings.Rules.Byte()), int(r.settings.Clock/time.Second),
		r.lastNumber, r.host, wire.Pack(r.locked), r.roundID, r.round, r.draws)
	data = wire.AppendNumbers(data, r.created, r.hostSince, r.began, r.moved, r.deadline)
	data = wire.AppendNumbers(data, len(r.members))
	for _, m := range r.members {
		flags := wire.Pack(m.sitsOut, m.gone, m.rematch)
		data = wire.AppendBytes(append(data, m.player[:]...), m.name)
		data = wire.AppendNumbers(data, m.number, m.twin, m.seat-match.NoSeat, flags, m.points, m.wins)
	}
	data = wire.AppendNumbers(data, len(r.removed))
	for _, player := range r.removed {
		data = append(data, player[:]...)
	}
	return wire.AppendBytes(data, game)
}

// FromBytes reads what [Room.Bytes] wrote, or returns [ErrDamaged].
func FromBytes(data []byte) (Room, error) {
	in := reader{wire.NewReader(data, version)}
	r := Room{code: Code(in.Bytes()), settings: in.settings()}
	r.lastNumber, r.host, r.locked = in.Int(), in.Int(), in.UpTo(1) == 1
	r.roundID, r.round, r.draws = in.Int(), in.Int(), in.Int()
	r.created, r.hostSince, r.began, r.moved, r.deadline = in.instant(), in.instant(), in.instant(), in.instant(), in.instant()
	r.members = make([]member, in.UpTo(MaxMembers+match.MaxSeats))
	for i := range r.members {
		r.members[i] = in.member()
	}
	for range in.UpTo(maxRemoved) {
		r.removed = append(r.removed, in.player())
	}
	var err error
	if game := in.Bytes(); len(game) > 0 {
		r.match, err = match.FromBytes(game)
	}
	if err != nil || in.Damaged() || in.More() || !r.sound() {
		return Room{}, ErrDamaged
	}
	return r, nil
}

type reader struct{ *wire.Reader }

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
	m.number, m.twin, m.seat = in.Int(), in.Int(), int(in.UpTo(match.MaxSeats))+match.NoSeat
	in.Unpack(&m.sitsOut, &m.gone, &m.rematch)
	m.points, m.wins = in.Int(), in.Int()
	return m
}

// sound checks everything that the moves take for granted.
func (r Room) sound() bool {
	switch {
	case !r.code.valid() || r.settings.check() != nil || r.roundID == AnyRound,
		r.match.IsZero() && r.isDuel(),
		!r.match.IsZero() && (r.match.Kind() != r.settings.Kind || r.match.Rules() != r.settings.Rules),
		(r.deadline != 0) != (r.running() && r.settings.Clock != 0):
		return false
	}
	present := r.count(func(member) bool { return true })
	hosted := r.numbered(r.host) >= 0 || present == 0 && r.host == 0
	return hosted && present <= MaxMembers && r.racers() <= match.MaxSeats && r.soundMembers()
}

func (r Room) soundMembers() bool {
	var seated [match.MaxSeats]bool
	seats, previous := 0, 0
	for i, m := range r.members {
		switch {
		case m.number <= previous || m.number > r.lastNumber,
			len(m.name) > maxNameBytes || !utf8.ValidString(m.name),
			r.find(m.player) != i && (m.player != PlayerID{} || !m.gone),
			m.gone && r.match.Phase() == match.Setup,
			m.seat == match.NoSeat && (m.gone || r.isDuel()),
			m.seat != match.NoSeat && (m.seat >= r.match.Seats() || seated[m.seat]):
			return false
		case m.seat != match.NoSeat:
			seated[m.seat] = true
			seats++
		}
		previous = m.number
	}
	if r.isDuel() && r.match.Phase() == match.Setup {
		// An empty seat has set no secret, or the duel could begin without its player.
		view := r.match.View(match.NoSeat)
		return (seated[0] || !view.Seats[0].Ready) && (seated[1] || !view.Seats[1].Ready)
	}
	return seats == r.match.Seats()
}
