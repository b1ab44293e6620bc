package room_test

import (
	"bytes"
	"testing"
	"time"

	"numberbaseball/engine/match"
	"numberbaseball/web/model/room"
)

// awaitingAnn is a timed duel whose maker hid her secret before Bo came.
func awaitingAnn() room.Room {
	alone := must(newRoom(match.Duel, 30*time.Second).SetSecret(ann, anyRound, code("123"), noon))
	return must(join(alone, bo, "Bo").SetSecret(bo, anyRound, code("456"), noon))
}

func TestOnlyOneWhoHasWaitedForAnAbsentRivalsMoveCanEndTheDuel(t *testing.T) {
	r := must(duel(0).Guess(ann, anyRound, room.AnyPuzzle, code("789"), noon.Add(time.Minute)))
	due := noon.Add(time.Minute + room.RivalPatience)
	for _, end := range []func(room.PlayerID, int, time.Time, time.Time) (room.Room, error){r.Walkover, r.CallOff} {
		refused(t, r, room.ErrRivalPresent)(end(ann, anyRound, noon, due.Add(-time.Second)))
		refused(t, r, room.ErrRivalPresent)(end(ann, anyRound, due.Add(-time.Second), due))
		refused(t, r, room.ErrRivalPresent)(end(bo, anyRound, noon, due))
		refused(t, r, room.ErrNotMember)(end(cy, anyRound, noon, due))
		refused(t, r, room.ErrStaleRound)(end(ann, 7, noon, due))
	}
	equal(t, "the win", must(r.Walkover(ann, anyRound, noon, due)).View(ann).Match.State, match.Won)
	off := must(r.CallOff(ann, anyRound, noon, due))
	equal(t, "called off", len(off.Results()) == 0 && !off.Has(bo) && off.View(ann).CalledOff, true)

	timed := duel(time.Minute)
	refused(t, timed, room.ErrRivalPresent)(timed.Walkover(bo, anyRound, noon, due))
}

func TestAHitStandsWhenNobodyComesBackForTheLastAtBat(t *testing.T) {
	equal(t, "the hitter", guess(duel(0), ann, "456").Abandon(noon).View(ann).Match.State, match.Won)
	equal(t, "results of an open duel", len(guess(duel(0), ann, "789").Abandon(noon).Results()), 0)
}

func TestAClockWaitsForAPlayerWhoMayHaveLookedAway(t *testing.T) {
	later := noon.Add(time.Minute)
	seated := must(join(newRoom(match.Duel, 30*time.Second), bo, "Bo").SetSecret(ann, anyRound, code("123"), noon))
	for _, r := range []room.Room{awaitingAnn(), must(seated.SetSecret(bo, anyRound, code("456"), later))} {
		equal(t, "after the other has seen it", r.Seen(bo, later).Deadline().IsZero(), true)
		equal(t, "after she has", r.Seen(ann, later).Deadline().UTC(), later.Add(30*time.Second))
		equal(t, "after her move", must(r.Guess(ann, anyRound, room.AnyPuzzle, code("789"), later)).Deadline().UTC(), later.Add(30*time.Second))
		never := later.Add(room.RivalPatience)
		equal(t, "if her page is open, but unseen", must(r.Walkover(bo, anyRound, never, never)).View(bo).Match.State, match.Won)
	}
}

func TestARemovalAfterTheRoundChangesNoPlace(t *testing.T) {
	r := endRound(guess(guess(race(0), bo, "123"), cy, "123"))
	v := must(r.Remove(ann, 2, noon)).View(cy)
	equal(t, "Cy's rank, as recorded", v.Match.Seats[v.You.Seat].Rank, 2)
}

func TestALeaversPointsWaitThroughRoundsAndFollowAMergeOrAnErasure(t *testing.T) {
	left := endRound(guess(race(0), bo, "123")).Leave(bo, noon)
	equal(t, "until the next round", standings(left), "1. Bo 3, 2. Ann 0, 2. Cy 0")
	r := must(room.FromBytes(start(left, ann).Bytes()))
	back := join(r, bo, "Bo")
	equal(t, "back", back.View(bo).You.Points, 3)
	equal(t, "back again, with no seat between", join(back.Leave(bo, noon), bo, "Bo").View(bo).You.Points, 3)
	equal(t, "under another id", join(r.Replace(bo, eve, noon), eve, "Bo").View(eve).You.Points, 3)
	equal(t, "erased", bytes.Contains(r.Erase(bo, noon).Bytes(), bo[:]), false)
}
