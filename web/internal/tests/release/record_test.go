package release_test

import (
	"strconv"
	"strings"
	"testing"
)

func TestARecordIsWholeAndGrows(t *testing.T) {
	afterUpgrade(t, func(t *testing.T, u *upgraded) {
		want := releasedRecord(t, "record.json")
		veteran := u.browser("veteran")
		equal(t, "the record", recordOf(t, veteran), want)
		equal(t, "under an id that was merged", recordOf(t, u.browser("other-phone")), want)
		equal(t, "the finished daily", veteran.Get("/daily").State(), "won")

		guess(veteran.Post("/new").Follow(), "134")
		veteran.Post("/give-up").Want(303)
		equal(t, "games", veteran.Get("/stats").Data("games"), strconv.Itoa(len(want)+1))
	})
}

func TestARecoveryLinkStillRecovers(t *testing.T) {
	afterUpgrade(t, func(t *testing.T, u *upgraded) {
		newPhone := u.site.Player(t)
		newPhone.Get(u.Recovery.Page).Want(200)
		newPhone.Post(u.Recovery.Page).Want(303)
		equal(t, "the record", recordOf(t, newPhone), releasedRecord(t, "record.json"))
	})
}

func TestTheDailyKeepsItsSecretsForNewPlayers(t *testing.T) {
	afterUpgrade(t, func(t *testing.T, u *upgraded) {
		for _, game := range u.Games {
			if game.RecordedAs == "daily" {
				page := u.site.Player(t).Get(game.Page).Want(200)
				equal(t, game.About, guess(page, game.Secret).State(), "won")
			}
		}
	})
}

func TestAChallengeKeepsItsSecretAndItsPlays(t *testing.T) {
	afterUpgrade(t, func(t *testing.T, u *upgraded) {
		path := u.Challenge.Page
		equal(t, "for a newcomer", guess(u.site.Player(t).Get(path), u.Challenge.Secret).State(), "won")
		equal(t, "for one who played", u.browser("veteran").Get(path).History(), "820:2B1S 028:0B3S")

		author := u.browser("friend")
		author.Post(path+"/guess", "guess", u.Challenge.Secret).Want(422)
		shown := author.Get(path).Want(200).Text("body")
		for _, name := range u.Challenge.Players {
			equal(t, "the author sees "+name, strings.Contains(shown, name), true)
		}
	})
}

func TestAReviewLinkShowsTheSameGame(t *testing.T) {
	afterUpgrade(t, func(t *testing.T, u *upgraded) {
		var rows []string
		for _, row := range u.site.Player(t).Get(u.Review.Page).Want(200).Find("[data-best-total]").EachIter() {
			var values []string
			for _, hook := range []string{"data-guess", "data-candidates", "data-best-total", "data-played-total"} {
				values = append(values, row.AttrOr(hook, ""))
			}
			rows = append(rows, strings.Join(values, " "))
		}
		equal(t, "rows", rows, u.Review.Rows)
	})
}
