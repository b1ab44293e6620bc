package match_test

import (
	"bytes"
	"encoding/hex"
	"errors"
	"reflect"
	"strings"
	"testing"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
)

// Version 1, as it lies in cookies and databases. These never change.
const (
	storedDuel = "01000001 000005 010000 0144 000007 010000 0051 0051"
	storedRace = "01010000 00dc0b07 010000 0051 0051 010005 010002 0051"
	ownSecrets = "01010080 000005 010000 0051 000005 010000 0144"
)

func unhex(text string) []byte { return must(hex.DecodeString(strings.ReplaceAll(text, " ", ""))) }

func TestVersionOneStillOpens(t *testing.T) {
	for stored, want := range map[string]match.Match{
		ownSecrets: must(match.NewRaceWithOwnSecrets(classic, []engine.Code{classic.CodeAt(0x51), classic.CodeAt(0x144)})),
		storedDuel: duel(classic, 1, "123"),
		storedRace: must(play(race(2), 0, 1500*time.Millisecond, "123").Resign(1)),
	} {
		if got, err := match.FromBytes(unhex(stored)); err != nil || !reflect.DeepEqual(got.View(0), want.View(0)) || got.HasOwnSecrets() != want.HasOwnSecrets() {
			t.Errorf("%s opens as %x, %v; want %x", stored, got.Bytes(), err, want.Bytes())
		}
	}
}

func TestTheFullestDuelFitsInACookie(t *testing.T) {
	if size := len(duel(classic, 0, misses(100)...).Bytes()); size != 422 {
		t.Errorf("it takes %d bytes, want 422", size)
	}
}

func TestWhatNoPlayCouldProduceIsDamaged(t *testing.T) {
	const fresh, oneMiss, hit, gaveUp = "000005 010000 0051", "000007 010000 0051 0001", "000007 010000 0051 0051", "05 010002 0051"
	for name, stored := range map[string]string{
		"nothing":                       "",
		"a later version":               "02000000" + fresh + fresh,
		"an unknown kind":               "01020000" + fresh + fresh,
		"unknown rules":                 "0100ff00" + fresh + fresh,
		"a duel for three":              "01000000" + fresh + fresh + fresh,
		"a game cut off":                "01000000" + fresh + "000005 0100",
		"a game under other rules":      "01000000" + fresh + "000005 010100 0051",
		"a solo game":                   "01000000" + fresh + "000005 010001 0051",
		"the second batting first":      "01000000" + fresh + oneMiss,
		"a guess in setup":              "01000000" + oneMiss + "000000",
		"a guess after a walk-off":      "01000000 000009 010000 0051 0001 0002" + hit,
		"giving up for no reason":       "01000000" + fresh + "0000" + gaveUp,
		"both resigning":                "01000000 0100" + gaveUp + "0100" + gaveUp,
		"a time-out while not at bat":   "01000000" + fresh + "0200" + gaveUp,
		"a race for one":                "01010000" + fresh,
		"a race for 41":                 "01010000" + strings.Repeat(fresh, 41),
		"a race on two secrets":         "01010000" + fresh + "000005 010000 0052",
		"a duel marked for own secrets": "01000080" + fresh + fresh,
		"two hits at one time":          "01010000" + hit + hit,
		"a time without a hit":          "01010000" + fresh + "000105 010000 0051",
		"a race cut short for only one": "01010000" + fresh + "0300" + gaveUp,
	} {
		if _, err := match.FromBytes(unhex(stored)); !errors.Is(err, match.ErrDamaged) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func FuzzFromBytes(f *testing.F) {
	f.Add(unhex(storedDuel))
	f.Add(unhex(storedRace))
	f.Add(unhex(ownSecrets))
	f.Add(race(3).Bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := match.FromBytes(data)
		if err != nil {
			return
		}
		for seat := range m.Seats() {
			guessed, _ := m.Guess(seat, m.Game(seat).Secret(), time.Second)
			resigned, _ := m.Resign(seat)
			timedOut, _ := m.TimeOut()
			for _, next := range []match.Match{m, guessed, resigned, timedOut} {
				read, err := match.FromBytes(next.Bytes())
				if err != nil || !bytes.Equal(read.Bytes(), next.Bytes()) || read.View(seat).State != next.State(seat) {
					t.Fatalf("%x led to %x: %v", data, next.Bytes(), err)
				}
			}
		}
	})
}
