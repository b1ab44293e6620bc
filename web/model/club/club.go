// Package club holds a circle of friends or a class that lasts: who is in it, who owns it, and a week's table.
// Its methods change a club in place, and leave it as it was when they refuse.
package club

import (
	"errors"
	"fmt"

	"numberbaseball/web/model/nickname"
	"numberbaseball/web/model/record"
)

// The limits.
const (
	MaxMembers = 200
	PerPlayer  = 20 // clubs that a player is in at once
	MaxTitle   = 30 // characters, as a reader counts them
)

// Refusals.
var (
	ErrUnknown      = errors.New("no such club")
	ErrKind         = errors.New("a club is of friends or a class")
	ErrNoTitle      = errors.New("the title has nothing visible in it")
	ErrLongTitle    = fmt.Errorf("a title holds up to %d characters", MaxTitle)
	ErrBarredTitle  = errors.New("the admin does not allow this title")
	ErrFull         = fmt.Errorf("a club holds up to %d members", MaxMembers)
	ErrTooMany      = fmt.Errorf("a player is in up to %d clubs", PerPlayer)
	ErrLocked       = errors.New("the club is locked")
	ErrRemoved      = errors.New("an owner removed this player")
	ErrNotMember    = errors.New("not a member of the club")
	ErrNotOwner     = errors.New("only an owner may do that")
	ErrNoSuchMember = errors.New("the club has no such member")
	ErrRemoveSelf   = errors.New("an owner cannot remove themselves")
	ErrLastOwner    = errors.New("the club would have no owner")
	ErrCard         = errors.New("a pupil's card cannot do that")
	ErrUnsure       = errors.New("deleting a club must be confirmed")
)

// ID names a club.
type ID = record.LinkID[Club]

// ParseID reads an id, or returns [ErrUnknown].
func ParseID(text string) (ID, error) { return record.ParseLinkID[Club](text, ErrUnknown) }

// Kind says whether members see each other's play. Its numbers are stored.
type Kind uint8

// The kinds.
const (
	Friends Kind = iota + 1
	Class
)

// ParseKind reads what [Kind.String] wrote. Nothing at all is a club of friends.
func ParseKind(text string) (Kind, error) {
	switch text {
	case "", Friends.String():
		return Friends, nil
	case Class.String():
		return Class, nil
	}
	return 0, ErrKind
}

// String returns the name that forms and downloads use.
func (k Kind) String() string {
	if k == Class {
		return "class"
	}
	return "friends"
}

// ParseTitle tidies a title as a nickname is tidied.
func ParseTitle(text string) (string, error) {
	title, err := nickname.ParseUpTo(text, MaxTitle)
	switch {
	case errors.Is(err, nickname.ErrBlank):
		return "", ErrNoTitle
	case err != nil:
		return "", ErrLongTitle
	}
	return title, nil
}

// Club is all that is stored of who is in a club. Pages get a [View] of it.
type Club struct {
	ID         ID
	Kind       Kind
	Title      string
	TitledBy   record.PlayerID // who answers for the title, if it is complained of
	Locked     bool
	LastNumber int
	Members    []Member // of every status, by number
}

// Retitle gives the club a title that [ParseTitle] has read.
func (c *Club) Retitle(owner record.PlayerID, title string) error {
	if err := c.CheckOwner(owner); err != nil {
		return err
	}
	if title != c.Title {
		c.Title, c.TitledBy = title, owner
	}
	return nil
}

// SetLocked says whether the link lets anyone else in.
func (c *Club) SetLocked(owner record.PlayerID, locked bool) error {
	if err := c.CheckOwner(owner); err != nil {
		return err
	}
	c.Locked = locked
	return nil
}

// Membership is a club in one player's list.
type Membership struct {
	ID    ID
	Kind  Kind
	Title string
	Size  int
	You   Member
}

// Disband takes everyone out, which leaves the club [Club.Abandoned].
func (c *Club) Disband(owner record.PlayerID) error {
	if err := c.CheckOwner(owner); err != nil {
		return err
	}
	c.Members = nil
	return nil
}
