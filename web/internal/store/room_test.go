package store

import (
	"errors"
	"sync"
	"testing"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/web/internal/store/storetest"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

const firstRound = 1

// roomSecret is every secret in these rooms. It is the last code, so a guess of any other misses.
var roomSecret = engine.Rules{}.CodeAt(719)

// createRoom draws the same codes every time, so each room after the first meets taken ones.
func createRoom(tb testing.TB, s *Store, maker record.PlayerID, settings room.Settings, name string) room.Code {
	tb.Helper()
	return must(s.CreateRoom(tb.Context(), maker, settings, name, noon, seeded())).Code()
}

func play(tb testing.TB, s *Store, player record.PlayerID, code room.Code, move Move) Room {
	tb.Helper()
	after, err := s.UpdateRoom(tb.Context(), player, code, noon, move)
	ok(tb, err)
	return after
}

func join(r Room) (room.Room, error)  { return r.Join(r.Player, "Guest", noon) }
func leave(r Room) (room.Room, error) { return r.Leave(r.Player, noon), nil }

func guess(code engine.Code) Move {
	return func(r Room) (room.Room, error) {
		return r.Guess(r.Player, r.View(r.Player).RoundID, room.AnyPuzzle, code, noon)
	}
}

// beginDuel seats a guest and sets both secrets, so that the host is at bat.
func beginDuel(tb testing.TB, s *Store, code room.Code, host, guest record.PlayerID) {
	tb.Helper()
	play(tb, s, guest, code, join)
	for _, player := range []record.PlayerID{host, guest} {
		play(tb, s, player, code, func(r Room) (room.Room, error) { return r.SetSecret(r.Player, firstRound, roomSecret, noon) })
	}
}

func newDuel(tb testing.TB, s *Store, clock time.Duration) room.Code {
	tb.Helper()
	code := createRoom(tb, s, ann, room.Settings{Clock: clock}, "Ann")
	beginDuel(tb, s, code, ann, bob)
	return code
}

func codesOf(tb testing.TB, s *Store, player record.PlayerID) (codes []room.Code) {
	tb.Helper()
	for _, r := range must(s.Rooms(tb.Context(), player)) {
		codes = append(codes, r.Code())
	}
	return codes
}

func TestFinishedDuelGoesIntoBothRecordsOnce(t *testing.T) {
	s, _ := newStore(t)
	code := newDuel(t, s, 0)
	play(t, s, ann, code, guess(roomSecret))
	equal(t, "results before the other has batted", resultsOf(t, s, ann), nil)
	play(t, s, bob, code, guess(engine.Rules{}.CodeAt(0)))
	play(t, s, bob, code, leave)

	equal(t, "winner", must(s.Record(t.Context(), ann)).Duels, record.Tally{Games: 1, Wins: 1, Histogram: []int{1: 1}})
	equal(t, "loser", must(s.Record(t.Context(), bob)).Duels, record.Tally{Games: 1})
	equal(t, "the secret for the review", resultsOf(t, s, bob)[0].Game.Secret(), roomSecret)
}

func TestVersionRisesOnlyWithAChange(t *testing.T) {
	s, _ := newStore(t)
	code := createRoom(t, s, ann, room.Settings{}, "Ann")
	equal(t, "new", must(s.Room(t.Context(), ann, code)).Version, 1)
	equal(t, "joined", play(t, s, bob, code, join).Version, 2)
	equal(t, "joined again", play(t, s, bob, code, join).Version, 2)

	_, err := s.UpdateRoom(t.Context(), cho, code, noon, join)
	wantError(t, err, room.ErrFull)
	_, err = s.UpdateRoom(t.Context(), cho, code, noon, func(Room) (room.Room, error) { return room.Room{}, nil })
	equal(t, "a move that loses the room is refused", err != nil, true)
	equal(t, "refused", must(s.Room(t.Context(), ann, code)).Version, 2)
}

func TestMoveThatCannotBeCommittedIsNotAcknowledged(t *testing.T) {
	s, path := newStore(t)
	code := newDuel(t, s, 0)
	before := play(t, s, ann, code, guess(roomSecret))
	storetest.Exec(t, path, `CREATE TRIGGER refuse BEFORE INSERT ON results BEGIN SELECT raise(ABORT, 'no'); END`)

	_, err := s.UpdateRoom(t.Context(), bob, code, noon, guess(roomSecret))
	equal(t, "refused", err != nil, true)
	equal(t, "room", must(s.Room(t.Context(), ann, code)).Bytes(), before.Bytes())
}

func TestSimultaneousRacersLoseNoMove(t *testing.T) {
	s, _ := newStore(t)
	code := createRoom(t, s, record.PlayerID{1, 0}, room.Settings{Kind: match.Race}, "Host")
	everyone := func(moves ...Move) {
		var racers sync.WaitGroup
		for i := range byte(match.MaxSeats) {
			racers.Go(func() {
				for _, move := range moves {
					_, err := s.UpdateRoom(t.Context(), record.PlayerID{1, i}, code, noon, move)
					equal(t, "a move's error", err, nil)
				}
			})
		}
		racers.Wait()
	}
	everyone(join)
	started := play(t, s, record.PlayerID{1, 0}, code, func(r Room) (room.Room, error) {
		return r.Start(r.Player, firstRound, roomSecret, noon)
	})
	everyone(guess(engine.Rules{}.CodeAt(0)), guess(roomSecret))

	equal(t, "version", must(s.Room(t.Context(), ann, code)).Version, started.Version+2*match.MaxSeats)
	for i := range byte(match.MaxSeats) {
		results := resultsOf(t, s, record.PlayerID{1, i})
		if len(results) != 1 || results[0].Mode != record.ModeRace || results[0].Attempts != 2 {
			t.Errorf("racer %d has %+v", i, results)
		}
	}
}

func TestRoomsPerPlayerAreLimitedUntilOneIsLeft(t *testing.T) {
	s, _ := newStore(t)
	random := seeded()
	create := func(maker record.PlayerID) (Room, error) {
		return s.CreateRoom(t.Context(), maker, room.Settings{}, "Name", noon, random)
	}
	for range RoomsPerPlayer {
		must(create(ann))
	}
	_, err := create(ann)
	wantError(t, err, ErrTooManyRooms)

	play(t, s, ann, codesOf(t, s, ann)[0], leave)
	must(create(ann))
	play(t, s, ann, must(create(bob)).Code(), join)
}

func TestClockSurvivesARestart(t *testing.T) {
	s, path := newStore(t)
	ctx := t.Context()
	timed, _ := newDuel(t, s, time.Minute), newDuel(t, s, 0)
	ok(t, s.Close())

	s = openAt(t, path)
	back := noon.Add(time.Hour)
	must(s.ResumeRooms(ctx, back))
	equal(t, "due early", tick(t, s, back.Add(time.Minute-time.Millisecond)), nil)
	equal(t, "due", tick(t, s, back.Add(time.Minute)), []room.Code{timed})
	equal(t, "due again", tick(t, s, back.Add(time.Hour)), nil)
	equal(t, "the waiting player's wins", must(s.Record(ctx, bob)).Duels.Wins, 1)
}

func TestDamagedRoomStopsNoOtherClock(t *testing.T) {
	s, path := newStore(t)
	damaged, sound := newDuel(t, s, time.Minute), newDuel(t, s, time.Minute)
	storetest.Exec(t, path, `UPDATE rooms SET state = x'ff' WHERE code = $1`, string(damaged))
	tick(t, s, noon.Add(time.Minute))
	equal(t, "phase", must(s.Room(t.Context(), ann, sound)).Match().Phase(), match.Over)
	equal(t, "rooms", codesOf(t, s, ann), []room.Code{sound})
}

func TestIdleRoomExpiresAndIsLaterForgotten(t *testing.T) {
	s, _ := newStore(t)
	ctx := t.Context()
	idle, busy := newDuel(t, s, 0), newDuel(t, s, 0)
	must(s.UpdateRoom(ctx, ann, busy, noon.Add(time.Hour), guess(roomSecret)))

	equal(t, "early", must(s.ExpireRooms(ctx, noon.Add(RoomLifetime-time.Second))), nil)
	equal(t, "expired", must(s.ExpireRooms(ctx, noon.Add(RoomLifetime))), []room.Code{idle})
	equal(t, "rooms", codesOf(t, s, bob), []room.Code{busy})
	equal(t, "seats", rowCounts(t, s)["seats"], 2)
	_, err := s.Room(ctx, ann, idle)
	wantError(t, err, ErrRoomExpired)
	_, err = s.UpdateRoom(ctx, ann, idle, noon, join)
	wantError(t, err, ErrRoomExpired)
	equal(t, "its code is drawn again", createRoom(t, s, cho, room.Settings{}, "Cho") == idle, false)

	must(s.ExpireRooms(ctx, noon.Add(RoomLifetime+expiredLifetime)))
	_, err = s.Room(ctx, ann, idle)
	equal(t, "unknown, and no more", errors.Is(err, ErrNotFound) && !errors.Is(err, ErrRoomExpired), true)
}

func TestMergeCarriesASeatOverToBothBrowsers(t *testing.T) {
	s, _ := newStore(t)
	code := newDuel(t, s, 0)
	equal(t, "changed", must(s.Merge(t.Context(), ann, cho, noon)), []room.Code{code})
	equal(t, "rooms", codesOf(t, s, cho), []room.Code{code})

	play(t, s, cho, code, guess(engine.Rules{}.CodeAt(0)))
	play(t, s, bob, code, guess(roomSecret))
	equal(t, "duels under the old id", must(s.Record(t.Context(), ann)).Duels.Games, 1)
	r := must(s.Room(t.Context(), ann, code))
	equal(t, "seated under the old id", r.Has(r.Player), true)
}

func TestMergingBothSidesOfADuelRecordsNothing(t *testing.T) {
	s, _ := newStore(t)
	code := newDuel(t, s, 0)
	must(s.Merge(t.Context(), bob, ann, noon))
	equal(t, "results", resultsOf(t, s, ann), nil)
	equal(t, "players", must(s.Room(t.Context(), ann, code)).Players(), []room.PlayerID{ann})
	equal(t, "seats", rowCounts(t, s)["seats"], 1)
}

func TestErasedPlayerForfeitsADuel(t *testing.T) {
	s, _ := newStore(t)
	code := newDuel(t, s, 0)
	equal(t, "changed", must(s.Erase(t.Context(), ann, noon)), []room.Code{code})
	equal(t, "results", resultsOf(t, s, ann), nil)
	equal(t, "seats", rowCounts(t, s)["seats"], 1)
	equal(t, "the rival's wins", must(s.Record(t.Context(), bob)).Duels.Wins, 1)
}

// tick runs out the clocks that are due, and returns their rooms.
func tick(t *testing.T, s *Store, now time.Time) []room.Code {
	t.Helper()
	due := must(s.DueRooms(t.Context(), now))
	for _, code := range due {
		ok(t, s.EditRoom(t.Context(), code, now, func(r room.Room) room.Room { return r.Tick(now) }))
	}
	return due
}

func TestRestartsDoNotKeepAnAbandonedRoundFromExpiring(t *testing.T) {
	s, _ := newStore(t)
	code := createRoom(t, s, ann, room.Settings{Kind: match.Race}, "Ann")
	play(t, s, bob, code, join)
	play(t, s, ann, code, func(r Room) (room.Room, error) { return r.Start(ann, firstRound, roomSecret, noon) })
	equal(t, "resumed", must(s.ResumeRooms(t.Context(), noon.Add(RoomLifetime-time.Hour))), []room.Code{code})
	equal(t, "expired", must(s.ExpireRooms(t.Context(), noon.Add(RoomLifetime))), []room.Code{code})
}

func TestOneCallExpiresEveryIdleRoomButOneInTrouble(t *testing.T) {
	s, path := newStore(t)
	stuck := newDuel(t, s, 0)
	storetest.Exec(t, path, `
		WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < $1)
		INSERT INTO rooms SELECT 'X' || i, version, touched, deadline, state, timed, club FROM n, rooms`, roomsPerSweep+10)
	storetest.Exec(t, path, `CREATE TRIGGER refuse BEFORE DELETE ON rooms WHEN old.code = '`+string(stuck)+`' BEGIN SELECT raise(ABORT, 'no'); END`)
	expired, err := s.ExpireRooms(t.Context(), noon.Add(RoomLifetime))
	equal(t, "expired", len(expired), roomsPerSweep+10)
	equal(t, "the trouble is told", err != nil, true)
}

func TestARoomIsReadAsItsRowHasItAndWithNoResultsToSaveAgain(t *testing.T) {
	s, path := newStore(t)
	code := createRoom(t, s, ann, room.Settings{Kind: match.Race}, "Ann")
	for i := range byte(30) {
		play(t, s, record.PlayerID{9, i}, code, join)
	}
	started := play(t, s, ann, code, func(r Room) (room.Room, error) { return r.Start(ann, firstRound, roomSecret, noon) })
	play(t, s, ann, code, guess(roomSecret))
	play(t, s, ann, code, func(r Room) (room.Room, error) { return r.EndRound(ann, room.AnyRound, noon) })
	equal(t, "results", len(must(s.Room(t.Context(), ann, code)).Results()), 0)

	storetest.Exec(t, path, `UPDATE rooms SET state = $1`, started.Bytes())
	equal(t, "after another writer", must(s.Room(t.Context(), ann, code)).Bytes(), started.Bytes())
}
