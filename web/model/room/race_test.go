package room_test

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"numberbaseball/engine/match"
	"numberbaseball/web/model/room"
)

func lobby(clock time.Duration) room.Room {
	return join(join(newRoom(match.Race, clock), bo, "Bo"), cy, "Cy")
}

// race has Ann, Bo and Cy after 123.
func race(clock time.Duration) room.Room { return start(lobby(clock), ann) }

func endRound(r room.Room) room.Room { return must(r.EndRound(r.Host(), anyRound, noon)) }

func standings(r room.Room) string {
	var rows []string
	for _, m := range r.View(nobody).Standings {
		rows = append(rows, fmt.Sprintf("%d. %s %d", m.Place, m.Name, m.Points))
	}
	return strings.Join(rows, ", ")
}

func TestOnlyTheHostRunsARace(t *testing.T) {
	alone := newRoom(match.Race, 0)
	refused(t, alone, room.ErrTooFew)(alone.Start(ann, anyRound, code("123"), noon))
	r := lobby(0)
	equal(t, "who can start", r.View(ann).CanStart && !r.View(bo).CanStart, true)
	refused(t, r, match.ErrNotStarted)(r.Guess(bo, anyRound, room.AnyPuzzle, code("123"), noon))
	refused(t, r, match.ErrWrongKind)(r.SetSecret(ann, anyRound, code("123"), noon))
	refused(t, r, room.ErrNotHost)(r.Start(bo, anyRound, code("123"), noon))
	refused(t, r, room.ErrNotHost)(r.SetLocked(bo, true))
	refused(t, r, room.ErrNotHost)(r.Remove(bo, 3, noon))
	refused(t, r, room.ErrNotHost)(r.EndRound(bo, anyRound, noon))
	refused(t, r, room.ErrRemoveSelf)(r.Remove(ann, 1, noon))
	running := start(r, ann)
	refused(t, running, room.ErrStaleRound)(running.EndRound(ann, r.View(ann).RoundID, noon))
}

func TestStandingsAddUpOverRounds(t *testing.T) {
	r := guess(guess(race(0), ann, "789", "123"), bo, "123")
	equal(t, "the round's leader", r.View(nobody).Leaders()[0].Name, "Bo")
	equal(t, "during the round", standings(r), "1. Ann 0, 1. Bo 0, 1. Cy 0")
	r = must(r.Resign(cy, anyRound, noon))
	equal(t, "after one", standings(r), "1. Bo 3, 2. Ann 2, 3. Cy 0")
	r = guess(guess(guess(start(r, ann), cy, "123"), ann, "123"), bo, "123")
	equal(t, "after two", standings(r), "1. Bo 4, 1. Ann 4, 3. Cy 3")
}

func TestALatecomerJoinsTheNextRound(t *testing.T) {
	r := join(race(0), di, "Di")
	refused(t, r, room.ErrNotSeated)(r.Guess(di, anyRound, room.AnyPuzzle, code("123"), noon))
	equal(t, "Di's state", r.View(di).Match.State, match.Waiting)
	equal(t, "Di plays next", start(endRound(r), ann).View(di).CanGuess, true)
}

func TestLeavingAndRejoiningGivesNoSecondTry(t *testing.T) {
	r := join(guess(race(0), bo, "789").Leave(bo, noon), bo, "Bo")
	refused(t, r, match.ErrSeatDone)(r.Guess(bo, anyRound, room.AnyPuzzle, code("123"), noon))
}

func TestARaceHoldsFortyAndAHostWhoStaysOut(t *testing.T) {
	r := newRoom(match.Race, 0)
	for n := 2; n <= 40; n++ {
		r = join(r, player(n), "Kim")
	}
	refused(t, r, room.ErrFull)(r.Join(player(41), "Kim", noon))
	r = join(must(r.SetPlaying(ann, false)), player(41), "Kim")
	refused(t, r, room.ErrFull)(r.SetPlaying(ann, true))
	v := start(r, ann).View(ann)
	equal(t, "seats and standings", [2]int{len(v.Seats), len(v.Standings)}, [2]int{40, 40})
	equal(t, "the host's seat", v.Match.Seat, match.NoSeat)
	equal(t, "the last name", v.Seats[39].Name, "Kim (40)")
}

