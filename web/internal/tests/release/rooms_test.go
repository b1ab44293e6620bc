package release_test

import (
	"slices"
	"strconv"
	"testing"
	"time"
)

func TestADuelInARoomIsPlayedOn(t *testing.T) {
	afterUpgrade(t, func(t *testing.T, u *upgraded) {
		room := u.Duel.Page
		host := u.browser("duel-host")
		guest := u.browser("duel-guest")
		hostPage := resume(t, host, room, u.Duel.Histories["duel-host"])
		guestPage := resume(t, guest, room, u.Duel.Histories["duel-guest"])
		host.Post(room+"/guess", "guess", "9876").Want(422) // out of turn

		guess(guestPage, "9876")
		guess(hostPage, u.Duel.Targets["duel-host"])
		end := guess(guest.Get(room), u.Duel.Targets["duel-guest"])
		equal(t, "after both hit", end.State(), "drawn")
		equal(t, "the host's result", latestResult(t, host).Outcome, "drawn")
		equal(t, "the guest's attempts", latestResult(t, guest).Attempts, 3)
	})
}

func TestADuelsClockGoesOnFromWhatItShowed(t *testing.T) {
	afterUpgrade(t, func(t *testing.T, u *upgraded) {
		atBat := u.browser("duel-guest")
		time.Sleep(115 * time.Second)
		equal(t, "just within 2 minutes", atBat.Get(u.Duel.Page).State(), "playing")
		time.Sleep(10 * time.Second)
		equal(t, "just after", atBat.Get(u.Duel.Page).State(), "lost")
	})
}

func TestARaceIsPlayedOnAndKeepsItsPoints(t *testing.T) {
	afterUpgrade(t, func(t *testing.T, u *upgraded) {
		room := u.Race.Page
		finished := u.browser("racer-finished").Get(room).Want(200)
		equal(t, "the racer who has hit", finished.State(), "waiting")
		equal(t, "their history", finished.History(), u.Race.Histories["racer-finished"])
		u.browser("racer-removed").Post(room + "/join").Want(422)
		u.site.Player(t).Post(room + "/join").Want(303)

		for _, name := range []string{"race-host", "racer"} {
			guess(resume(t, u.browser(name), room, u.Race.Histories[name]), u.Race.Secret)
		}
		host := u.browser("race-host")
		end := host.Get(room)
		equal(t, "the host", end.State(), "won")
		equal(t, "the secret", end.Data("secret"), u.Race.Secret)
		equal(t, "the host's rounds", len(recordOf(t, host)), 2)

		var points []int
		for _, member := range end.Find("[data-points]:not([data-points='0'])").EachIter() {
			n, err := strconv.Atoi(member.AttrOr("data-points", ""))
			check(t, err)
			points = append(points, n+1) // that release also gave a point for beating the racer who was removed in this round
		}
		slices.Sort(points)
		equal(t, "points over both rounds", points, u.Race.Points)

		u.browser("racer").Post(room + "/start").Want(422) // not the host
		equal(t, "the third round", host.Post(room+"/start").Follow().State(), "playing")
	})
}
