package room_test

import (
	"bytes"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"numberbaseball/engine/match"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

type move func(room.Room) (room.Room, error)

// randomMove is any move by one of a few players, with few enough codes that hits are common.
func randomMove(r room.Room, random *rand.Rand, now time.Time) move {
	p, other := player(random.IntN(5)), player(random.IntN(5))
	some, round := r.Settings().Rules.CodeAt(random.IntN(4)), r.View(p).RoundID
	number, yes := random.IntN(12), random.IntN(4) > 0
	rare := []move{
		func(r room.Room) (room.Room, error) { return r.Leave(p, now), nil },
		func(r room.Room) (room.Room, error) { return r.Erase(p, now), nil },
		func(r room.Room) (room.Room, error) { return r.Replace(p, other, now), nil },
		func(r room.Room) (room.Room, error) { return r.Remove(p, number, now) },
		func(r room.Room) (room.Room, error) { return r.Resign(p, round, now) },
		func(r room.Room) (room.Room, error) { return r.EndRound(p, round, now) },
		func(r room.Room) (room.Room, error) { return r.SetLocked(p, !yes) },
		func(r room.Room) (room.Room, error) { return r.SetPlaying(p, yes) },
		func(r room.Room) (room.Room, error) { return r.Claim(p, noon, now) },
		func(r room.Room) (room.Room, error) { return r.Walkover(p, round, noon, now.Add(room.RivalPatience)) },
		func(r room.Room) (room.Room, error) { return r.CallOff(p, round, noon, now.Add(room.RivalPatience)) },
		func(r room.Room) (room.Room, error) { return r.Seen(p, now), nil },
		func(r room.Room) (room.Room, error) { return r.Resume(now), nil },
	}
	common := []move{
		func(r room.Room) (room.Room, error) {
			return r.Join(p, []string{"Kim", "kim", "Kim (2)"}[number%3], now)
		},
		func(r room.Room) (room.Room, error) { return r.SetSecret(p, round, some, now) },
		func(r room.Room) (room.Room, error) { return r.Start(p, round, some, now) },
		func(r room.Room) (room.Room, error) { return r.Guess(p, round, room.AnyPuzzle, some, now) },
		func(r room.Room) (room.Room, error) { return r.Tick(now), nil },
	}
	if random.IntN(6) == 0 {
		return rare[random.IntN(len(rare))]
	}
	return common[random.IntN(len(common))]
}

// everyMove walks seeded rooms, each read from its stored form as the server would.
func everyMove(t *testing.T, check func(before, after room.Room, again move, err error)) {
	t.Helper()
	for seed := range uint64(60) {
		random, kind := rand.New(rand.NewPCG(seed, 0)), match.Kind(seed%2)
		now := noon.Add(time.Duration(seed) * time.Hour)
		r := must(room.New("K7MX4A", room.Settings{Kind: kind, Clock: room.Clocks(kind)[0] * time.Duration(seed/2%2)}, ann, "Ann", now))
		for step := range 300 {
			now = now.Add(time.Duration(random.IntN(3000)) * time.Millisecond)
			next := randomMove(r, random, now)
			after, err := next(r)
			check(r, after, next, err)
			if r, err = room.FromBytes(after.Bytes()); err != nil || t.Failed() {
				t.Fatalf("seed %d, step %d: %v: %+v", seed, step, err, after)
			}
		}
	}
}

func TestARefusedOrDoubledMoveChangesNothing(t *testing.T) {
	everyMove(t, func(before, after room.Room, again move, err error) {
		if err != nil && !bytes.Equal(before.Bytes(), after.Bytes()) {
			t.Errorf("%v changed the room", err)
		}
		if replay, _ := again(before); !bytes.Equal(replay.Bytes(), after.Bytes()) || len(before.Results()) > 0 {
			t.Error("the move changed the room that it was made on")
		}
		if twice, _ := again(after); !bytes.Equal(twice.Bytes(), after.Bytes()) || len(twice.Results()) != len(after.Results()) {
			t.Error("the move counted twice")
		}
	})
}

func TestARoomLooksTheSameAfterARestart(t *testing.T) {
	everyMove(t, func(_, after room.Room, _ move, _ error) {
		read, _ := room.FromBytes(after.Bytes())
		if !reflect.DeepEqual(read.View(bo), after.View(bo)) || !maps.Equal(read.Known(), after.Known()) {
			t.Errorf("read back %+v", read)
		}
	})
}

func TestEachGameIsRecordedOnceAndOnlyAsItsRoundEnds(t *testing.T) {
	recorded := map[record.GameID]bool{}
	everyMove(t, func(before, after room.Room, _ move, _ error) {
		for _, result := range after.Results() {
			if recorded[result.GameID] || before.Match().Phase() != match.Running || after.Match().Phase() != match.Over ||
				!result.Game.Over() || result.Outcome < match.Won || result.Player == nobody {
				t.Errorf("result: %+v", result)
			}
			recorded[result.GameID] = true
		}
	})
	if len(recorded) < 100 {
		t.Errorf("only %d games were finished", len(recorded))
	}
}

func TestEachPlayerSeesTheirOwnSeatAndDistinctNames(t *testing.T) {
	everyMove(t, func(_, r room.Room, _ move, _ error) {
		seats, names := map[int]bool{}, map[string]bool{}
		for n := range 6 {
			v := r.View(player(n))
			allowed := r.Match().View(v.You.Seat).Seats
			if slices.ContainsFunc(v.Seats, func(m room.MemberView) bool { return m.Number == 0 }) {
				for seat, shown := range v.Match.Seats { // the room ranks those who remain
					allowed[seat].Rank = shown.Rank
					allowed[seat].State = shown.State
				}
			}
			if !reflect.DeepEqual(v.Match.Seats, allowed) {
				t.Errorf("player %d sees %+v", n, v.Match)
			}
			if !r.Has(player(n)) {
				equal(t, "a watcher's seat", v.Match.Seat, match.NoSeat)
				continue
			}
			if names[v.You.Name] || v.You.Seat != match.NoSeat && seats[v.You.Seat] {
				t.Errorf("%+v is not alone", v.You)
			}
			seats[v.You.Seat], names[v.You.Name] = true, true
		}
	})
}
