package room

import (
	"slices"
	"time"

	"numberbaseball/engine/match"
	"numberbaseball/engine/puzzle"
	"numberbaseball/web/model/record"
)

// PlayerID names a player. The zero id is a watcher.
type PlayerID = record.PlayerID

// Room is a group of players and their current or latest round.
type Room struct {
	roster

	code    Code
	kind    match.Kind
	created instant
	setup   Setup

	round       round
	roundID     int
	roundNumber int // as shown; a duel counts anew with each rival
	clock       clock
	pastimes    pastimes

	scores scoreboard // of a race room's event, or its open play
	event  event
	duels  duels
	series series

	ended ended
}

// New makes a room whose maker is its host and first player.
func New(code Code, settings Settings, maker PlayerID, name string, now time.Time) (Room, error) {
	if !code.valid() {
		return Room{}, ErrNotCode
	}
	if err := settings.check(); err != nil {
		return Room{}, err
	}
	r := Room{
		code: code, kind: settings.Kind, created: at(now), round: race{}, roundID: 1,
		setup: Setup{Rules: settings.Rules, Clock: settings.Clock, Level: puzzle.MinLevel},
	}
	if r.isDuel() {
		r.round = newDuel(settings.Rules, 0)
		r.roundNumber = 1
	}
	r, err := r.Join(maker, name, now)
	if err != nil {
		return Room{}, err
	}
	return r, nil
}

// Code returns the room's code.
func (r Room) Code() Code { return r.code }

func (r Room) isDuel() bool  { return r.kind == match.Duel }
func (r Room) running() bool { return r.round.phase() == match.Running }

// edit returns a copy whose members may be written to. Every method with a
// pointer receiver works on such a copy.
func (r Room) edit() Room {
	r.members = slices.Clone(r.members)
	return r
}

// memberOf finds the maker of a move that only one kind of room has.
func (r Room) memberOf(kind match.Kind, player PlayerID) (int, error) {
	if r.kind != kind {
		return -1, match.ErrWrongKind
	}
	return r.mover(player)
}
