package templates

import (
	"time"

	"github.com/a-h/templ"

	"numberbaseball/engine"
)

// Challenge is a secret that one player set for others.
type Challenge struct {
	ID      string
	Author  string      // their nickname, if they gave one
	Game    engine.Game // the rules and secret; over, if the author played it first; zero if it cannot be loaded
	Created time.Time
	Mine    bool
	Plays   int
}

func (c Challenge) path() string { return ChallengePath(c.ID) }

func (c Challenge) authorPlayed() bool { return !c.Game.IsZero() && c.Game.Over() }

// withAuthor puts the author's own game, if they played it, before their friends'.
func (c Challenge) withAuthor(plays ChallengePlays) []ChallengePlay {
	if !c.authorPlayed() || plays.Skipped > 0 {
		return plays.Listed
	}
	own := ChallengePlay{
		Name: c.Author, Mine: c.Mine, Author: true,
		Won: c.Game.State() == engine.Won, Attempts: c.Game.Attempts(), Clues: c.Game.Clues(),
	}
	return append([]ChallengePlay{own}, plays.Listed...)
}

func (c Challenge) resultsPath(skip int) string {
	if skip == 0 {
		return c.path() + "/results"
	}
	return c.path() + "/results?skip=" + itoa(skip)
}

// ChallengePlays is a page of how people did.
type ChallengePlays struct {
	Listed  []ChallengePlay
	Skipped int // the plays on earlier pages
	Next    int // how many the next page skips, or 0 if there is none
}

// ChallengeGame is a friend's play of a challenge.
type ChallengeGame struct {
	Play
	Challenge Challenge
	Name      string // the friend's, as typed or suggested
	Perfect   int    // the attempts of perfect play, or 0 if they are not known
	Crowded   bool   // playing on may drop another unfinished challenge
}

// ChallengeBoard is the board of a challenge.
func ChallengeBoard(p *Page, c ChallengeGame) *Board {
	t := &p.T.Challenge
	path := c.Challenge.path()
	b := gameBoard(p, c.Play, path)
	b.Head = Head{Title: t.Name, Preview: t.Preview, Path: path, Private: true}
	b.Chip = linkChip(p, t.Name, "/challenges")
	if b.Ending == nil {
		if len(b.Clues) == 0 {
			b.Intro = challengeIntro(p, b.Rules, c.Challenge.Author, c.Name)
			b.Entry.Quit.SendsEntry = true
		}
		if c.Crowded {
			b.Entry.Warning = p.T.Record.Crowded
		}
		return b
	}
	compared := besidePerfect(p, c.Game, c.Perfect)
	if c.Challenge.authorPlayed() {
		compared = append(compared, gameFigure(t.Author, c.Challenge.Game))
	}
	b.Ending.More = templ.Join(figures(compared...), resultsLink(p, c.Challenge))
	b.Ending.Links = []Action{{Label: p.T.Board.Review, Path: path + "/review"}}
	b.Ending.Share = summary(p, t.Name, c.Game, path)
	b.Ending.Next = Action{Label: t.SendOwn, Path: "/challenges"}
	return b
}

// ChallengeReview is a friend's play of a challenge, weighed by the coach.
type ChallengeReview struct {
	Challenge Challenge
	Game      engine.Game
	Critique  Critique
	Plays     ChallengePlays
	Listed    bool // the database gave Plays
}

// ChallengeReviewPage is the review of a challenge, with how the others did.
func ChallengeReviewPage(p *Page, c ChallengeReview) templ.Component {
	r := review{
		Head: Head{Path: c.Challenge.path() + "/review"}, Lead: p.T.Challenge.Name, Game: c.Game, Critique: c.Critique,
		Next: Action{Label: p.T.Challenge.SendOwn, Path: "/challenges"},
	}
	if c.Listed {
		r.More = challengeResults(p, c.Challenge, c.Plays)
	}
	return reviewPage(p, r)
}
