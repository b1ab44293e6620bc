package club

import (
	"cmp"
	"errors"
	"slices"

	"numberbaseball/web/model/record"
)

// maxListed bounds the members of every status.
const maxListed = 2 * MaxMembers

// Status says whether a member is in the club. Its numbers are stored.
type Status uint8

// The statuses. The zero value is a stranger's.
const (
	Present Status = iota + 1
	Left
	Removed // by an owner, so the link no longer lets them in
)

// Member is a player whom the club knows. Going and coming back keeps their number, and so their past.
type Member struct {
	Number int // public, from 1, never reused
	Player record.PlayerID
	Name   string
	Status Status
	Owner  bool // one who left keeps this only while the club has no other
	Card   bool // a pupil whom the teacher made, and whose record goes with the class
	Since  Week // in which they last joined
}

// Here reports whether the member is in the club.
func (m Member) Here() bool { return m.Status == Present }

// Owns reports whether the member is in the club, and an owner.
func (m Member) Owns() bool { return m.Here() && m.Owner }

// Member returns what the club knows of a player, which for a stranger is nothing.
func (c *Club) Member(player record.PlayerID) Member {
	if m := c.byPlayer(player); m != nil {
		return *m
	}
	return Member{}
}

func (c *Club) byPlayer(player record.PlayerID) *Member {
	return c.find(func(m Member) bool { return m.Player == player })
}

func (c *Club) find(matches func(Member) bool) *Member {
	if i := slices.IndexFunc(c.Members, matches); i >= 0 {
		return &c.Members[i]
	}
	return nil
}

func (c *Club) count(counts func(Member) bool) (n int) {
	for _, m := range c.Members {
		if counts(m) {
			n++
		}
	}
	return n
}

// CheckOwner refuses anyone but an owner.
func (c *Club) CheckOwner(player record.PlayerID) error { return c.Member(player).CheckOwner() }

// CheckOwner refuses anyone but an owner.
func (m Member) CheckOwner() error {
	if !m.Owns() {
		return ErrNotOwner
	}
	return nil
}

// refuseJoin says why the link does not let a player in.
func (c *Club) refuseJoin(m Member) error {
	switch {
	case m.Here():
		return nil
	case m.Status == Removed:
		return ErrRemoved
	case m.Owner: // nobody else could unlock the club
		return nil
	case c.Locked:
		return ErrLocked
	case c.full():
		return ErrFull
	}
	return nil
}

// Join lets a player in under a name. For one who is in the club it changes the name at most.
func (c *Club) Join(player record.PlayerID, name string, week Week) error {
	known := c.Member(player)
	if err := c.refuseJoin(known); err != nil {
		return err
	}
	if known.Card && name != known.Name {
		return ErrCard
	}
	if known.Number == 0 {
		c.add(Member{Player: player, Owner: c.LastNumber == 0})
	}
	m := c.byPlayer(player)
	m.Name = name
	if !m.Here() {
		m.Status, m.Since = Present, week
	}
	c.settle()
	return nil
}

// Enrol adds a pupil for whom an owner makes a card. The lock does not keep them out.
func (c *Club) Enrol(owner, pupil record.PlayerID, name string, week Week) error {
	if err := c.CheckOwner(owner); err != nil {
		return err
	}
	if c.full() {
		return ErrFull
	}
	c.add(Member{Player: pupil, Name: name, Status: Present, Card: true, Since: week})
	c.settle()
	return nil
}

func (c *Club) add(m Member) {
	c.LastNumber++
	m.Number = c.LastNumber
	c.Members = append(c.Members, m)
}

// Leave takes a player out. They may come back by the link.
func (c *Club) Leave(player record.PlayerID) error {
	m := c.byPlayer(player)
	if m == nil || !m.Here() {
		return nil
	}
	if m.Card {
		return ErrCard
	}
	m.Status = Left
	c.settle()
	return nil
}

// target returns the member with a number, for an owner to act on.
func (c *Club) target(owner record.PlayerID, number int) (*Member, error) {
	if err := c.CheckOwner(owner); err != nil {
		return nil, err
	}
	if m := c.find(func(m Member) bool { return m.Number == number }); m != nil {
		return m, nil
	}
	return nil, ErrNoSuchMember
}

