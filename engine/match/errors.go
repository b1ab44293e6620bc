package match

import (
	"errors"
	"fmt"
)

// Refusals. A guess or a secret that breaks the rules gets the engine's error.
var (
	ErrNoSeat     = errors.New("no such seat")
	ErrSeatCount  = fmt.Errorf("a race takes %d to %d players", MinSeats, MaxSeats)
	ErrWrongKind  = errors.New("not a move in this kind of match")
	ErrNotStarted = errors.New("the match has not begun")
	ErrSecretSet  = errors.New("a secret cannot change once the duel has begun")
	ErrOutOfTurn  = errors.New("it is the other side's turn")
	ErrSeatDone   = errors.New("this seat has finished, and others are still playing")
	ErrOver       = errors.New("the match is over")
	ErrDamaged    = errors.New("not a stored match")
)
