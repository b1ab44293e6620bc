package club

import (
	"slices"

	"numberbaseball/web/model/nickname"
	"numberbaseball/web/model/record"
)

// View is what one player may know of a club. A stranger's has the title and no more.
type View struct {
	ID     ID
	Title  string
	Barred error // why a stranger cannot join, or nil

	Kind   Kind
	Locked bool
	Size   int // of those who are in it
	You    Member
	// Members has those whom the viewer may see, of every status, with alike names told apart: "Kim (2)".
	// A pupil sees the owners alone, and only an owner sees who was removed.
	Members []Member

	Meeting    Meeting
	HasReports bool // that the viewer may read
}

// View returns the club as a player sees it.
func (c *Club) View(viewer record.PlayerID) View {
	you := c.Member(viewer)
	if !you.Here() {
		return View{ID: c.ID, Title: c.Title, Barred: c.refuseJoin(you), You: Member{Name: you.Name, Status: you.Status}}
	}
	v := View{ID: c.ID, Title: c.Title, Kind: c.Kind, Locked: c.Locked, Size: c.count(Member.Here), You: you}
	v.Members = slices.DeleteFunc(c.labelled(), func(m Member) bool { return !c.Sees(you, m) })
	return v
}

// Sees reports whether one member is shown another's name.
func (c *Club) Sees(viewer, other Member) bool {
	switch {
	case !viewer.Here():
		return false
	case viewer.Owner, viewer.Number == other.Number:
		return true
	case c.Kind == Class:
		return other.Owns()
	}
	return other.Status != Removed
}

// labelled returns the members with alike names told apart. Those who are in the club have first choice.
func (c *Club) labelled() []Member {
	members := slices.Clone(c.Members)
	taken := make(nickname.Labels, len(members))
	for _, here := range []bool{true, false} {
		for i, m := range members {
			if m.Here() == here {
				members[i].Name = nickname.WithTwinNumber(m.Name, taken.Take(m.Name, 0))
			}
		}
	}
	return members
}

// Where returns the members who match, in their order.
func (v View) Where(matches func(Member) bool) []Member {
	return slices.DeleteFunc(slices.Clone(v.Members), func(m Member) bool { return !matches(m) })
}

// IsPupil reports whether a member of a class is in it, and not a teacher.
func (m Member) IsPupil() bool { return m.Here() && !m.Owner }

// Numbered returns the member with a number, or nobody.
func (v View) Numbered(number int) Member {
	if i, found := slices.BinarySearchFunc(v.Members, number, func(m Member, number int) int { return m.Number - number }); found {
		return v.Members[i]
	}
	return Member{}
}
