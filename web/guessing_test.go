package web_test

import (
	"fmt"
	"testing"

	"numberbaseball/web/internal/tests/webtest"
)

func TestTheComputerFindsThePlayersNumberAndCanUndo(t *testing.T) {
	atBothRoots(t, func(t *testing.T, site *webtest.Site) {
		page := site.Player(t).Get("/solver").Click("main a[href*='/computer?']").Want(200)
		undone := answerTheComputer(page, "028").Click("main a:contains('Undo')")
		equal(t, "after undo", undone.Data("hint")+" "+undone.Data("candidates"), page.Data("hint")+" 720")
		for range 7 {
			if page.Has("[data-hint]") {
				page = answerTheComputer(page, "028")
			}
		}
		equal(t, "the number", page.Data("secret"), "028")
	})
}

func TestTheComputerAsksForTheNumberAndPointsToTheWrongScore(t *testing.T) {
	page := newSite(t).Player(t).Get("/computer?clues=567:0B0S,123:0B0S,124:0B2S").Want(200)
	contains(t, "a bad number", page.Submit("input[name=number]", "number", "11").Want(422).Alert(), "3 digits")
	page = page.Submit("input[name=number]", "number", "129").Want(200)
	equal(t, "the slip", page.Text("[data-wrong]"), "Guess 2, 123, scores 0B2S, not 0B0S.")
	contains(t, "mended", page.Click("main a:contains('Fix it')").Want(200).Path, "567:0B0S,123:0B2S")
}

// answerTheComputer taps the true score of the computer's guess.
func answerTheComputer(page *webtest.Reply, number string) *webtest.Reply {
	score := history(number, page.Data("hint"))[len(number)+1:]
	return page.Click(fmt.Sprintf("a[data-balls='%c'][data-strikes='%c']", score[0], score[2])).Want(200)
}