func TestALockKeepsOutOnlyNewcomers(t *testing.T) {
	r := must(lobby(0).SetLocked(ann, true))
	refused(t, r, room.ErrLocked)(r.Join(di, "Di", noon))
	refused(t, r, nil)(r.Join(bo, "", noon))
	equal(t, "the watcher is told", errors.Is(r.View(di).JoinBarred, room.ErrLocked), true)
	equal(t, "in once unlocked", join(must(r.SetLocked(ann, false)), di, "Di").Has(di), true)
	equal(t, "host of an emptied room", join(r.Leave(ann, noon).Leave(bo, noon).Leave(cy, noon), di, "Di").Host(), di)
}

func TestARemovedPlayerStaysOutAndLeavesNoName(t *testing.T) {
	playing := guess(guess(guess(race(0), ann, "123"), bo, "123"), cy, "789")
	r := must(playing.Remove(ann, 3, noon))
	equal(t, "phase without the last racer", r.Match().Phase(), match.Over)
	equal(t, "the name", r.View(ann).Seats[2].Name, "")
	equal(t, "results", len(r.Results()), 2)
	refused(t, r, room.ErrRemoved)(r.Join(cy, "Cy", noon))
	refused(t, r, room.ErrRemoved)(r.Guess(cy, anyRound, room.AnyPuzzle, code("123"), noon))
	r = r.Replace(cy, di, noon)
	refused(t, r, room.ErrRemoved)(r.Join(di, "Di", noon))
	r = must(playing.Leave(cy, noon).Remove(ann, 3, noon))
	refused(t, r, room.ErrRemoved)(r.Join(cy, "Cy", noon))
}

func TestAMemberTakesOverFromAnAbsentHostWhoKeepsTheSeat(t *testing.T) {
	r, seen := race(0), noon.Add(time.Minute)
	due := seen.Add(room.HostPatience)
	refused(t, r, room.ErrHostPresent)(r.Claim(bo, seen, due.Add(-time.Second)))
	refused(t, r, room.ErrNotMember)(r.Claim(di, seen, due))
	r = must(r.Claim(bo, seen, due))
	equal(t, "host", r.Host(), bo)
	equal(t, "Ann plays on", r.View(ann).CanGuess, true)
	refused(t, r, room.ErrHostPresent)(r.Claim(cy, time.Time{}, due))
}

func TestARacesClockEndsTheRoundAndIdlersAreNotRecorded(t *testing.T) {
	r := must(race(2*time.Minute).Guess(ann, anyRound, room.AnyPuzzle, code("123"), noon.Add(time.Minute)))
	r = guess(r, bo, "789").Tick(noon.Add(2 * time.Minute))
	equal(t, "standings", standings(r), "1. Ann 3, 2. Bo 0, 2. Cy 0")
	equal(t, "Bo's status", r.View(bo).Match.Seats[1].Status, match.TimedOut)
	equal(t, "results", len(r.Results()), 2)
}

func TestARecoveryLinkCarriesTheSeatOver(t *testing.T) {
	r := guess(duel(0), ann, "789").Replace(ann, eve, noon)
	equal(t, "the old id", r.Has(ann), false)
	equal(t, "host", r.Host(), eve)
	equal(t, "guesses", len(r.View(eve).Match.Seats[r.View(eve).You.Seat].Clues), 1)
}

func TestOnePlayerInTwoSeatsKeepsTheOneFurtherOn(t *testing.T) {
	for _, ids := range [][2]room.PlayerID{{ann, bo}, {bo, ann}} {
		r := guess(race(0), bo, "789").Replace(ids[0], ids[1], noon)
		you := r.View(ids[1]).You
		equal(t, "the seat kept", you.Name == "Bo" && you.Host, true)
		equal(t, "players", slices.Equal(r.Players(), []room.PlayerID{ids[1], cy}), true)
	}
	equal(t, "results of beating oneself", len(duel(0).Replace(ann, bo, noon).Results()), 0)
}

func TestErasingLeavesNeitherIDNorNickname(t *testing.T) {
	removed := must(race(0).Remove(ann, 2, noon))
	for _, r := range []room.Room{lobby(0), race(0), race(0).Leave(bo, noon), removed, duel(0), wonByAnn()} {
		r = r.Erase(bo, noon)
		if bytes.Contains(r.Bytes(), bo[:]) || bytes.Contains(r.Bytes(), []byte("Bo")) ||
			slices.ContainsFunc(r.Results(), func(result room.Result) bool { return result.Player == bo }) {
			t.Errorf("Bo is still in %q", r.Bytes())
		}
	}
}
