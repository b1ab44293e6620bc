package release_test

import (
	"strings"
	"testing"
	"time"
)

func TestPuzzlesRunsAndLessonsStayInTheRecord(t *testing.T) {
	afterSecond(t, downtime, func(t *testing.T, u *upgradedSecond) {
		learner := u.browser("learner")
		equal(t, "the record", downloadOf(t, learner), releasedDownload(t, "learner"))
		equal(t, "a pupil's record", downloadOf(t, u.browser("ann")), releasedDownload(t, "ann"))
		want := parseCSV(t, readFile(t, second.file("puzzles.csv")))
		equal(t, "the CSV", columns(t, learner.Get("/stats/puzzles.csv").Want(200).Body, want[0]), want)
		equal(t, "the best run", learner.Get("/puzzles/run").Want(200).Data("best-run"), "3")
		equal(t, "a lesson goes on at its next drill", learner.Get("/learn").Has("a[href*='/learn/counts?drill=2']"), true)
		equal(t, "the finished daily", learner.Get("/daily").State(), "won")

		newPhone := u.site.Player(t)
		newPhone.Get(u.Recovery.Page).Want(200)
		newPhone.Post(u.Recovery.Page).Want(303)
		equal(t, "the record by its recovery link", downloadOf(t, newPhone), releasedDownload(t, "learner"))
	})
}

func TestTheOpenPuzzleIsAnsweredAndRated(t *testing.T) {
	afterSecond(t, downtime, func(t *testing.T, u *upgradedSecond) {
		learner := u.browser("learner")
		page := learner.Get("/puzzles").Want(200)
		equal(t, "the rating", page.Data("rating"), u.Puzzle.Rating)
		equal(t, "the clues", cluesOf(page), u.Puzzle.Clues)
		equal(t, "the answer", guess(page, u.Puzzle.Answer).State(), "won")
		equal(t, "the new rating", learner.Get("/puzzles").Data("rating"), u.Puzzle.RatingAfter)
		equal(t, "a shared puzzle", cluesOf(u.site.Player(t).Get(u.PuzzleLink.Page).Want(200)), u.PuzzleLink.Clues)
	})
}

func TestATimedRunGoesOnAfterAQuickUpgrade(t *testing.T) {
	afterSecond(t, 30*time.Second, func(t *testing.T, u *upgradedSecond) {
		runner := u.browser("runner")
		page := runner.Get("/puzzles/run").Want(200)
		equal(t, "the clues", cluesOf(page), u.Run.Clues)
		equal(t, "solved", page.Data("solved"), u.Run.Solved)
		equal(t, "outs", page.Data("outs"), u.Run.Outs)
		equal(t, "after a right answer", guess(page, u.Run.Answer).State(), "playing")
		time.Sleep(3 * time.Minute)
		equal(t, "the best run, when time is up", runner.Get("/puzzles/run").Data("best-run"), "3")
	})
}

func TestATimedRunThatRanOutMeanwhileKeepsItsScore(t *testing.T) {
	afterSecond(t, downtime, func(t *testing.T, u *upgradedSecond) {
		equal(t, "the best run", u.browser("runner").Get("/puzzles/run").Want(200).Data("best-run"), u.Run.Solved)
	})
}

func TestAHintedGameADailyAndAChallengeArePlayedOn(t *testing.T) {
	afterSecond(t, downtime, func(t *testing.T, u *upgradedSecond) {
		player := u.browser("everything")
		for _, game := range u.Games {
			time.Sleep(time.Second) // the record is in order of time
			equal(t, game.About+": state", guess(resume(t, player, game.Page, game.History), game.Secret).State(), "won")
			saved := latestResult(t, player)
			equal(t, game.About+": mode", saved.Mode, game.RecordedAs)
			equal(t, game.About+": attempts", saved.Attempts, len(strings.Fields(game.History))+1)
			equal(t, game.About+": helped", saved.Helped, game.HintStep > 0)
		}
		equal(t, "the name given in the challenge", latestResult(t, player).Name, "Gus")
		equal(t, "the hinted rows", values(player.Get("/review").Follow().Want(200), "[data-hinted]", "data-guess"), []string{"654", u.Games[0].Secret})
	})
}
