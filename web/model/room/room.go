package room

import (
	"slices"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/web/model/record"
)

// PlayerID names a player. The zero id is a watcher.
type PlayerID = record.PlayerID

// Settings are chosen when a room is made. A race's host can change them between rounds: see [Room.SetUp].
type Settings struct {
	Kind  match.Kind
	Rules engine.Rules
	Clock time.Duration // one of [Clocks], or 0 for none
}

// ParseKind reads "duel" or "race". Nothing at all means a duel.
func ParseKind(text string) (match.Kind, error) {
	switch text {
	case "", match.Duel.String():
		return match.Duel, nil
	case match.Race.String():
		return match.Race, nil
	}
	return match.Duel, ErrKind
}

// Room is a group of players and their current or latest match.
type Room struct {
	code     Code
	settings Settings
	created  instant

	members    []member // in the order they came
	lastNumber int
	host       int // a member's number, or 0 in an empty room
	hostSince  instant
	locked     bool
	removed    []PlayerID
	leavers    []leaver // of a race, in the order they left

	match   match.Match // zero before a race's first round, and in a round of another kind
	roundID int
	round   int // as shown; a duel counts anew with each rival
	draws   int

	calledOff bool // the latest duel was, and no other has begun

	series       series
	seriesResult *SeriesResult // not stored: see SeriesResult

	plan     plan
	naming   Naming
	formers  []former // in the order they went
	score    scoreboard
	sheets   sheets // of a puzzle round
	board    board  // of a round played together
	pastimes pastimes

	began    instant // when the round did
	moved    instant // the latest move, when the server was surely up; see also SetSecret
	deadline instant // 0 unless a clock is running

	results []Result // not stored: see Results
	reports []Report // likewise
}

// New makes a room whose maker is its host and first player.
func New(code Code, settings Settings, maker PlayerID, name string, now time.Time) (Room, error) {
	if !code.valid() {
		return Room{}, ErrNotCode
	}
	if err := settings.check(); err != nil {
		return Room{}, err
	}
	r := Room{code: code, settings: settings, created: at(now), roundID: 1}
	if settings.Kind == match.Duel {
		r.match, _ = match.NewDuel(settings.Rules, 0) // seat 0 exists
		r.round = 1
	}
	r, err := r.Join(maker, name, now)
	if err != nil {
		return Room{}, err
	}
	return r, nil
}

func (s Settings) check() error {
	switch {
	case s.Kind != match.Duel && s.Kind != match.Race:
		return ErrKind
	case s.Clock != 0 && !slices.Contains(Clocks(s.Kind), s.Clock):
		return ErrClock
	}
	return nil
}

// Code returns the room's code.
func (r Room) Code() Code { return r.code }

// Settings returns the kind of room, and the rules and clock of its next or running round.
func (r Room) Settings() Settings { return r.settings }

// Match returns the current or latest match, secrets and all. Pages take a [View].
func (r Room) Match() match.Match { return r.match }

// Host returns the host, or nobody in an empty room.
func (r Room) Host() PlayerID {
	if i := r.numbered(r.host); i >= 0 {
		return r.members[i].player
	}
	return PlayerID{}
}

// Has reports whether the player is a member, and has not left.
func (r Room) Has(player PlayerID) bool { return r.present(player) >= 0 }

// Players lists the members who have not left.
func (r Room) Players() []PlayerID {
	players := make([]PlayerID, 0, len(r.members))
	for _, m := range r.members {
		if !m.gone {
			players = append(players, m.player)
		}
	}
	return players
}

// Known lists every id that the room holds, once each: its members, those who
// left this round or with points, and those removed. [Room.Replace] and [Room.Erase] affect no other.
func (r Room) Known() []PlayerID {
	known := slices.Clone(r.removed)
	for _, m := range r.members {
		if !m.player.IsZero() && !slices.Contains(r.removed, m.player) {
			known = append(known, m.player)
		}
	}
	for _, l := range r.leavers {
		if !slices.Contains(known, l.player) {
			known = append(known, l.player)
		}
	}
	for _, f := range r.formers {
		if !slices.Contains(known, f.player) {
			known = append(known, f.player)
		}
	}
	return known
}

func (r Room) isDuel() bool  { return r.settings.Kind == match.Duel }
func (r Room) running() bool { return r.phase() == match.Running }

// edit returns a copy whose members may be written to. Every method with a
// pointer receiver works on such a copy.
func (r Room) edit() Room {
	r.members = slices.Clone(r.members)
	return r
}