// Remove takes a member out until an owner lets them back. A card is dropped for good.
func (c *Club) Remove(owner record.PlayerID, number int) error {
	m, err := c.target(owner, number)
	switch {
	case errors.Is(err, ErrNoSuchMember) && number >= 1 && number <= c.LastNumber: // a card's form, sent twice
		return nil
	case err != nil:
		return err
	case m.Player == owner:
		return ErrRemoveSelf
	case m.Card:
		c.Erase(m.Player)
	default:
		m.Status, m.Owner = Removed, false
	}
	return nil
}

// LetBack allows a removed member to join again.
func (c *Club) LetBack(owner record.PlayerID, number int) error {
	m, err := c.target(owner, number)
	if err == nil && m.Status == Removed {
		m.Status = Left
	}
	return err
}

// SetOwner makes a member an owner, or no longer one.
func (c *Club) SetOwner(owner record.PlayerID, number int, owns bool) error {
	m, err := c.target(owner, number)
	switch {
	case err != nil:
		return err
	case !m.Here():
		return ErrNoSuchMember
	case m.Card:
		return ErrCard
	case !owns && m.Owner && c.count(Member.Owns) == 1:
		return ErrLastOwner
	}
	m.Owner = owns
	return nil
}

// RenameMember is how an owner mends a pupil's name, which a card cannot do itself.
func (c *Club) RenameMember(owner record.PlayerID, number int, name string) error {
	m, err := c.target(owner, number)
	if err == nil {
		m.Name = name
	}
	return err
}

// Erase leaves nothing of a player among the members.
func (c *Club) Erase(player record.PlayerID) {
	c.Members = slices.DeleteFunc(c.Members, func(m Member) bool { return m.Player == player })
	c.settle()
}

// Merge carries a membership over to another id. Where both are known, the one who is present stays, else
// a last owner, else the one who was removed, since a merge must not undo that, and else the earlier.
func (c *Club) Merge(from, into record.PlayerID) {
	stays, goes := c.byPlayer(from), c.byPlayer(into)
	if stays == nil {
		return
	}
	if goes != nil {
		if cmp.Or(goes.weight()-stays.weight(), stays.Number-goes.Number) > 0 {
			stays, goes = goes, stays
		}
		stays.Owner = stays.Owner || goes.Owner
		if goes.Here() {
			stays.Since = min(stays.Since, goes.Since)
		}
		goes.Player = record.PlayerID{}
	}
	stays.Player = into
	c.Erase(record.PlayerID{})
}

func (m Member) weight() int {
	switch {
	case m.Here():
		return 3
	case m.Owner:
		return 2
	case m.Status == Removed:
		return 1
	}
	return 0
}

// Abandoned reports whether nobody is left who owns the club, or could come to.
func (c *Club) Abandoned() bool {
	return c.find(func(m Member) bool { return m.Owner || c.Kind == Friends && m.Status != Removed }) == nil
}

// KeepRevoked takes from a later state of the club who is removed, who owns it, and a lock.
func (c *Club) KeepRevoked(later Club) {
	if later.LastNumber < c.LastNumber { // it is not later after all
		return
	}
	c.Locked = c.Locked || later.Locked
	for _, m := range later.Members {
		switch own := c.byPlayer(m.Player); {
		case own == nil && (m.Owner || m.Status == Removed):
			c.add(m)
		case own != nil && (m.Owner || own.Owner || m.Status == Removed):
			own.Status, own.Owner = m.Status, m.Owner
		}
	}
}

// settle hands a club of friends that has no owner to its earliest member. A class waits for its
// teacher instead, since a pupil who owned it would see their classmates' work.
func (c *Club) settle() {
	if heir := c.find(Member.Here); heir != nil && c.Kind == Friends && c.count(Member.Owns) == 0 {
		heir.Owner = true
	}
	if c.count(Member.Owns) > 0 {
		for i, m := range c.Members {
			c.Members[i].Owner = m.Owns()
		}
	}
	if absent := c.find(func(m Member) bool { return !m.Here() && !m.Owner }); absent != nil && len(c.Members) > maxListed {
		c.Erase(absent.Player)
	}
}

// full keeps a place for a last owner who has left.
func (c *Club) full() bool {
	return c.count(func(m Member) bool { return m.Here() || m.Owner }) >= MaxMembers
}
