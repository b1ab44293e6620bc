package calendar

import (
	"testing"
	"time"
)

const key = "0123456789abcdef0123456789abcdef"

func zone(t *testing.T, name string) *time.Location {
	t.Helper()
	zone, err := time.LoadLocation(name)
	if err != nil {
		t.Fatal(err)
	}
	return zone
}

func instant(t *testing.T, text string) time.Time {
	t.Helper()
	at, err := time.Parse(time.RFC3339Nano, text)
	if err != nil {
		t.Fatal(err)
	}
	return at
}

func TestNumberFollowsTheServersZoneWhereverThePlayerIs(t *testing.T) {
	seoul := zone(t, "Asia/Seoul")
	for text, want := range map[string]int{
		"2026-11-30T23:59:59.999+09:00": 0,
		"2026-12-01T00:00:00+09:00":     1,
		"2026-11-30T07:00:00-08:00":     1, // the same moment in Los Angeles
		"2026-12-01T23:59:59+09:00":     1,
		"2027-12-01T12:00:00+09:00":     366,
		"2026-11-01T12:00:00+09:00":     -29,
	} {
		now := instant(t, text)
		if got := Number(now, seoul); got != want {
			t.Errorf("%s is number %d, want %d", text, got, want)
		}
		if got, want := Date(want).Format(time.DateOnly), now.In(seoul).Format(time.DateOnly); got != want {
			t.Errorf("%s has the date %s, want %s", text, got, want)
		}
	}
}

func TestNumberGoesUpByOneADayAcrossClockChanges(t *testing.T) {
	for _, name := range []string{
		"Asia/Seoul", "America/Los_Angeles", "Australia/Lord_Howe", "Pacific/Kiritimati",
		"America/Santiago", "America/Havana", "Asia/Beirut", "Africa/Cairo", // these change at midnight
	} {
		zone := zone(t, name)
		now := time.Date(2026, 12, 1, 12, 0, 0, 5, zone)
		for want := 2; want < 800; want++ {
			next := Next(now, zone)
			if before, after := Number(next.Add(-1), zone), Number(next, zone); before != want-1 || after != want {
				t.Fatalf("%s: %v turns number %d into %d, want %d", name, next, before, after, want)
			}
			now = next
		}
	}
}

func TestNextDailyOpensAtOneWhereMidnightIsSkipped(t *testing.T) {
	got := Next(instant(t, "2027-03-13T22:00:00-05:00"), zone(t, "America/Havana"))
	if want := instant(t, "2027-03-14T01:00:00-04:00"); !got.Equal(want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSecretsNeverChange(t *testing.T) {
	for number, want := range map[int]string{1: "5183", 2: "9815", 25: "4023", 365: "5720", 10000: "9401"} {
		if got := (Calendar{Key: []byte(key)}).NewGame(number).Secret().String(); got != want {
			t.Errorf("daily %d has the secret %s, want %s", number, got, want)
		}
	}
}

func TestServersHaveTheirOwnSecrets(t *testing.T) {
	if Secret([]byte(key), 1) == Secret([]byte("another key"), 1) {
		t.Error("two keys gave one secret")
	}
}

func TestSecretsAreUniform(t *testing.T) {
	const codes, each = 5040, 10
	var counts [codes]int
	for number := range codes * each {
		counts[Rules().Index(Secret([]byte(key), number))]++
	}
	chiSquared := 0
	for _, count := range counts {
		chiSquared += (count - each) * (count - each)
	}
	// Its mean is 5039 and its standard deviation 100.
	if chiSquared /= each; chiSquared < 4640 || chiSquared > 5440 {
		t.Errorf("chi-squared is %d", chiSquared)
	}
}
