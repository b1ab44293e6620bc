package templates

import (
	"github.com/a-h/templ"

	"numberbaseball/web/model/critique"
	"numberbaseball/web/model/games"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/scorecard"
)

func challengeResultsPath(c record.Challenge, skip int) string {
	if skip == 0 {
		return ChallengePath(c.ID) + "/results"
	}
	return ChallengePath(c.ID) + "/results?skip=" + itoa(skip)
}

// ChallengeBoard is the board of a challenge. The name is the friend's, as typed or suggested.
func ChallengeBoard(p *Page, c *games.ChallengeGame, name string) *Board {
	t := &p.T.Challenge
	path := ChallengePath(c.Challenge.ID)
	b := gameBoard(p, c.State, path)
	b.Head = Head{Title: t.Name, shared: challengePreview(c.Challenge.Name), Path: path, Private: true}
	b.Chip = linkChip(p, t.Name, "/challenges")
	if b.Ending == nil {
		if len(b.Clues) == 0 {
			b.Intro = challengeIntro(p, b.Rules, c.Challenge.Name, name, path)
			b.Entry.Quit.SendsEntry = true
		}
		if c.Crowded {
			b.Entry.Warning = p.T.Record.Crowded
		}
		return b
	}
	compared := besidePerfect(p, c.Game, c.Perfect)
	if c.Challenge.AuthorPlayed() {
		compared = append(compared, gameFigure(t.Author, c.Challenge.Game))
	}
	b.Ending.More = templ.Join(figures(compared...), resultsLink(p, c.Challenge))
	b.Ending.Links = []Action{{Label: p.T.Board.Review, Path: path + "/review"}}
	b.Ending.Share = cardSummary(p, scorecard.Of(scorecard.Challenge, c.Game), c.Game, path)
	b.Ending.Next = Action{Label: t.SendOwn, Path: "/challenges"}
	return b
}

// ChallengeReviewPage is the review of a challenge, with how the others did if the database listed that.
func ChallengeReviewPage(p *Page, c record.Challenge, own critique.Review, plays games.Plays, listed bool) templ.Component {
	r := review{
		Review: own, Head: Head{Path: ChallengePath(c.ID) + "/review"}, Lead: p.T.Challenge.Name,
		Next: Action{Label: p.T.Challenge.SendOwn, Path: "/challenges"},
	}
	if listed {
		r.More = challengeResults(p, c, plays)
	}
	return reviewPage(p, r)
}
