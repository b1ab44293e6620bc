package release_test

import "testing"

func TestASeriesIsPlayedToItsEndAndRated(t *testing.T) {
	afterSecond(t, downtime, func(t *testing.T, u *upgradedSecond) {
		room := u.Series.Page
		for name, history := range u.Series.Histories {
			resume(t, u.browser(name), room, history)
		}
		host, guest := u.browser("series-host"), u.browser("series-guest")
		host.Post(room+"/guess", "guess", "987").Want(422) // out of turn

		// The host won the first game, and the guest takes this one.
		guess(u.browser(u.Series.AtBat).Get(room), u.Series.Targets[u.Series.AtBat])
		equal(t, "the second game", guest.Get(room).State(), "won")
		equal(t, "series finished at 1:1", len(downloadOf(t, host).Series), 0)

		host.Post(room + "/start").Want(303)
		guest.Post(room + "/start").Want(303)
		host.Post(room+"/secret", "secret", "135").Want(303)
		guest.Post(room+"/secret", "secret", "246").Want(303)
		guest.Post(room+"/guess", "guess", "789").Want(303) // the opener alternates
		host.Post(room+"/guess", "guess", "246").Want(303)

		equal(t, "the winner's rating", host.Get("/versus").Data("rating"), "1662")
		equal(t, "the loser's rating", guest.Get("/versus").Data("rating"), "1338")
		rivals := downloadOf(t, host).Rivals
		if len(rivals) != 1 {
			t.Fatalf("the host has %d rivals, want 1", len(rivals))
		}
		equal(t, "the rival", rivals[0].Name, "Gil")
		equal(t, "games won and lost", [2]int{rivals[0].Games.Won, rivals[0].Games.Lost}, [2]int{2, 1})
	})
}

func TestARatingKeepsItsRivalsAndItsPlaceOnTheLadder(t *testing.T) {
	afterSecond(t, downtime, func(t *testing.T, u *upgradedSecond) {
		champion := u.browser("champion")
		equal(t, "the record", downloadOf(t, champion), releasedDownload(t, "champion"))
		equal(t, "the rating", champion.Get("/versus").Want(200).Data("rating"), u.MatchRating)
		ladder := u.site.Player(t).Get("/ladder").Want(200)
		equal(t, "a stranger sees the name", shows(ladder, "Champion"), true)
		equal(t, "and the rating", shows(ladder, u.MatchRating), true)
	})
}
