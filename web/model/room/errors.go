package room

import (
	"errors"
	"fmt"
)

// Refusals of a move.
var (
	ErrNoPlayer     = errors.New("no player id")
	ErrNotMember    = errors.New("not in this room")
	ErrFull         = errors.New("the room is full")
	ErrLocked       = errors.New("the room is locked")
	ErrRemoved      = errors.New("removed from this room by the host")
	ErrNotHost      = errors.New("only the host can do that")
	ErrHostPresent  = errors.New("the host has not been away for long enough")
	ErrRivalPresent = errors.New("the rival has not been away on their move for long enough")
	ErrTooFew       = errors.New("a race needs two players")
	ErrNoRival      = errors.New("the other player has left")
	ErrNotSeated    = errors.New("no seat in this round")
	ErrStaleRound   = errors.New("that move was meant for an earlier round")
	ErrTimeUp       = errors.New("the clock has run out")
	ErrRemoveSelf   = errors.New("the host cannot be removed")
	ErrMakerStays   = errors.New("a stand-in cannot remove or rename the room's maker")
	ErrRemoveInDuel = errors.New("nobody can be removed during a duel")

	ErrHostSetsUp   = errors.New("only the host sets up a round")
	ErrMidRound     = errors.New("a round cannot be changed while it is on")
	ErrDealOutdated = errors.New("the room changed while the round was being dealt")
	ErrNoSuchMember = errors.New("no member has that number")
	ErrNameFixed    = errors.New("the host has fixed this nickname")
	ErrNotSuggested = errors.New("the host allows only suggested nicknames")
)

// Refusals of typed or stored input.
var (
	ErrNoCode     = errors.New("no room code typed")
	ErrNotCode    = errors.New("not a room code")
	ErrLookAlike  = fmt.Errorf("%w: it holds a character that codes leave out", ErrNotCode)
	ErrKind       = errors.New("a room is for a duel or a race")
	ErrClock      = errors.New("not one of the clocks on offer")
	ErrRoundKind  = errors.New("a round is a race, a puzzle or played together")
	ErrSecrets    = errors.New("secrets are shared or own")
	ErrTeams      = fmt.Errorf("a room has no teams, or %d to %d", MinTeams, MaxTeams)
	ErrRounds     = fmt.Errorf("an event has 1 to %d rounds", MaxEventRounds)
	ErrNoSuchTeam = errors.New("the room has no such team")
	ErrDamaged    = errors.New("not a stored room")
)
