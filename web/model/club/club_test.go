package club

import (
	"errors"
	"testing"

	"numberbaseball/web/model/record"
)

func TestAWeekIsItsBestFiveDays(t *testing.T) {
	for days, want := range map[Days]int{
		{6, 5, 7, 4, Lost, 9, 6}: 32,
		{1, 1, 1, 1, 1, 1, 1}:    55,
		{11, 12, 700}:            3,
		{Lost}:                   0,
	} {
		if got := days.Points(); got != want {
			t.Errorf("%v scores %d, want %d", days, got, want)
		}
	}
}

func TestACardCannotLeaveOwnOrRenameAndIsDroppedWhenRemoved(t *testing.T) {
	teacher, pupil := record.PlayerID{1}, record.PlayerID{2}
	c := Club{Kind: Class}
	if err := errors.Join(c.Join(teacher, "Teacher", 0), c.Enrol(teacher, pupil, "Ash", 0)); err != nil {
		t.Fatal(err)
	}
	for _, err := range []error{c.Leave(pupil), c.SetOwner(teacher, 2, true), c.Join(pupil, "Wren", 0)} {
		if !errors.Is(err, ErrCard) {
			t.Errorf("got %v, want %v", err, ErrCard)
		}
	}
	if err := errors.Join(c.Remove(teacher, 2), c.Remove(teacher, 2)); err != nil || len(c.Members) != 1 {
		t.Errorf("removing twice gives %v and leaves %v", err, c.Members)
	}
}

func TestThoseWhoLeftAreForgottenBeyondABound(t *testing.T) {
	c := Club{Kind: Friends}
	for i := range 2 * maxListed {
		player := record.PlayerID{1, byte(i), byte(i >> 8)}
		if err := errors.Join(c.Join(player, "Kim", 0), c.Leave(player)); err != nil {
			t.Fatal(err)
		}
	}
	if len(c.Members) != maxListed {
		t.Errorf("the club knows %d players, want %d", len(c.Members), maxListed)
	}
}
