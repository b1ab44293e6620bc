package session

import (
	"slices"
	"testing"
)

func TestAVersion1ListOfDaysStillOpens(t *testing.T) {
	const stored = "\x01\x0a\x90\x03"
	if got := decodeDays([]byte(stored)); !slices.Equal(got, []int{10, 400}) {
		t.Errorf("got %v", got)
	}
	for _, damaged := range []string{"", "\x02\x0a", stored[:3]} {
		if got := decodeDays([]byte(damaged)); got != nil {
			t.Errorf("%q gives %v", damaged, got)
		}
	}
}

func TestAListOfDaysKeepsTheLatest(t *testing.T) {
	cookies := written(func(j Jar) error { return j.AddDay(BegunDays(), 7) })
	for _, number := range []int{8, 9} {
		earlier := holding(keysOf(Lifetime, "ab"), nil, cookies...)
		cookies = written(func(j Jar) error {
			j.Request = earlier.Request
			return j.AddDay(BegunDays(), number)
		})
	}
	if got := holding(keysOf(Lifetime, "ab"), nil, cookies...).Days(BegunDays()); !slices.Equal(got, []int{9, 8}) {
		t.Errorf("got %v", got)
	}
}
