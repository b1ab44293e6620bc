package room

import (
	"encoding/binary"
	"math"
	"time"
	"unicode/utf8"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
)

// The stored form of a room is its fields in the order of [Room.Bytes].
// Numbers are varints, ids are 16 bytes, and a text or list follows its length.
const version = 1

// The bits of a member's flags.
const (
	sitsOutFlag = 1 << iota
	goneFlag
	rematchFlag
	allFlags = 1<<iota - 1
)

// Bytes returns the room's stored form, which holds ids and secrets in the clear.
func (r Room) Bytes() []byte {
	var game []byte
	if !r.match.IsZero() {
		game = r.match.Bytes()
	}
	data := append(make([]byte, 0, 64+48*len(r.members)+len(game)), version)
	data = appendText(data, r.code)
	data = appendNumbers(data, int(r.settings.Kind), int(r.settings.Rules.Byte()), int(r.settings.Clock/time.Second),
		r.lastNumber, r.host, flag(r.locked, 1), r.roundID, r.round, r.draws)
	data = appendNumbers(data, r.created, r.hostSince, r.began, r.moved, r.deadline)
	data = appendNumbers(data, len(r.members))
	for _, m := range r.members {
		flags := flag(m.sitsOut, sitsOutFlag) | flag(m.gone, goneFlag) | flag(m.rematch, rematchFlag)
		data = appendText(append(data, m.player[:]...), m.name)
		data = appendNumbers(data, m.number, m.twin, m.seat-match.NoSeat, flags, m.points, m.wins)
	}
	data = appendNumbers(data, len(r.removed))
	for _, player := range r.removed {
		data = append(data, player[:]...)
	}
	return appendText(data, game)
}

func appendNumbers[N int | instant](data []byte, numbers ...N) []byte {
	for _, n := range numbers {
		data = binary.AppendUvarint(data, uint64(n))
	}
	return data
}

func appendText[T ~string | []byte](data []byte, text T) []byte {
	return append(appendNumbers(data, len(text)), text...)
}

func flag(set bool, bit int) int {
	if set {
		return bit
	}
	return 0
}

// FromBytes reads what [Room.Bytes] wrote, or returns [ErrDamaged].
func FromBytes(data []byte) (Room, error) {
	in := reader{data: data}
	if in.number() != version {
		return Room{}, ErrDamaged
	}
	r := Room{code: Code(in.text()), settings: in.settings()}
	r.lastNumber, r.host, r.locked = in.number(), in.number(), in.upTo(1) == 1
	r.roundID, r.round, r.draws = in.number(), in.number(), in.number()
	r.created, r.hostSince, r.began, r.moved, r.deadline = in.instant(), in.instant(), in.instant(), in.instant(), in.instant()
	r.members = make([]member, in.upTo(MaxMembers+match.MaxSeats))
	for i := range r.members {
		r.members[i] = in.member()
	}
	for range in.upTo(maxRemoved) {
		r.removed = append(r.removed, in.player())
	}
	var err error
	if game := in.text(); len(game) > 0 {
		r.match, err = match.FromBytes(game)
	}
	if err != nil || in.failed || len(in.data) > 0 || !r.sound() {
		return Room{}, ErrDamaged
	}
	return r, nil
}

// reader gives zeros after a fault, so that one check at the end is enough.
type reader struct {
	data   []byte
	failed bool
}

func (in *reader) upTo(most uint64) uint64 {
	n, size := binary.Uvarint(in.data)
	if size <= 0 || n > most {
		in.failed = true
		return 0
	}
	in.data = in.data[size:]
	return n
}

func (in *reader) take(size int) []byte {
	if size > len(in.data) {
		in.failed = true
		return nil
	}
	taken := in.data[:size]
	in.data = in.data[size:]
	return taken
}

func (in *reader) number() int      { return int(in.upTo(math.MaxInt32)) }
func (in *reader) instant() instant { return instant(in.upTo(math.MaxInt64)) }
func (in *reader) text() []byte     { return in.take(in.number()) }

func (in *reader) player() (player PlayerID) {
	copy(player[:], in.take(len(player)))
	return player
}

func (in *reader) settings() Settings {
	kind := match.Kind(in.upTo(math.MaxUint8))
	rules, err := engine.RulesFromByte(byte(in.upTo(math.MaxUint8)))
	in.failed = in.failed || err != nil
	return Settings{Kind: kind, Rules: rules, Clock: time.Duration(in.number()) * time.Second}
}

func (in *reader) member() member {
	m := member{player: in.player(), name: string(in.text())}
	m.number, m.twin, m.seat = in.number(), in.number(), int(in.upTo(match.MaxSeats))+match.NoSeat
	flags := in.upTo(allFlags)
	m.sitsOut, m.gone, m.rematch = flags&sitsOutFlag != 0, flags&goneFlag != 0, flags&rematchFlag != 0
	m.points, m.wins = in.number(), in.number()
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
