package release_test

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestEveryGameInACookieIsPlayedOnAndRecorded(t *testing.T) {
	afterUpgrade(t, func(t *testing.T, u *upgraded) {
		for _, game := range u.Games {
			time.Sleep(time.Second) // the record is in order of time
			player := u.browser(game.Browser)
			end := guess(resume(t, player, game.Page, game.History), game.Secret)
			equal(t, game.About+": state", end.State(), "won")
			equal(t, game.About+": secret", end.Data("secret"), game.Secret)

			saved := latestResult(t, player)
			equal(t, game.About+": mode", saved.Mode, game.RecordedAs)
			equal(t, game.About+": attempts", saved.Attempts, len(strings.Fields(game.History))+1)
			equal(t, game.About+": helped", saved.Helped, game.HintStep > 0)
		}
		results := recordOf(t, u.browser("everything"))
		if len(results) != 5 {
			t.Fatalf("the browser with a game in every mode has %d results, want 5", len(results))
		}
		equal(t, "the solo game's rules", fmt.Sprint(results[0].Length, " ", results[0].Digits, " ", results[0].Innings), "5 1-9 9")
		equal(t, "the day's daily counts for the streak", results[1].Daily.OnDay, true)
		equal(t, "the archive's daily counts for the streak", results[2].Daily.OnDay, false)
		equal(t, "the name given in the challenge", results[3].Name, "Eve")
	})
}

func TestHintsStayTaken(t *testing.T) {
	afterUpgrade(t, func(t *testing.T, u *upgraded) {
		for _, game := range u.Games {
			if game.HintStep == 0 {
				continue
			}
			page := resume(t, u.browser(game.Browser), game.Page, game.History)
			for step := 1; step <= 3; step++ {
				offered := page.Has(fmt.Sprintf("[name=step][value='%d']", step))
				equal(t, fmt.Sprintf("%s: step %d is offered", game.About, step), offered, step > game.HintStep)
			}
			// Which of several best guesses is advised may change with the solver.
			equal(t, game.About+": the best guess is shown", page.Has("[data-hint]"), game.Hint != "")
		}
	})
}

func TestAnEvasiveGameIsPlayedOn(t *testing.T) {
	afterUpgrade(t, func(t *testing.T, u *upgraded) {
		player := u.browser(u.Evasive.Browser)
		page := resume(t, player, u.Evasive.Page, u.Evasive.History)
		for page.State() == "playing" {
			page = guess(page, player.Post("/hint").Follow().Want(200).Data("hint"))
		}
		equal(t, "state", page.State(), "won")
		equal(t, "the earlier rows stand", strings.HasPrefix(page.History(), u.Evasive.History), true)
		equal(t, "mode", latestResult(t, player).Mode, "evasive")
	})
}

func TestADuelOnOnePhoneIsPlayedOn(t *testing.T) {
	afterUpgrade(t, func(t *testing.T, u *upgraded) {
		player := u.browser(u.Pair.Browser)
		second := guess(resume(t, player, u.Pair.Page, u.Pair.History), "743")
		equal(t, "the second player's history", second.History(), "134:0B0S")
		equal(t, "after both hit", guess(second, "280").State(), "drawn")
		equal(t, "results recorded", len(recordOf(t, player)), 0)
	})
}

func TestSettingsAreKept(t *testing.T) {
	afterUpgrade(t, func(t *testing.T, u *upgraded) {
		player := u.browser(u.Settings.Browser)
		page := player.Get("/").Want(200)
		equal(t, "language", page.Attr("html", "lang"), u.Settings.Language)
		equal(t, "theme", page.Data("theme"), u.Settings.Theme)
		equal(t, "crossing out", page.Has("[data-autocross]"), true)
		equal(t, "the warning", page.Has("[hx-get$='/check']"), true)
		equal(t, "nickname", player.Get("/challenges").Want(200).Attr("input[name=name]", "value"), u.Settings.Nickname)
	})
}

func TestWaitingResultsAreSaved(t *testing.T) {
	afterUpgrade(t, func(t *testing.T, u *upgraded) {
		player := u.browser("waiting")
		equal(t, "games", player.Post("/stats/save").Follow().Want(200).Data("games"), "2")
		equal(t, "the record", recordOf(t, player), releasedRecord(t, "waiting.json"))
		equal(t, "the cookie afterwards", player.Cookie("nb_waiting", "/"), "")
	})
}
