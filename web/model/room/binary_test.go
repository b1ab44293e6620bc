package room_test

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"testing"
	"time"

	"numberbaseball/engine/match"
	"numberbaseball/web/model/room"
)

// fixtures are the rooms that version 1 wrote to testdata. Those files never change.
func fixtures() map[string]room.Room {
	second := start(endRound(guess(join(race(5*time.Minute), di, "김야구⚾"), bo, "123")), ann)
	return map[string]room.Room{
		"testdata/duel.v1": start(wonByAnn(), bo),
		"testdata/race.v1": must(must(guess(second, di, "132").Remove(ann, 3, noon)).SetLocked(ann, true)),
	}
}

func TestVersionOneStillOpens(t *testing.T) {
	for file, want := range fixtures() {
		got, err := room.FromBytes(must(os.ReadFile(file)))
		for _, viewer := range []room.PlayerID{ann, bo, cy, di} {
			view := want.View(viewer)
			view.Class.Removed = nil // version 1 kept no name for them
			if err != nil || !reflect.DeepEqual(got.View(viewer), view) {
				t.Errorf("%s opens as %+v, %v", file, got.View(viewer), err)
			}
		}
	}
}

// fixturesOfVersionTwo hold each flag and section that it added.
func fixturesOfVersionTwo() map[string]room.Room {
	left := start(endRound(guess(join(race(0), di, "Di"), bo, "123")).Leave(bo, noon), ann)
	late := noon.Add(room.RivalPatience)
	all := map[string]room.Room{
		"testdata/held.v2":       awaitingAnn(),
		"testdata/called-off.v2": must(duel(0).CallOff(bo, anyRound, noon, late)),
		"testdata/race.v2":       must(guess(left, cy, "123").Remove(ann, 3, noon)),
	}
	maps.Copy(all, classFixtures())
	return all
}

func TestVersionTwoStillOpens(t *testing.T) {
	for file, want := range fixturesOfVersionTwo() {
		got := must(room.FromBytes(must(room.FromBytes(must(os.ReadFile(file)))).Bytes()))
		want = must(room.FromBytes(want.Bytes()))
		same := func(when string) {
			for _, viewer := range []room.PlayerID{ann, bo, cy, di} {
				equal(t, file+" "+when, fmt.Sprintf("%+v", got.View(viewer)), fmt.Sprintf("%+v", want.View(viewer)))
			}
		}
		if file == "testdata/race.v2" { // version 2 kept the points of one who had left, and neither their name nor their number
			equal(t, "Bo's points", join(got, bo, "Bo").View(bo).You.Points, 3)
			got, want = got.Erase(bo, noon), want.Erase(bo, noon)
		}
		same("as it opens")
		got, want = got.Abandon(noon), want.Abandon(noon)
		same("once its round has ended")
	}
}

func TestACutPaddedOrNewerRoomIsDamaged(t *testing.T) {
	for file, r := range fixturesOfVersionTwo() {
		data := r.Bytes()
		damaged := [][]byte{append(slices.Clone(data), 0), append([]byte{4}, data[1:]...)}
		for size := range data {
			damaged = append(damaged, data[:size])
		}
		for _, bad := range damaged {
			if _, err := room.FromBytes(bad); !errors.Is(err, room.ErrDamaged) {
				t.Errorf("%s as %x: got %v", file, bad, err)
			}
		}
	}
}

func FuzzFromBytes(f *testing.F) {
	for _, r := range []room.Room{newRoom(match.Duel, 0), duel(time.Minute), wonByAnn(), lobby(0), awaitingAnn(), fixturesOfVersionTwo()["testdata/race.v2"], classFixtures()["testdata/puzzles.v2"]} {
		f.Add(r.Bytes(), uint64(1))
	}
	for file := range fixturesOfVersionTwo() {
		f.Add(must(os.ReadFile(file)), uint64(1))
	}
	f.Fuzz(func(t *testing.T, data []byte, seed uint64) {
		r, err := room.FromBytes(data)
		if err != nil {
			return
		}
		random := rand.New(rand.NewPCG(seed, 0))
		for range 30 {
			r, _ = randomMove(r, random, noon)(r)
			if _, err := room.FromBytes(r.Bytes()); err != nil {
				t.Fatalf("%x led to %+v", data, r)
			}
		}
	})
}

func TestARoomFromBeforeMakersBelongsToItsFirstMember(t *testing.T) {
	for _, file := range []string{"testdata/race.v1", "testdata/race.v2", "testdata/together.v2"} {
		r := must(room.FromBytes(must(os.ReadFile(file))))
		r = must(r.Claim(r.Players()[1], noon, noon.Add(room.HostPatience)))
		equal(t, file, r.Abandon(noon).FinishedRounds()[0].Maker, ann)
	}
}

// fixturesOfVersionThree hold each kind of round, a series, and an event that a stand-in hosts.
func fixturesOfVersionThree() map[string]room.Room {
	event := endRound(guess(classRound(room.SetupForm{Rounds: "3", Teams: "2"}), bo, "012"))
	event = must(must(event.Claim(cy, noon, noon.Add(room.HostPatience))).Remove(cy, 2, noon))
	old := classFixtures()
	return map[string]room.Room{
		"testdata/event.v3":    start(must(event.Readmit(cy, 2)), cy),
		"testdata/puzzles.v3":  old["testdata/puzzles.v2"],
		"testdata/together.v3": old["testdata/together.v2"],
		"testdata/held.v3":     awaitingAnn(),
		"testdata/series.v3":   must(room.FromBytes(must(os.ReadFile("testdata/series.v2")))),
	}
}

func TestVersionThreeStillOpens(t *testing.T) {
	for file, want := range fixturesOfVersionThree() {
		got := must(room.FromBytes(must(os.ReadFile(file))))
		equal(t, file, fmt.Sprintf("%x", got.Bytes()), fmt.Sprintf("%x", want.Bytes()))
	}
	event := must(room.FromBytes(must(os.ReadFile("testdata/event.v3")))).View(ann)
	equal(t, "the event", event.Class.Event, room.EventView{Rounds: 3, Left: 2})
	equal(t, "its stand-in and its leader", event.StandIn+" "+event.Standings[0].Name, "Cy Bo")
}
