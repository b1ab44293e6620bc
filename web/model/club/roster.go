package club

import (
	"slices"

	"numberbaseball/web/model/nickname"
)

// Intake is what a pasted list would do to a class.
type Intake struct {
	New     []string // with alike names told apart, as their cards will have them
	Already []string
}

// Intake finds the names that are not yet in the class, so that a list pasted again adds nobody twice.
// A name that stands twice in the list is two pupils.
func (v View) Intake(names []string) (Intake, error) {
	var intake Intake
	after := Club{Members: v.Where(Member.Here)}
	before := len(after.Members)
	unclaimed := map[string][]string{} // the likenesses of the pupils, by stem
	for _, m := range v.Where(Member.IsPupil) {
		stem := nickname.Stem(m.Name)
		unclaimed[stem] = append(unclaimed[stem], nickname.Likeness(m.Name))
	}
	var fresh []string
	for _, name := range names {
		stem, likeness := nickname.Stem(name), nickname.Likeness(name)
		if i := slices.IndexFunc(unclaimed[stem], func(twin string) bool { return likeness == stem || likeness == twin }); i >= 0 {
			unclaimed[stem] = slices.Delete(unclaimed[stem], i, i+1)
			intake.Already = append(intake.Already, name)
		} else {
			fresh = append(fresh, name)
			after.Members = append(after.Members, Member{Name: name, Status: Present})
		}
	}
	if len(after.Members) > MaxMembers {
		return Intake{}, ErrFull
	}
	for i, m := range after.labelled()[before:] {
		if _, err := nickname.Parse(m.Name); err != nil { // no room for the number, which pages then add
			m.Name = fresh[i]
		}
		intake.New = append(intake.New, m.Name)
	}
	return intake, nil
}

// CheckTeacher refuses anyone but an owner of a class.
func (v View) CheckTeacher() error {
	if err := v.You.CheckOwner(); err != nil {
		return err
	}
	if v.Kind != Class {
		return ErrNotClass
	}
	return nil
}
